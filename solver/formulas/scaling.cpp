#include "neuralspec/formulas/scaling.hpp"

#include <cmath>

namespace neuralspec {

Moments moments(const arma::vec& values, const arma::vec& frequencies) {
  if (values.min() == values.max()) return {values[0], 0};
  const arma::vec shares = frequencies / arma::accu(frequencies);
  double center = arma::accu(shares % values);
  center += arma::accu(shares % (values - center));  // takes back the first sum's rounding
  // Dividing by the largest deviation keeps the squares from overflowing or vanishing.
  const double largest = arma::abs(values - center).max();
  const double variance = arma::accu(shares % arma::square((values - center) / largest));
  return {center, largest * std::sqrt(variance)};
}

double weighted_quantile(const arma::vec& values, const arma::vec& frequencies, double share) {
  const arma::uvec order = arma::sort_index(values);
  const double due = share * arma::accu(frequencies);
  double below = 0;
  for (const arma::uword row : order) {
    below += frequencies[row];
    if (below >= due) return values[row];
  }
  return values[order.back()];
}

double median(const arma::vec& values, const arma::vec& frequencies) {
  return weighted_quantile(values, frequencies, 0.5);
}

Scaling scaling_of(const arma::mat& design, const arma::vec& frequencies) {
  check_frequencies(frequencies, design.n_rows);
  const arma::uvec rows = arma::find(frequencies > 0);
  require(!rows.empty(), Fault::no_data, "there is no row to centre and scale by");
  require(design.n_cols > 0, Fault::shape_mismatch, "a design row ends with its intercept");
  Scaling scaling{arma::vec(design.n_cols - 1), arma::vec(design.n_cols - 1)};
  for (arma::uword element = 0; element + 1 < design.n_cols; ++element) {
    const Moments column = moments(design.unsafe_col(element).elem(rows), frequencies.elem(rows));
    scaling.centers[element] = column.center;
    scaling.scales[element] = column.scale;
  }
  return scaling;
}

arma::mat scaled_design(arma::mat design, const Scaling& scaling) {
  for (arma::uword element = 0; element < scaling.scales.n_elem; ++element) {
    const double scale = scaling.scales[element];
    if (scale == 0) {
      design.col(element).zeros();
    } else {
      design.col(element) = (design.col(element) - scaling.centers[element]) / scale;
    }
  }
  return design;
}

arma::mat unscaled_weights(const arma::mat& weights, const Scaling& scaling) {
  const arma::uword intercept = scaling.scales.n_elem;
  require(scaling.centers.n_elem == intercept && weights.n_cols == intercept + 1,
          Fault::shape_mismatch, "each weight but the intercept needs a centre and a scale");
  require(arma::all(scaling.scales >= 0), Fault::invalid_argument, "a scale is negative");
  arma::mat plain = weights;
  for (arma::uword element = 0; element < intercept; ++element) {
    const double scale = scaling.scales[element];
    if (scale == 0) {
      plain.col(element).zeros();
    } else {
      plain.col(element) /= scale;
    }
    plain.col(intercept) -= plain.col(element) * scaling.centers[element];
  }
  return plain;
}

arma::mat scaled_weights(const arma::mat& weights, const Scaling& scaling) {
  const arma::uword intercept = scaling.scales.n_elem;
  arma::mat scaled = weights;
  for (arma::uword element = 0; element < intercept; ++element) {
    scaled.col(element) *= scaling.scales[element];
    scaled.col(intercept) += weights.col(element) * scaling.centers[element];
  }
  return scaled;
}

}  // namespace neuralspec
