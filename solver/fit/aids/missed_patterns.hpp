// Signs that a trial has missed a pattern in the data. They direct the scouts.
#pragma once

#include "neuralspec/fit/plain_fit.hpp"

namespace neuralspec {

struct MissedPatterns {
  arma::uvec waves;  // the design elements along which the training residuals still wave
  bool any = false;  // whether that or any other sign shows
};

// The residuals are those of the first fold.
MissedPatterns patterns_missed_by(const Outcome& trial, const Fitting& fitting);

}  // namespace neuralspec
