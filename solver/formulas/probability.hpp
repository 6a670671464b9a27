// Probabilities and log odds: spec/03-network.md. Each matrix has one row for each data row.
#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// NET-PROBABILITY:  p_j = exp(theta_j) / sum of exp(theta_l), with theta_k = 0.
arma::mat probabilities_of(const arma::mat& log_odds);

// log p_j, which keeps its digits where p_j itself rounds to 0 or to 1.
arma::mat log_probabilities(const arma::mat& log_odds);

// NET-LOG-ODDS:  theta_j = log p_j - log p_k; NaN where both probabilities are 0.
arma::mat log_odds_of(const arma::mat& probabilities);

// NET-LOG-ODDS: throws invalid_argument unless each row lies in [0, 1] and sums to 1 within 0.001.
void check_probabilities(const arma::mat& probabilities);

// NET-MOST-LIKELY: the first level of highest probability in that row.
arma::uword most_likely(const arma::mat& probabilities, arma::uword row);

}  // namespace neuralspec
