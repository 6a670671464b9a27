#include "neuralspec/fit/aids/linear_start.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "neuralspec/fit/aids/linear_model.hpp"

namespace neuralspec {
namespace {

// How far a carrying node's sum strays from its straightest point: at most, and typically.
constexpr double kStraightReach = 0.05;
constexpr double kBentSpread = 0.5;
// Of their random weights into the outputs, in the straight start. A fit may end there, and the
// seed must still have a say (BEHAVE-SEED).
constexpr double kOtherNodesShare = 1e-3;

// A sum at which the activation has a slope and no curvature.
double straightest_sum(Activation activation) {
  switch (activation) {
    case Activation::tanh:
    case Activation::linear:
      return 0;
    case Activation::gaussian:
      return -std::sqrt(0.5);
  }
  return {};
}

// The network with node k of each layer carrying node k of the linear model. What it carries is
// divided by scales[k] on the way in, and multiplied by it on the way out.
Network carrying(Network network, const Network& linear, const arma::vec& scales,
                 double others_share) {
  network.output *= others_share;
  network.output.head_cols(scales.n_elem).zeros();
  network.output.tail_cols(1) = linear.output.tail_cols(1);
  for (arma::uword node = 0; node < scales.n_elem; ++node) {
    const double scale = scales[node] > 0 ? scales[node] : 1;
    // The weights that give the carried value from the layer below, with its intercept left out.
    arma::rowvec weights = linear.hidden[0].weights.row(node) / scale;
    const double intercept = std::exchange(weights.back(), 0);
    for (Layer& layer : network.hidden) {
      const Activation activation = layer.activations[node];
      const arma::vec sum{straightest_sum(activation)};
      weights.back() += sum[0];
      layer.weights.row(node) = weights;
      weights.zeros(layer.weights.n_rows + 1);
      weights[node] = 1 / activation_slopes(activation, sum)[0];
      weights.back() = -weights[node] * activate(activation, sum)[0];
    }
    weights.back() += intercept;
    network.output += linear.output.col(node) * (scale * weights);
  }
  return network;
}

}  // namespace

LinearStarts linear_starts(const Fitting& fitting, const Position& random) {
  const std::size_t narrowest =
      std::ranges::min(fitting.options.hidden, {}, &std::vector<Activation>::size).size();
  const Position empty{{Origin::Kind::linear, {}}, std::vector<arma::vec>(fitting.folds.size())};
  LinearStarts starts{empty, empty};
  arma::vec squared_weights(fitting.folds.size());
  fitting.folds.each([&](const Fold& fold) {
    const Parameters& parameters = fitting.parameters[fold.number];
    const Network drawn = parameters.network(random.weights[fold.number]);
    const Network linear = best_linear_model(fold, fitting.evaluator, narrowest);
    arma::mat slopes = linear.hidden[0].weights;
    slopes.tail_cols(1).zeros();
    const arma::mat values = sums_on(fold.training, slopes);
    const Network straight = carrying(
        drawn, linear, arma::max(arma::abs(values), 0).t() / kStraightReach, kOtherNodesShare);
    const Network bent = carrying(drawn, linear, arma::stddev(values, 0, 0).t() / kBentSpread, 0);
    starts.straight.weights[fold.number] = parameters.free_weights(straight);
    starts.bent.weights[fold.number] = parameters.free_weights(bent);
    squared_weights[fold.number] =
        arma::accu(arma::square(bent.hidden[0].weights.head_rows(slopes.n_rows)));
  });
  starts.squared_weights = squared_weights.max();
  return starts;
}

}  // namespace neuralspec
