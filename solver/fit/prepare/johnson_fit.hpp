#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// JOHNSON-FIT: the Su or Sb transform of the values that are present, from 10 Newton steps on each
// family's likelihood; nothing if the input is to stay as it is.
//
// For a given location and scale, the best gamma and delta are those that standardise the
// transformed values. So each family has only two parameters to search, and starts from an estimate
// by percentiles. The better family is kept if it beats the normal distribution by more than 2.
//
// The monograph gives only the likelihood and the ten steps. We add guards against tied values, on
// which the likelihood has no maximum; johnson_sample.hpp has them.
std::optional<Johnson> fit_johnson(const arma::vec& values, const arma::vec& frequencies);

}  // namespace neuralspec
