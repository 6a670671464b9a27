#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// JOHNSON-FIT: the Su or Sb transform of the values that are present, from 10 Newton steps on each
// family's likelihood; nothing if the input is to stay as it is.
std::optional<Johnson> fit_johnson(const arma::vec& values, const arma::vec& frequencies);

}  // namespace neuralspec
