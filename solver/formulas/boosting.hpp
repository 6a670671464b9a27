// The arithmetic of boosting: spec/08-boosting.md.
#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// Throws invalid_argument unless the rate is in (0, 1].
void check_learning_rate(double learning_rate);

// BOOST-OFFSET:  F_0, the same `start` in every row.
arma::mat starting_offsets(const arma::vec& start, arma::uword rows);

// BOOST-OFFSET:  F_m = F_(m-1) + rate f_m. Each is a matrix of rows by outputs.
arma::mat next_offsets(const arma::mat& offsets, const arma::mat& stage_outputs, double rate);

// BOOST-LAST: in the model, each of `count` stages is scaled by the learning rate but the last.
double stage_rate(std::size_t stage, std::size_t count, double learning_rate);

// BOOST-FLATTEN: the one network whose outputs are start + rate (f_1 + ... + f_(M-1)) + f_M.
Network flattened(const std::vector<Network>& stages, double learning_rate, const arma::vec& start);

}  // namespace neuralspec
