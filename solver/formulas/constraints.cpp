#include "neuralspec/formulas/constraints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "neuralspec/formulas/design.hpp"
#include "neuralspec/formulas/network.hpp"

namespace neuralspec {
namespace {

// Calls visit(weight) for each weight of the network, in flat order.
template <typename AnyNetwork, typename Visit>
void in_flat_order(AnyNetwork& network, Visit visit) {
  for (auto* weights : matrices_of(network)) {
    const arma::uword intercept = weights->n_cols - 1;
    for (arma::uword node = 0; node < weights->n_rows; ++node) {
      visit(weights->at(node, intercept));
      for (arma::uword read = 0; read < intercept; ++read) visit(weights->at(node, read));
    }
  }
}

arma::uword weight_count(const Network& network) {
  arma::uword count = network.output.n_elem;
  for (const Layer& layer : network.hidden) count += layer.weights.n_elem;
  return count;
}

arma::uword flat_position(const Network& network, const Edge& edge) {
  arma::uword first = 0;
  long layer = 0;
  for (const arma::mat* weights : matrices_of(network)) {
    const auto reads = static_cast<long>(weights->n_cols);
    const auto nodes = static_cast<long>(weights->n_rows);
    if (++layer == edge.layer) {
      if (edge.from < 1 || edge.from > reads || edge.to < 1 || edge.to > nodes) {
        throw Error(Fault::invalid_argument,
                    fmt::format("there is no weight ({}, {}, {}): in that layer, from runs from 1 "
                                "to {} and to from 1 to {}",
                                edge.layer, edge.from, edge.to, reads, nodes));
      }
      return first + (edge.to - 1) * reads + (edge.from - 1);
    }
    first += weights->n_elem;
  }
  throw Error(Fault::invalid_argument,
              fmt::format("there is no weight ({}, {}, {}): the layers run from 1 to {}",
                          edge.layer, edge.from, edge.to, layer));
}

void check_group(const std::vector<Input>& inputs, const Group& group) {
  require(!group.inputs.empty() && group.nodes > 0, Fault::invalid_argument,
          "a group needs an input and a node");
  for (const std::string& name : group.inputs) {
    if (std::ranges::find(inputs, name, &Input::name) == inputs.end()) {
      throw Error(Fault::invalid_argument,
                  fmt::format("a group names \"{}\", which is not an input", name));
    }
  }
}

}  // namespace

arma::vec flat_weights(const Network& network) {
  arma::vec weights(weight_count(network), arma::fill::none);
  double* next = weights.begin();
  in_flat_order(network, [&](double weight) { *next++ = weight; });
  return weights;
}

void set_flat_weights(Network& network, const arma::vec& weights) {
  require(weights.n_elem == weight_count(network), Fault::shape_mismatch,
          "the number of weights is not the network's");
  const double* next = weights.begin();
  in_flat_order(network, [&](double& weight) { weight = *next++; });
}

arma::uvec flat_positions(const Network& network, const std::vector<Edge>& edges) {
  std::vector<arma::uword> positions;
  positions.reserve(edges.size());
  for (const Edge& edge : edges) positions.push_back(flat_position(network, edge));
  std::ranges::sort(positions);
  require(std::ranges::adjacent_find(positions) == positions.end(), Fault::invalid_argument,
          "a weight is excluded twice");
  return {positions};
}

Network fixed_weights(Network network, const Constraints& constraints) {
  const arma::uvec positions = flat_positions(network, constraints.exclude);
  const arma::vec constants = constraints.constants.value_or(arma::zeros(positions.n_elem));
  if (constants.n_elem != positions.n_elem) {
    throw Error(Fault::shape_mismatch,
                fmt::format("there must be one constant for each excluded weight, 0 included: "
                            "{}, not {}",
                            positions.n_elem, constants.n_elem));
  }
  arma::vec weights(weight_count(network), arma::fill::value(kMissing));
  weights.elem(positions) = constants;
  set_flat_weights(network, weights);
  return network;
}

std::vector<Edge> group_exclusions(const std::vector<Input>& inputs,
                                   const std::vector<Group>& groups) {
  require(!groups.empty(), Fault::invalid_argument, "there is no group");
  std::vector<Edge> edges;
  long node = 0;
  for (const Group& group : groups) {
    check_group(inputs, group);
    for (const long last = node + group.nodes; node < last;) {
      ++node;
      long from = 1;
      for (const Input& input : inputs) {
        const bool read = std::ranges::count(group.inputs, input.name) > 0;
        for (arma::uword element = 0; element < element_count(input); ++element) {
          ++from;
          if (!read) edges.push_back({1, from, node});
        }
      }
    }
  }
  return edges;
}

}  // namespace neuralspec
