// The constants and rules that tolerances are derived from.
#pragma once

#include "neuralspec/harness/suite/case.hpp"

namespace neuralspec {

inline constexpr const char* kTolerancesFile = "spec/tolerances.yaml";

enum class Rule { exact, relative, unit, terms, rows, array, exponential, gradient };

std::string_view name_of(Rule rule);

// The constants of one precision: spec/tolerances.md.
struct Allowances {
  double roundoff = 0;
  double own = 0;      // roundoffs of a number's own size
  double carried = 0;  // roundoffs of the size that its operands carry into it
  double floor = 0;
  double fit = 0;  // the factor on the tolerances of a fit's numbers
  double optimum = 0;
  double robust_optimum = 0;
  double stationary = 0;
};

// What the file holds.
struct Tolerances {
  std::map<Precision, Allowances> precisions;
  std::map<std::string, std::map<std::string, Rule>> ops;  // the rule of each field of the result
};

// From the parsed file. Throws Error if it is malformed.
Tolerances read_tolerances(const Json& document);

}  // namespace neuralspec
