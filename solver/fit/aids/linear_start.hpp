// Random weights miss a linear pattern that lies where the inputs hardly vary, and with few rows
// they leave noise that no run removes. So the search is also offered the best linear model.
#pragma once

#include "neuralspec/fit/plain_fit.hpp"

namespace neuralspec {

// The first nodes of each layer carry the model of linear_model.hpp, on the straightest part of
// their curves. The others keep their random weights, but count for next to nothing.
struct LinearStarts {
  Position straight;  // on so short a part that the network is as good as that model
  Position bent;      // on a longer part, from which a descent can find curves
  // The most that the squares of the bent nodes' weights on the design add up to, in any fold.
  double squared_weights = 0;
};

LinearStarts linear_starts(const Fitting& fitting, const Position& random);

}  // namespace neuralspec
