// What the formulas of spec/06-measures.md make of the figures of one set.
#pragma once

#include <limits>

#include "neuralspec/harness/jmp/verify/printed.hpp"

namespace neuralspec {

inline constexpr double kLeastCount = std::numeric_limits<double>::min();

// One printed figure beside the range that others allow it.
struct Relation {
  FigureKind figure;
  std::vector<FigureKind> from;
  std::string clause;
  std::string label;  // the figure's name, and the cell of a matrix
  std::string text;
  Interval allowed;
  bool holds = false;
  bool is_bound = false;  // an inequality, which can refute a figure but not confirm it
};

std::vector<Relation> relations_of(const PrintedReport& report, const PrintedSet& set);

}  // namespace neuralspec
