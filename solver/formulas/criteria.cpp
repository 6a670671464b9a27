#include "neuralspec/formulas/criteria.hpp"

#include <cmath>

#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/predict.hpp"
#include "neuralspec/formulas/probability.hpp"

namespace neuralspec {
namespace {

constexpr double kRankThreshold = 1e-7;

// DF-RANK: for one data row, the combinations of outputs whose gradients are its rows of A.
std::vector<arma::rowvec> information_rows(const std::vector<Response>& responses,
                                           const arma::vec& sigmas, const arma::rowvec& actual,
                                           const arma::rowvec& outputs) {
  std::vector<arma::rowvec> rows;
  for (std::size_t index = 0; index < responses.size(); ++index) {
    const arma::span own = output_span(responses, index);
    if (std::isnan(actual[index])) continue;
    arma::rowvec slopes = arma::zeros<arma::rowvec>(outputs.n_elem);
    if (responses[index].type == Type::continuous) {
      slopes[own.a] = 1 / sigmas[index];
      rows.push_back(slopes);
      continue;
    }
    const arma::rowvec probabilities = probabilities_of(outputs.cols(own));
    for (arma::uword level = 0; level < probabilities.n_elem; ++level) {
      // d log p_j / d theta_l = [j = l] - p_l
      slopes.cols(own) = -probabilities.head(probabilities.n_elem - 1);
      if (own.a + level <= own.b) slopes[own.a + level] += 1;
      rows.emplace_back(std::sqrt(probabilities[level]) * slopes);
    }
  }
  return rows;
}

// sqrt(SSE / n) of each continuous response, or 1 where SSE is 0.
arma::vec residual_sigmas(std::vector<Response> responses, const Network& network,
                          const Rows& rows) {
  for (Response& response : responses) response.robust = false;
  const std::vector<Loss> losses = losses_on(responses, network, rows);
  arma::vec sigmas(losses.size());
  for (std::size_t index = 0; index < losses.size(); ++index) {
    sigmas[index] = losses[index].sum > 0 ? std::sqrt(losses[index].sum / losses[index].n) : 1;
  }
  return sigmas;
}

// A matrix with the A'A of the linearised model, hence its rank and its smoother's trace. Whenever
// the rows of A fill it, they give way to the R of their QR decomposition, which has the same A'A.
arma::mat linearised(const std::vector<Response>& responses, const Network& network,
                     const Rows& rows, const arma::uvec& free) {
  const arma::vec sigmas = residual_sigmas(responses, network, rows);
  const arma::mat outputs = forward(network, rows.design).outputs;
  arma::mat linear(3 * free.n_elem, free.n_elem, arma::fill::none);
  arma::uword filled = 0;
  for (arma::uword row = 0; row < outputs.n_rows; ++row) {
    for (const arma::rowvec& slopes :
         information_rows(responses, sigmas, rows.actual.row(row), outputs.row(row))) {
      if (filled == linear.n_rows) {
        arma::mat orthogonal;
        arma::mat triangle;
        arma::qr_econ(orthogonal, triangle, linear);
        filled = triangle.n_rows;
        linear.head_rows(filled) = triangle;
      }
      const Network gradient =
          backward(network, rows.design.row(row), std::sqrt(rows.frequencies[row]) * slopes);
      linear.row(filled++) = flat_weights(gradient).elem(free).t();
    }
  }
  return linear.head_rows(filled);
}

// The left singular vectors whose singular values pass the threshold.
arma::mat range_basis(const arma::mat& matrix) {
  arma::mat left;
  arma::vec singular;
  arma::mat right;
  require(arma::svd_econ(left, singular, right, matrix, "left"), Fault::invalid_argument,
          "the linearised model is not finite");
  return left.head_cols(arma::accu(singular > kRankThreshold * singular.max()));
}

Criteria charged(double misfit, double n, double charge, double weight) {
  require(n >= 1 && charge >= 0 && weight >= 0, Fault::invalid_argument,
          "criteria need n of at least 1, and no negative df, variance or weight");
  return {misfit + 2 * charge, misfit + std::log(n) * charge, misfit + weight * charge};
}

}  // namespace

DegreesOfFreedom degrees_of_freedom(const std::vector<Response>& responses, const Network& network,
                                    const Rows& rows, const arma::vec& curvature,
                                    const std::vector<Edge>& exclude) {
  const arma::uvec free =
      arma::find_nonfinite(flat_weights(fixed_weights(network, {exclude, std::nullopt})));
  if (free.empty()) return {};
  const arma::mat linear = linearised(responses, network, rows, free);
  if (linear.empty()) return {free.n_elem, 0, 0};
  const arma::vec roots = arma::sqrt(arma::clamp(curvature.elem(free), 0, kInfinity));
  const arma::mat basis = range_basis(arma::join_cols(linear, arma::diagmat(roots)));
  return {free.n_elem, range_basis(linear).n_cols,
          arma::accu(arma::square(basis.head_rows(linear.n_rows)))};
}

std::optional<double> residual_variance(double sse, double n, double df) {
  if (n <= df) return {};
  return sse / (n - df);
}

Criteria information_criteria(double sse, double n, double df, double variance, double weight) {
  require(sse >= 0 && df >= 0 && variance >= 0, Fault::invalid_argument,
          "SSE, df and the variance must be at least 0");
  return charged(sse, n, df * variance, weight);
}

Criteria deviance_criteria(double nll, double n, double df, double weight) {
  return charged(2 * nll, n, df, weight);
}

arma::uword coarse_parameters(const Network& network, const std::vector<Edge>& exclude) {
  const arma::vec weights = flat_weights(network);
  return weights.n_elem - arma::accu(weights.elem(flat_positions(network, exclude)) == 0);
}

Criteria coarse_criteria(double sse, double n, arma::uword parameters) {
  return charged(sse, n, static_cast<double>(parameters), 0);
}

}  // namespace neuralspec
