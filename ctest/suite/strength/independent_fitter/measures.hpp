// Measures of fit (06-measures.md).
#pragma once

#include <map>

#include "model.hpp"

namespace independent {

struct Measures {
  std::map<std::string, double> numbers;  // By name. An undefined measure is kMissing.
  Matrix confusion;                       // By actual and predicted level, in the model's order.
};

// Returns the measures of response r on a sample, or nothing if it has no value there.
std::optional<Measures> measure(const Model& model, const Sample& sample, size_t r);

}  // namespace independent
