// The probes in other company and other dress: spec/scorers.md.
#pragma once

#include "neuralspec/harness/scorer/layout.hpp"
#include "neuralspec/harness/scorer/row_search.hpp"

namespace neuralspec::scoring {

// One way in which a table differs from the first. It changes either the rows or their layout.
struct Variation {
  std::string_view what;     // follows "with"
  std::string_view mistake;  // of a scorer that fails through it alone; empty if it shows none
  // The first of `rows` is the base, unless an earlier variation has moved it.
  void (*rows)(const Subject& subject, RowSearch& search, std::vector<Probe>& rows) = nullptr;
  bool Layout::*layout = nullptr;
  bool of_the_file = false;  // a scorer that states a fixed layout is spared it
};

// The variations that each further table has. They share tables so that a scorer is started seldom.
// Where two in a table could show one fault, the later one names it.
const std::vector<std::vector<Variation>>& varied_tables();

}  // namespace neuralspec::scoring
