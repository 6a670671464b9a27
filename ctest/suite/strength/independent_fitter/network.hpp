// The network, its gradient and its penalty (03-network.md, 05-objective.md).
#pragma once

#include "numbers.hpp"
#include "values.hpp"

namespace independent {

// All weights lie in one vector, layer by layer and node by node, each intercept after its weights.
struct Layer {
  std::vector<Activation> activations;
  size_t reads = 0;  // The number of values that each node reads.
  size_t first = 0;  // The position of the layer's first weight.

  size_t nodes() const { return activations.size(); }
  size_t position(size_t node) const { return first + node * (reads + 1); }
};

// The hidden layers, and then the outputs as a layer of linear nodes.
using Layers = std::vector<Layer>;

Layers make_layers(size_t inputs, const std::vector<std::vector<Activation>>& hidden,
                   size_t outputs);

Vector random_weights(const Layers& layers, Random& random);

// Returns lambda times the penalty, and adds its derivative to the gradient.
double add_penalty(const Layers& layers, Penalty penalty, double lambda, const Vector& weights,
                   Vector& gradient);

// Runs a network on one design. The layers and the design must outlive it.
class Network {
 public:
  Network(const Layers& layers, const Matrix& design);

  // Returns the offsets plus the network's outputs, each multiplied by its unit.
  const Matrix& forward(const Vector& weights, const Vector& units, const Matrix& offsets);

  // Turns the derivatives by the results of the last forward pass into the gradient.
  void backward(const Vector& weights, const Vector& units, const Matrix& slopes, Vector& gradient);

 private:
  const Matrix& read_by(size_t layer) const { return layer == 0 ? design_ : values_[layer - 1]; }

  const Layers& layers_;
  const Matrix& design_;
  // For each layer: the nodes' values, their activations' derivatives, and the errors sent back.
  std::vector<Matrix> values_, derivatives_, errors_;
  Matrix outputs_;
};

}  // namespace independent
