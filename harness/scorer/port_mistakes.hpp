// The mistakes that ports make, each as a change to the model, to a row's cells or to its design
// row. No wrong reply can be recorded for a user's own model, so they are tried on it.
#pragma once

#include "neuralspec/harness/scorer/expected.hpp"

namespace neuralspec::scoring {

struct PortMistake {
  std::string id;      // as fix_of knows it
  std::string detail;  // where, or how much
  std::function<void(Model&)> model;
  std::function<void(Probe&)> cells;
  std::function<void(const Probe& unchanged, arma::subview_row<double> row)> design;
};

// They refer to the subject, which must outlive them.
std::vector<PortMistake> input_mistakes(const Subject& subject);
std::vector<PortMistake> network_mistakes(const Subject& subject);

// Another order of some names: position i of the port's list holds the model's `order[i]`.
struct Reordering {
  std::string how;
  std::vector<std::size_t> order;
};

// The likely ones, or all if they are few.
std::vector<Reordering> reorderings_of(const std::vector<std::string>& names);

// Each order in which another of the levels is the last.
std::vector<Reordering> other_references(const std::vector<std::string>& levels);

// Mistakes of one level are tried for so many.
inline constexpr std::size_t kMostTriedLevels = 1000;

}  // namespace neuralspec::scoring
