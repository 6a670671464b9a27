// The optimiser's vector of free weights, and the network that it stands for. Every weight is free
// unless the user has fixed it.
#pragma once

#include "neuralspec/fit/prepare/fold.hpp"

namespace neuralspec {

// CONSTRAIN-FIT. Constants are on the user's scale. Most become constants on the scaled design too,
// but a fixed intercept b of a node that reads it becomes b + sum of w_j center_j / scale_j, which
// moves with the node's other weights.
class Parameters {
 public:
  Parameters(const Fold& fold, const FitOptions& options);

  [[nodiscard]] const std::vector<Edge>& excluded() const { return excluded_; }

  // The network on the scaled design with every free weight 0.
  [[nodiscard]] Network shape() const { return network(arma::zeros(free_.n_elem)); }

  // The free weights of a network on the scaled design.
  [[nodiscard]] arma::vec free_weights(const Network& network) const;

  // The same, of a network that was drawn at random. A node whose intercept is fixed cannot offset
  // columns far from 0, which would saturate it at once, so its weights are made smaller.
  [[nodiscard]] arma::vec starting_weights(Network drawn) const;

  // The network on the scaled design.
  [[nodiscard]] Network network(const arma::vec& free) const;

  // The gradient by the free weights, from the gradient by every weight of that network.
  [[nodiscard]] arma::vec free_gradient(Network gradient) const;

  // The network on the user's scale, with each excluded weight exactly its constant.
  [[nodiscard]] Network user_network(const Fold& fold, const arma::vec& free) const;

 private:
  std::vector<Edge> excluded_;
  Network constants_;          // on the user's scale; NaN where free
  Network scaled_;             // the constants on the scaled design
  arma::vec scaled_flat_;      // the same, in flat order
  arma::uvec free_;            // flat positions
  arma::uvec tied_nodes_;      // those of hidden[0] whose intercept is fixed
  arma::vec center_in_scale_;  // center / scale of each design element
};

}  // namespace neuralspec
