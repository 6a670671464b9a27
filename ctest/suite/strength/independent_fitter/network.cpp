#include "network.hpp"

namespace independent {
namespace {

// The standard deviations of a node's starting sum, given inputs of unit variance. Small output
// weights let a run start near the constant model.
constexpr double kHiddenSpread = 0.7;
constexpr double kOutputSpread = 0.1;

// Replaces each sum by the node's value, and notes the derivative.
void activate(Activation activation, std::span<double> values, std::span<double> derivatives) {
  for (size_t i = 0; i < values.size(); ++i) {
    const double z = values[i];
    switch (activation) {
      case Activation::tanh:
        // This is tanh z, and is quicker than std::tanh.
        values[i] = 1 - 2 / (std::exp(2 * z) + 1);
        derivatives[i] = 1 - values[i] * values[i];
        break;
      case Activation::gaussian:
        values[i] = std::exp(-z * z);
        derivatives[i] = -2 * z * values[i];
        break;
      case Activation::linear:
        derivatives[i] = 1;
        break;
    }
  }
}

struct Charge {
  double value;
  double slope;
};

Charge charge_for(Penalty penalty, double weight) {
  const double square = weight * weight;
  switch (penalty) {
    case Penalty::squared:
      return {square, 2 * weight};
    case Penalty::absolute:
      return {std::abs(weight), weight == 0 ? 0 : std::copysign(1.0, weight)};
    case Penalty::weight_decay:
      return {square / (1 + square), 2 * weight / ((1 + square) * (1 + square))};
    case Penalty::none:
      break;
  }
  return {0, 0};
}

}  // namespace

Layers make_layers(size_t inputs, const std::vector<std::vector<Activation>>& hidden,
                   size_t outputs) {
  auto all = hidden;
  all.emplace_back(outputs, Activation::linear);
  Layers layers;
  size_t reads = inputs, first = 0;
  for (const auto& activations : all) {
    layers.push_back({activations, reads, first});
    first += activations.size() * (reads + 1);
    reads = activations.size();
  }
  return layers;
}

Vector random_weights(const Layers& layers, Random& random) {
  Vector weights;
  for (const Layer& layer : layers) {
    const double spread = &layer == &layers.back() ? kOutputSpread : kHiddenSpread;
    for (size_t node = 0; node < layer.nodes(); ++node) {
      for (size_t j = 0; j < layer.reads; ++j) {
        weights.push_back(spread * random.normal() / std::sqrt(static_cast<double>(layer.reads)));
      }
      weights.push_back(spread * random.normal());
    }
  }
  return weights;
}

double add_penalty(const Layers& layers, Penalty penalty, double lambda, const Vector& weights,
                   Vector& gradient) {
  double total = 0;
  // The output layer and the intercepts are not penalised (PEN-SCOPE).
  for (size_t l = 0; l + 1 < layers.size(); ++l) {
    for (size_t node = 0; node < layers[l].nodes(); ++node) {
      const size_t first = layers[l].position(node);
      for (size_t j = first; j < first + layers[l].reads; ++j) {
        const Charge charge = charge_for(penalty, weights[j]);
        total += charge.value;
        gradient[j] += lambda * charge.slope;
      }
    }
  }
  return lambda * total;
}

Network::Network(const Layers& layers, const Matrix& design) : layers_(layers), design_(design) {
  for (const Layer& layer : layers) values_.emplace_back(design.rows(), layer.nodes());
  derivatives_ = values_;
  errors_ = values_;
}

const Matrix& Network::forward(const Vector& weights, const Vector& units, const Matrix& offsets) {
  for (size_t l = 0; l < layers_.size(); ++l) {
    const Layer& layer = layers_[l];
    for (size_t node = 0; node < layer.nodes(); ++node) {
      const size_t first = layer.position(node);
      const auto sums = values_[l].column(node);
      std::ranges::fill(sums, weights[first + layer.reads]);
      for (size_t j = 0; j < layer.reads; ++j) {
        add_scaled(weights[first + j], read_by(l).column(j), sums);
      }
      activate(layer.activations[node], sums, derivatives_[l].column(node));
    }
  }
  outputs_ = offsets;
  for (size_t o = 0; o < units.size(); ++o) {
    add_scaled(units[o], values_.back().column(o), outputs_.column(o));
  }
  return outputs_;
}

void Network::backward(const Vector& weights, const Vector& units, const Matrix& slopes,
                       Vector& gradient) {
  for (Matrix& errors : errors_) std::ranges::fill(errors.cells(), 0.0);
  for (size_t o = 0; o < units.size(); ++o) {
    add_scaled(units[o], slopes.column(o), errors_.back().column(o));
  }
  for (size_t l = layers_.size(); l-- > 0;) {
    const Layer& layer = layers_[l];
    for (size_t node = 0; node < layer.nodes(); ++node) {
      const size_t first = layer.position(node);
      const auto errors = errors_[l].column(node);
      const auto derivatives = derivatives_[l].column(node);
      for (size_t i = 0; i < errors.size(); ++i) errors[i] *= derivatives[i];
      for (size_t j = 0; j < layer.reads; ++j) {
        gradient[first + j] = dot(errors, read_by(l).column(j));
        if (l > 0) add_scaled(weights[first + j], errors, errors_[l - 1].column(j));
      }
      gradient[first + layer.reads] = sum(errors);
    }
  }
}

}  // namespace independent
