#include "neuralspec/formulas/likelihood.hpp"

#include <cmath>
#include <numbers>

#include "neuralspec/formulas/predict.hpp"
#include "neuralspec/formulas/probability.hpp"

namespace neuralspec {

arma::vec residuals_of(const arma::vec& actual, const arma::vec& predicted) {
  require(actual.n_elem == predicted.n_elem, Fault::shape_mismatch,
          "the actual and predicted values differ in their rows");
  return actual - predicted;
}

double squared_loss(const arma::vec& residuals, const arma::vec& frequencies) {
  return arma::accu(frequencies % arma::square(residuals));
}

double absolute_loss(const arma::vec& residuals, const arma::vec& frequencies) {
  return arma::accu(frequencies % arma::abs(residuals));
}

double multinomial_loss(const arma::vec& levels, const arma::mat& log_odds,
                        const arma::vec& frequencies) {
  const arma::mat logs = log_probabilities(log_odds);
  double loss = 0;
  for (arma::uword row = 0; row < levels.n_elem; ++row) {
    loss -= frequencies[row] * logs(row, static_cast<arma::uword>(levels[row]));
  }
  return loss;
}

double gaussian_likelihood(double sse, double n) {
  if (n == 0) return 0;
  return n / 2 * (std::log(sse) + 1 + std::log(2 * std::numbers::pi / n));
}

double laplacian_likelihood(double sad, double n) {
  if (n == 0) return 0;
  return n * (std::log(sad) + 1 - std::log(n / 2));
}

Loss& Loss::operator+=(const Loss& other) {
  n += other.n;
  sum += other.sum;
  return *this;
}

Loss loss_of(const Response& response, const arma::vec& actual, const arma::mat& outputs,
             const arma::vec& frequencies) {
  const arma::uvec rows = counted_rows(actual, frequencies);
  const arma::vec counts = frequencies(rows);
  const double n = arma::accu(counts);
  if (response.type == Type::categorical) {
    return {n, multinomial_loss(actual(rows), outputs.rows(rows), counts)};
  }
  const arma::vec residuals = residuals_of(actual(rows), outputs(rows));
  return {n, response.robust ? absolute_loss(residuals, counts) : squared_loss(residuals, counts)};
}

arma::mat loss_slopes(const Response& response, const arma::vec& actual, const arma::mat& outputs,
                      const arma::vec& frequencies) {
  const arma::uvec rows = counted_rows(actual, frequencies);
  arma::mat slopes = arma::zeros(arma::size(outputs));
  if (response.type == Type::categorical) {
    // p_j - [y = j]
    arma::mat excess = probabilities_of(outputs);
    for (const arma::uword row : rows) excess(row, static_cast<arma::uword>(actual[row])) -= 1;
    slopes.rows(rows) = excess(rows, row_range(0, outputs.n_cols));
  } else if (response.robust) {
    slopes(rows) = -arma::sign(residuals_of(actual(rows), outputs(rows)));
  } else {
    slopes(rows) = -2 * residuals_of(actual(rows), outputs(rows));
  }
  return slopes.each_col() % frequencies;
}

double likelihood_of(const Response& response, double sum, double n) {
  if (response.type == Type::categorical) return sum;
  return response.robust ? laplacian_likelihood(sum, n) : gaussian_likelihood(sum, n);
}

double likelihood_slope(const Response& response, double sum, double n) {
  if (response.type == Type::categorical) return 1;
  if (sum == 0) return 0;
  return response.robust ? n / sum : n / (2 * sum);
}

void check_outputs_fit(const std::vector<Response>& responses, const arma::mat& actual,
                       const arma::mat& outputs) {
  require(actual.n_rows == outputs.n_rows, Fault::shape_mismatch,
          "the actual and predicted values differ in their rows");
  require(actual.n_cols == responses.size() && outputs.n_cols == output_count(responses),
          Fault::shape_mismatch, "a response has one output, or one for each level but the last");
}

std::vector<Loss> losses_of(const std::vector<Response>& responses, const arma::mat& actual,
                            const arma::mat& outputs, const arma::vec& frequencies) {
  check_outputs_fit(responses, actual, outputs);
  std::vector<Loss> losses;
  for (std::size_t index = 0; index < responses.size(); ++index) {
    losses.push_back(loss_of(responses[index], actual.col(index),
                             outputs_for(responses, index, outputs), frequencies));
  }
  return losses;
}

arma::vec likelihoods_of(const std::vector<Response>& responses, const std::vector<Loss>& losses) {
  arma::vec likelihoods(responses.size());
  for (std::size_t index = 0; index < responses.size(); ++index) {
    likelihoods[index] = likelihood_of(responses[index], losses[index].sum, losses[index].n);
  }
  return likelihoods;
}

double weighted_loss(const arma::vec& weights, const std::vector<Loss>& losses) {
  double sum = 0;
  for (std::size_t index = 0; index < losses.size(); ++index) {
    sum += weights[index] * losses[index].sum;
  }
  return sum;
}

}  // namespace neuralspec
