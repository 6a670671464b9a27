// Excluded and fixed weights: spec/11-constraints.md.
#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// Layer by layer, node by node, the intercept first.
arma::vec flat_weights(const Network& network);

// CONSTRAIN-ORDER: the inverse, which overwrites every weight of `network`.
void set_flat_weights(Network& network, const arma::vec& weights);

// One weight as neuralnet names it, counting from 1. `from` 1 is the intercept.
struct Edge {
  long layer;
  long from;
  long to;
};

struct Constraints {
  std::vector<Edge> exclude;
  std::optional<arma::vec> constants;  // in increasing flat position; all 0 if not given
};

// CONSTRAIN-EXCLUDE: the flat positions of the edges, counted from 0, in increasing order.
arma::uvec flat_positions(const Network& network, const std::vector<Edge>& edges);

// CONSTRAIN-EXCLUDE, CONSTRAIN-CONSTANTS: `network` with its excluded weights at their constants
// and NaN for every free one.
Network fixed_weights(Network network, const Constraints& constraints);

struct Group {
  std::vector<std::string> inputs;
  long nodes = 0;
};

// CONSTRAIN-GROUPS: the edges to exclude so that each group's nodes read its inputs alone.
std::vector<Edge> group_exclusions(const std::vector<Input>& inputs,
                                   const std::vector<Group>& groups);

}  // namespace neuralspec
