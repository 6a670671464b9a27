// formulas/network.hpp for one block of rows, in memory that is used again for the next.
#pragma once

#include <span>

#include "neuralspec/fast/packed.hpp"
#include "neuralspec/fast/products.hpp"

namespace neuralspec::fast {

struct BlockPass {
  std::vector<arma::mat> nodes;   // of each layer, followed by a column of ones
  std::vector<arma::mat> sums;    // the z of each layer, in the columns whose slopes need it
  std::vector<arma::mat> slopes;  // by each z; filled by backward()
  arma::mat outputs;
};

void activate_in_place(Activation activation, std::span<double> sums);

// With packed inputs, the first layer holds weights_by_level().
void forward(const Network& network, Block design, LevelBlock levels, BlockPass& pass);

// Adds the derivative by each weight to `gradient`. `slopes` holds that by each output.
void backward(const Network& network, Block design, LevelBlock levels, BlockPass& pass,
              const arma::mat& slopes, Network& gradient);

}  // namespace neuralspec::fast
