// Johnson transforms, and their fit by maximum likelihood (02-johnson.md).
#pragma once

#include "numbers.hpp"
#include "values.hpp"

namespace independent {

struct Johnson {
  bool bounded = false;  // True for Sb, and false for Su.
  double gamma = 0;
  double delta = 1;
  double location = 0;
  double scale = 1;
  double low = -kInfinity;  // The two ends of the clamp.
  double high = kInfinity;

  double operator()(double x) const;
};

// Returns nothing if the input should stay as it is.
std::optional<Johnson> fit_johnson(const Observations& data);

}  // namespace independent
