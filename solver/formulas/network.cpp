#include "neuralspec/formulas/network.hpp"

namespace neuralspec {
namespace {

// z = X W', with one column for each node.
arma::mat node_sums(const arma::mat& read, const arma::mat& weights) { return read * weights.t(); }

// function(activation, z) for each node of the layer.
arma::mat by_node(arma::vec (*function)(Activation, const arma::vec&), const Layer& layer,
                  arma::mat sums) {
  for (arma::uword node = 0; node < sums.n_cols; ++node) {
    sums.col(node) = function(layer.activations[node], sums.col(node));
  }
  return sums;
}

template <typename Matrix, typename AnyNetwork>
std::vector<Matrix*> matrices_in(AnyNetwork& network) {
  std::vector<Matrix*> matrices;
  matrices.reserve(network.hidden.size() + 1);
  for (auto& layer : network.hidden) matrices.push_back(&layer.weights);
  matrices.push_back(&network.output);
  return matrices;
}

}  // namespace

void check_network(const Network& network, arma::uword width) {
  require(network.hidden.size() == 1 || network.hidden.size() == 2, Fault::invalid_argument,
          "a network has one or two hidden layers");
  for (const Layer& layer : network.hidden) {
    require(layer.activations.size() == layer.weights.n_rows, Fault::shape_mismatch,
            "a layer needs one activation for each row of weights");
    require(!layer.activations.empty(), Fault::invalid_argument, "a layer needs a node");
    require(layer.weights.n_cols == width && width > 0, Fault::shape_mismatch,
            "a node needs one weight for each value that it reads, and an intercept");
    width = layer.weights.n_rows + 1;
  }
  require(network.output.n_cols == width, Fault::shape_mismatch,
          "an output needs one weight for each node of the last layer, and an intercept");
}

arma::mat with_ones(const arma::mat& values) {
  return arma::join_rows(values, arma::ones(values.n_rows));
}

Pass forward(const Network& network, const arma::mat& design) {
  Pass pass;
  arma::mat read = design;
  for (const Layer& layer : network.hidden) {
    pass.nodes.push_back(by_node(activate, layer, node_sums(read, layer.weights)));
    read = with_ones(pass.nodes.back());
  }
  pass.outputs = node_sums(read, network.output);
  return pass;
}

Network backward(const Network& network, const arma::mat& design, const arma::mat& slopes) {
  const Pass pass = forward(network, design);
  Network gradient = network;
  gradient.output = slopes.t() * with_ones(pass.nodes.back());
  // The derivative by each value that the layer above reads: the nodes, and then the 1.
  arma::mat by_read = slopes * network.output;
  for (std::size_t index = network.hidden.size(); index-- > 0;) {
    const Layer& layer = network.hidden[index];
    const arma::mat read = index == 0 ? design : with_ones(pass.nodes[index - 1]);
    const arma::mat by_sum = by_read.head_cols(layer.weights.n_rows) %
                             by_node(activation_slopes, layer, node_sums(read, layer.weights));
    gradient.hidden[index].weights = by_sum.t() * read;
    by_read = by_sum * layer.weights;
  }
  return gradient;
}

std::vector<arma::mat*> matrices_of(Network& network) { return matrices_in<arma::mat>(network); }

std::vector<const arma::mat*> matrices_of(const Network& network) {
  return matrices_in<const arma::mat>(network);
}

Network zero_network(const std::vector<std::vector<Activation>>& hidden, arma::uword width,
                     arma::uword outputs) {
  Network network;
  for (const std::vector<Activation>& activations : hidden) {
    network.hidden.push_back({activations, arma::zeros(activations.size(), width)});
    width = activations.size() + 1;
  }
  network.output.zeros(outputs, width);
  return network;
}

Network zeros_like(Network network) {
  for (arma::mat* weights : matrices_of(network)) weights->zeros();
  return network;
}

}  // namespace neuralspec
