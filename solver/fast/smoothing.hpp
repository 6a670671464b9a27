// A robust fit's objective with its corners rounded, so that BFGS can follow it. Each |r| becomes
// sqrt(r^2 + smoothing^2). The monograph is silent on this, and the spec's objective has none.
#pragma once

#include "neuralspec/formulas/objective.hpp"

namespace neuralspec {

struct Evaluation {
  std::vector<Loss> losses;    // of each response
  std::vector<Loss> smoothed;  // the same, with the corners rounded
  Network gradient;            // of Q, with the smoothed losses
};

Evaluation smoothed_evaluation(const Objective& objective, const Network& network, const Rows& rows,
                               double smoothing);

}  // namespace neuralspec
