// Comparing a result with the expected one, number by number: spec/tolerances.md.
#pragma once

#include "neuralspec/harness/judge/judge.hpp"

namespace neuralspec {

// In a tree of carried sizes, this stands for a value that is rounding noise and is not compared.
inline constexpr const char* kAnyValue = "any";

// The path without the indices at its end.
std::string field_holding(const std::string& path);

// What the tolerances of one request are made from.
struct ToleranceBasis {
  Allowances allowances;
  double length = 0;  // N: the longest list in the request
  double rows = 0;    // n
  double factor = 1;

  // The error allowed for each unit of carried size.
  [[nodiscard]] double noise() const;
  [[nodiscard]] double tolerance(double size, double carried) const;
};

ToleranceBasis tolerance_basis(const Allowances& allowances, const Json& args);

// `carried` mirrors `expected`. A number in it holds for all that lies below, and what it lacks
// is 0. A number whose field has no rule must match exactly.
Verdict compare_results(const ToleranceBasis& basis, const std::map<std::string, Rule>& rules,
                        const Json& expected, const Json& actual, const Json& carried);

}  // namespace neuralspec
