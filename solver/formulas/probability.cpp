#include "neuralspec/formulas/probability.hpp"

#include <fmt/format.h>

#include <cmath>

namespace neuralspec {
namespace {

// All k log odds, less the largest of their row. That changes no probability, and no exp overflows.
arma::mat below_largest(const arma::mat& log_odds) {
  const arma::mat all = arma::join_rows(log_odds, arma::zeros(log_odds.n_rows));
  return all.each_col() - arma::max(all, 1);
}

}  // namespace

arma::mat probabilities_of(const arma::mat& log_odds) {
  const arma::mat odds = arma::exp(below_largest(log_odds));
  return odds.each_col() / arma::sum(odds, 1);
}

arma::mat log_probabilities(const arma::mat& log_odds) {
  const arma::mat shifted = below_largest(log_odds);
  // The largest term of the sum is 1, so its log is log1p of the others.
  arma::mat others = arma::exp(shifted);
  for (arma::uword row = 0; row < others.n_rows; ++row) others(row, most_likely(others, row)) -= 1;
  return shifted.each_col() - arma::log1p(arma::sum(others, 1));
}

arma::mat log_odds_of(const arma::mat& probabilities) {
  const arma::mat logs = arma::log(probabilities);
  arma::mat log_odds = logs.head_cols(logs.n_cols - 1);
  log_odds.each_col() -= logs.col(logs.n_cols - 1);
  return log_odds;
}

void check_probabilities(const arma::mat& probabilities) {
  for (arma::uword row = 0; row < probabilities.n_rows; ++row) {
    const arma::rowvec values = probabilities.row(row);
    const double sum = arma::accu(values);
    if (!(std::abs(sum - 1) <= 0.001) || values.min() < 0 || values.max() > 1) {
      throw Error(
          Fault::invalid_argument,
          fmt::format(
              "each probability must lie in [0, 1] and a row must sum to 1; row {} sums to {}",
              row + 1, sum));
    }
  }
}

arma::uword most_likely(const arma::mat& probabilities, arma::uword row) {
  arma::uword best = 0;
  for (arma::uword level = 1; level < probabilities.n_cols; ++level) {
    if (probabilities(row, level) > probabilities(row, best)) best = level;
  }
  return best;
}

}  // namespace neuralspec
