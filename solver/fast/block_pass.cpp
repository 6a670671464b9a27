#include "neuralspec/fast/block_pass.hpp"

#include <algorithm>

#include "neuralspec/fast/clones.hpp"
#include "neuralspec/fast/vector_maths.hpp"

namespace neuralspec::fast {
namespace {

// Whether a'(z) needs z, or follows from the node's value alone.
bool slope_needs_sum(Activation activation) {
  switch (activation) {
    case Activation::tanh:
    case Activation::linear:
      return false;
    case Activation::gaussian:
      return true;
  }
  return {};
}

// Multiplies one node's slopes by a'(z).
NEURALSPEC_CLONES void through_activation(Activation activation, const double* sums,
                                          const double* nodes, std::span<double> slopes) {
  switch (activation) {
    case Activation::tanh:
      for (std::size_t row = 0; row < slopes.size(); ++row) {
        slopes[row] *= 1 - nodes[row] * nodes[row];
      }
      break;
    case Activation::linear:
      break;
    case Activation::gaussian:
      for (std::size_t row = 0; row < slopes.size(); ++row) {
        slopes[row] *= -2 * sums[row] * nodes[row];
      }
      break;
  }
}

}  // namespace

void activate_in_place(Activation activation, std::span<double> sums) {
  switch (activation) {
    case Activation::tanh:
      tanh_in_place(sums);
      break;
    case Activation::linear:
      break;
    case Activation::gaussian:
      for (double& sum : sums) sum = -sum * sum;
      exp_in_place(sums);
      break;
  }
}

void forward(const Network& network, Block design, LevelBlock levels, BlockPass& pass) {
  pass.nodes.resize(network.hidden.size());
  pass.sums.resize(network.hidden.size());
  Block read = design;
  for (std::size_t index = 0; index < network.hidden.size(); ++index) {
    const Layer& layer = network.hidden[index];
    const arma::uword count = layer.weights.n_rows;
    arma::mat& nodes = pass.nodes[index];
    nodes.set_size(design.rows, count + 1);
    pass.sums[index].set_size(design.rows, count);
    weighted_sums(read, layer.weights, nodes);
    if (index == 0) add_level_sums(levels, design.count, layer.weights, nodes);
    // Neighbours of one kind are one long vector.
    for (arma::uword first = 0, end = 0; first < count; first = end) {
      const Activation activation = layer.activations[first];
      while (end < count && layer.activations[end] == activation) ++end;
      const std::span sums(nodes.colptr(first), nodes.colptr(end));
      if (slope_needs_sum(activation)) std::ranges::copy(sums, pass.sums[index].colptr(first));
      activate_in_place(activation, sums);
    }
    std::fill_n(nodes.colptr(count), design.rows, 1.0);
    read = nodes;
  }
  pass.outputs.set_size(design.rows, network.output.n_rows);
  weighted_sums(read, network.output, pass.outputs);
}

void backward(const Network& network, Block design, LevelBlock levels, BlockPass& pass,
              const arma::mat& slopes, Network& gradient) {
  add_cross_product(slopes, pass.nodes.back(), gradient.output);
  pass.slopes.resize(network.hidden.size());
  const arma::mat* slopes_above = &slopes;
  const arma::mat* weights_above = &network.output;
  for (std::size_t index = network.hidden.size(); index-- > 0;) {
    const Layer& layer = network.hidden[index];
    const arma::uword count = layer.weights.n_rows;
    arma::mat& by_sum = pass.slopes[index];
    by_sum.set_size(design.rows, count);
    weighted_sums(*slopes_above, arma::mat(weights_above->head_cols(count).t()), by_sum);
    for (arma::uword node = 0; node < count; ++node) {
      through_activation(layer.activations[node], pass.sums[index].colptr(node),
                         pass.nodes[index].colptr(node), {by_sum.colptr(node), design.rows});
    }
    add_cross_product(by_sum, index == 0 ? design : Block(pass.nodes[index - 1]),
                      gradient.hidden[index].weights);
    slopes_above = &by_sum;
    weights_above = &layer.weights;
  }
  add_level_slopes(levels, design.count, pass.slopes[0], gradient.hidden[0].weights);
}

}  // namespace neuralspec::fast
