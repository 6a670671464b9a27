#pragma once

#include <cmath>

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// The value that a Johnson transform takes to `normal`, whatever its clamp.
inline double untransformed(const Johnson& transform, double normal) {
  const double term = (normal - transform.gamma) / transform.delta;
  const double unit = transform.family == Family::su ? std::sinh(term) : 1 / (1 + std::exp(-term));
  return transform.location + transform.scale * unit;
}

}  // namespace neuralspec
