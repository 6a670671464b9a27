#include "neuralspec/formulas/pca.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "neuralspec/formulas/scaling.hpp"

namespace neuralspec {
namespace {

constexpr double kTiedWithin = 1e-10;
constexpr double kShortestKept = 1e-4;
constexpr double kNearlyLargest = 0.999;

// PCA-TIES: one step of Gram-Schmidt. What is left of `direction` joins `taken`, if it is long.
void take_direction(arma::mat& taken, arma::vec direction) {
  // The second subtraction removes the rounding of the first.
  for (int pass = 0; pass < 2; ++pass)
    direction = direction - (taken * (taken.t() * direction)).eval();
  if (arma::norm(direction) >= kShortestKept) {
    taken.insert_cols(taken.n_cols, arma::normalise(direction));
  }
}

// PCA-TIES: in the coordinates of `basis`, the projection of unit vector j on its span is row j.
arma::mat canonical_basis(const arma::mat& basis) {
  arma::mat taken(basis.n_cols, 0);
  for (arma::uword unit = 0; unit < basis.n_rows && taken.n_cols < basis.n_cols; ++unit) {
    take_direction(taken, basis.row(unit).t());
  }
  return basis * taken;
}

// PCA-TIES: the added directions and their ties span all that is left beside the earlier ones. To
// project on that is to subtract the parts along those, so the added ones are never formed.
arma::mat extended_basis(arma::mat earlier, arma::uword needed) {
  for (arma::uword unit = 0; unit < earlier.n_rows && earlier.n_cols < needed; ++unit) {
    arma::vec direction = arma::zeros(earlier.n_rows);
    direction[unit] = 1;
    take_direction(earlier, direction);
  }
  return earlier;
}

void settle_ties(arma::mat& directions, arma::vec singular, arma::uword needed) {
  singular.resize(directions.n_rows);  // with 0 for the added directions
  for (arma::uword first = 0, last = 0; first < needed; first = ++last) {
    while (last + 1 < singular.n_elem &&
           singular[last] - singular[last + 1] <= kTiedWithin * singular[0]) {
      ++last;
    }
    if (last >= directions.n_cols) {
      directions = extended_basis(directions.head_cols(first), needed);
    } else if (last > first) {
      directions.cols(first, last) = canonical_basis(directions.cols(first, last));
    }
  }
}

// PCA-LOADINGS: the first of the largest entries is positive.
void settle_signs(arma::mat& directions) {
  directions.each_col([](arma::vec& direction) {
    const arma::vec sizes = arma::abs(direction);
    const arma::uvec largest = arma::find(sizes >= kNearlyLargest * sizes.max(), 1);
    if (direction[largest[0]] < 0) direction *= -1;
  });
}

arma::mat centred_and_scaled(const Components& components, arma::mat rows) {
  rows.each_row() -= components.centers.t();
  rows.each_row() /= components.scales.t();
  return rows;
}

}  // namespace

Components principal_components(const arma::mat& rows, const arma::vec& frequencies,
                                bool standardize) {
  const double n = arma::accu(frequencies);
  require(rows.n_rows >= 2 && n > 1 && rows.n_cols >= 1, Fault::no_data,
          "principal components need two rows and a column");
  Components components{arma::vec(rows.n_cols), arma::ones(rows.n_cols), {}, {}};
  for (arma::uword column = 0; column < rows.n_cols; ++column) {
    const auto [center, scale] = moments(rows.col(column), frequencies);
    components.centers[column] = center;
    if (standardize && scale > 0) components.scales[column] = scale * std::sqrt(n / (n - 1));
  }
  arma::mat table = centred_and_scaled(components, rows);
  table.each_col() %= arma::sqrt(frequencies);
  arma::mat unused;
  arma::vec singular;
  arma::mat directions;
  require(arma::svd_econ(unused, singular, directions, table, "right"), Fault::invalid_argument,
          "the table is not finite");
  const arma::uword count = std::min(rows.n_rows - 1, rows.n_cols);
  settle_ties(directions, singular, count);
  settle_signs(directions);
  components.variances = arma::square(singular.head(count)) / (n - 1);
  components.loadings = directions.head_cols(count).t();
  return components;
}

Components leading(const Components& components, long count) {
  if (count < 0 || static_cast<arma::uword>(count) > components.variances.n_elem) {
    throw Error(Fault::invalid_argument, fmt::format("{} components were asked for, of only {}",
                                                     count, components.variances.n_elem));
  }
  return {components.centers, components.scales, components.variances.head(count),
          components.loadings.head_rows(count)};
}

arma::mat component_scores(const Components& components, const arma::mat& rows) {
  require(components.centers.n_elem == rows.n_cols && components.scales.n_elem == rows.n_cols &&
              components.loadings.n_cols == rows.n_cols,
          Fault::shape_mismatch, "each column needs a centre, a scale and its loadings");
  require(arma::all(components.scales > 0), Fault::invalid_argument, "a scale is not positive");
  return centred_and_scaled(components, rows) * components.loadings.t();
}

arma::mat reconstruction(const Components& components, const arma::mat& rows) {
  arma::mat rebuilt = component_scores(components, rows) * components.loadings;
  rebuilt.each_row() %= components.scales.t();
  rebuilt.each_row() += components.centers.t();
  return rebuilt;
}

arma::mat weights_through(const Components& components, const arma::mat& weights) {
  const arma::mat on_scaled_rows = arma::join_rows(
      weights.head_cols(weights.n_cols - 1) * components.loadings, weights.tail_cols(1));
  return unscaled_weights(on_scaled_rows, {components.centers, components.scales});
}

}  // namespace neuralspec
