// Nodes and layers: spec/03-network.md.
#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// NET-FORWARD: throws unless the network has one or two layers and its weights chain from design
// rows of length `width` to the outputs.
void check_network(const Network& network, arma::uword width);

// The network's values on some rows. Each matrix has one row for each design row.
struct Pass {
  std::vector<arma::mat> nodes;  // of each hidden layer
  arma::mat outputs;
};

// The values with a column of ones after them, for the intercepts of the nodes that read them.
arma::mat with_ones(const arma::mat& values);

// NET-FORWARD, NET-TWO-LAYERS:  H = a(X W') for each layer in turn, and then the outputs H V'.
Pass forward(const Network& network, const arma::mat& design);

// The chain rule. `slopes` holds the derivative of some quantity by each output in each row. This
// gives its derivative by each weight, summed over the rows.
Network backward(const Network& network, const arma::mat& design, const arma::mat& slopes);

// The matrices of weights, from the first hidden layer to the outputs.
std::vector<arma::mat*> matrices_of(Network& network);
std::vector<const arma::mat*> matrices_of(const Network& network);

// A network with these activations for design rows of length `width`; every weight is 0.
Network zero_network(const std::vector<std::vector<Activation>>& hidden, arma::uword width,
                     arma::uword outputs);
Network zeros_like(Network network);

}  // namespace neuralspec
