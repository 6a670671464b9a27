// The sizes of objectives and gradients, and the conditioning of the linearised network.
#include <cmath>

#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/penalty.hpp"
#include "neuralspec/harness/judge/sizes.hpp"
#include "neuralspec/protocol/arguments.hpp"

namespace neuralspec {
namespace {

// OBJ-GRADIENT: the derivative of one response's loss by its outputs, on the rows that count.
Amounts slope_amounts(const Observed& rows) {
  Amounts slopes;
  slopes.value = loss_slopes(rows.response, rows.actual, rows.outputs.value, rows.frequencies);
  slopes.size = arma::abs(slopes.value);
  if (rows.response.type == Type::categorical) {
    const arma::mat sizes = probability_amounts(rows.outputs).size;
    for (arma::uword row = 0; row < sizes.n_rows; ++row) {
      slopes.size.row(row) += rows.frequencies[row] * sizes.row(row).head(slopes.size.n_cols);
    }
  } else if (!rows.response.robust) {
    slopes.size = 2 * rows.frequencies % (arma::abs(rows.actual) + rows.outputs.size);
  }
  return slopes;
}

// The chain rule on absolute values. `slopes` are those of the objective by the outputs.
Network gradient_sizes(const Network& network, const PassAmounts& pass, Amounts slopes) {
  Network sizes = network;
  const std::vector<arma::mat*> matrices = matrices_of(sizes);
  slopes.value = arma::abs(slopes.value);
  for (std::size_t layer = matrices.size(); layer-- > 0;) {
    const arma::mat weights = arma::abs(matrices[layer]->head_cols(matrices[layer]->n_cols - 1));
    const arma::mat read = arma::abs(pass.read[layer].value);
    *matrices[layer] = slopes.size.t() * read;
    *matrices[layer] += slopes.value.t() * pass.read[layer].size;
    if (layer == 0) break;
    const arma::mat own = arma::abs(pass.slopes[layer - 1].value);
    const Amounts back{slopes.value * weights, slopes.size * weights};
    slopes = {back.value % own, back.size % own + back.value % pass.slopes[layer - 1].size};
  }
  return sizes;
}

// DF-RANK: the rows of A that one row of the design gives for one response, as weights on the
// gradients of that response's outputs.
arma::mat information_weights(const Observed& rows, arma::uword row) {
  if (rows.response.type == Type::continuous) {
    const double sse =
        arma::accu(rows.frequencies % arma::square(rows.actual - rows.outputs.value));
    return arma::vec{sse > 0 ? std::sqrt(arma::accu(rows.frequencies) / sse) : 1};
  }
  const arma::mat probabilities = probability_amounts(given(rows.outputs.value.row(row))).value;
  arma::mat weights(probabilities.n_elem, probabilities.n_elem - 1);
  for (arma::uword level = 0; level < weights.n_rows; ++level) {
    for (arma::uword output = 0; output < weights.n_cols; ++output) {
      weights(level, output) =
          std::sqrt(probabilities[level]) * ((level == output ? 1 : 0) - probabilities[output]);
    }
  }
  return weights;
}

arma::vec relative_spectrum(const arma::mat& matrix) {
  arma::vec singular;
  if (matrix.empty() || !arma::svd(singular, matrix) || singular[0] == 0) return {};
  return singular / singular[0];
}

}  // namespace

Json objective_sizes(const Objective& objective, const Network& network, const Rows& rows) {
  if (rows.design.empty()) return {{"nll", 0}};
  PassAmounts pass = pass_amounts(network, given(rows.design));
  if (!rows.offsets.empty()) {
    pass.outputs.value += rows.offsets;
    pass.outputs.size += arma::abs(rows.offsets);
  }
  Amounts slopes = given(arma::zeros(arma::size(pass.outputs.value)));
  double total = 0;
  arma::uword first = 0;
  const std::vector<Observed> all =
      observed(objective.responses, rows.actual, pass.outputs, rows.frequencies);
  for (std::size_t index = 0; index < all.size(); ++index) {
    const Observed& one = all[index];
    const arma::uvec columns = row_range(first, output_count(one.response));
    first += columns.n_elem;
    if (one.actual.empty()) continue;
    const Amount loss = loss_amount(one);
    // The factor on the loss's slopes is 1 over this sum of squares, or sum of deviations.
    Amount divisor = loss;
    double factor = likelihood_slope(one.response, loss.value, arma::accu(one.frequencies));
    if (one.response.type == Type::categorical) {
      divisor = {1, 0};
      total += loss.size;
    } else if (objective.loss_weights.empty()) {
      total += likelihood_amount(one).size;
    } else {
      divisor = loss_amount(about_center(one.response, one.actual, one.frequencies));
      factor = objective.loss_weights[index];
      total += factor * (loss.size + loss.value * divisor.size / divisor.value);
    }
    if (factor == 0) continue;
    const Amounts own = slope_amounts(one);
    slopes.value(one.rows, columns) = factor * own.value;
    slopes.size(one.rows, columns) =
        factor * (own.size + arma::abs(own.value) * (divisor.size / divisor.value));
  }
  const Network penalty = with_penalty_gradient(objective, network, zeros_like(network));
  Network gradient = gradient_sizes(network, pass, slopes);
  set_flat_weights(gradient, flat_weights(gradient) + arma::abs(flat_weights(penalty)));
  Json sizes = gradient_json(gradient);
  sizes["nll"] = total;
  sizes["objective"] = total + objective.lambda * penalty_value(objective.penalty, network);
  return sizes;
}

std::array<arma::vec, 2> linearised_spectra(const Json& args) {
  const auto [objective, network, rows] = read_objective(Field(args));
  const arma::uvec free = arma::find_nonfinite(
      flat_weights(fixed_weights(network, {read_edges(Field(args)), std::nullopt})));
  if (rows.design.empty() || free.empty()) return {};
  arma::mat linear(0, free.n_elem);
  arma::uword first = 0;
  for (const Observed& one :
       observed(objective.responses, rows.actual, given(forward(network, rows.design).outputs),
                rows.frequencies)) {
    for (arma::uword row = 0; row < one.rows.n_elem; ++row) {
      const arma::mat design = rows.design.row(one.rows[row]);
      const arma::mat weights = std::sqrt(one.frequencies[row]) * information_weights(one, row);
      for (arma::uword level = 0; level < weights.n_rows; ++level) {
        arma::mat slopes = arma::zeros(1, network.output.n_rows);
        slopes.cols(first, first + weights.n_cols - 1) = weights.row(level);
        const Network gradient = backward(network, design, slopes);
        linear.insert_rows(linear.n_rows, arma::mat(flat_weights(gradient).elem(free)).t());
      }
    }
    first += output_count(one.response);
  }
  arma::vec roots = flat_weights(penalty_curvature(objective.penalty, network)).elem(free);
  for (double& root : roots) root = std::sqrt(objective.lambda * std::max(root, 0.0));
  return {relative_spectrum(linear),
          relative_spectrum(arma::join_cols(linear, arma::mat(arma::diagmat(roots))))};
}

}  // namespace neuralspec
