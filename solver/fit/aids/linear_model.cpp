// The model lowers  loss + ridge |b|^2 / 2,  per row, for one ridge after another from large to
// small. BFGS alone would crawl along a direction in which the inputs hardly vary, such as the
// difference of a start and an end time. So it works on whitened weights, in which the curvature is
// about 1 in every direction, and a few steps are enough.
#include "neuralspec/fit/aids/linear_model.hpp"

#include <algorithm>
#include <cmath>

#include "neuralspec/fit/aids/spectrum.hpp"
#include "neuralspec/fit/boost.hpp"
#include "neuralspec/fit/descent/minimise.hpp"

namespace neuralspec {
namespace {

// So slight a ridge hardly holds the weights back. It must win by more than luck could give.
constexpr double kSlightRidge = 1e-2;
constexpr double kLuck = 1;

// Weights for the losses that bring the curvature of each to about 1 for a row.
arma::vec unit_curvature_weights(const Fold& fold) {
  arma::vec weights(fold.responses.size());
  for (arma::uword index = 0; index < weights.n_elem; ++index) {
    const Response& response = fold.responses[index];
    const auto [n, sum] = fold.null_losses[index];
    double curvature = response.robust ? n : 2 * n;
    if (response.type == Type::categorical && sum > 0) {
      curvature = sum / 2 / static_cast<double>(output_count(response));
    }
    weights[index] = 1 / curvature;
  }
  return weights;
}

// Log odds are taken against the last level, so a penalty on their weights would treat that level
// unlike the others. Outputs that are multiplied by the root of I + 11' treat all alike.
arma::mat levels_alike(const std::vector<Response>& responses, arma::mat by_output) {
  for (std::size_t index = 0; index < responses.size(); ++index) {
    if (responses[index].type == Type::continuous) continue;
    const auto count = static_cast<double>(output_count(responses[index]));
    auto own = by_output.rows(output_span(responses, index));
    own.each_row() += arma::rowvec((std::sqrt(count + 1) - 1) / count * arma::sum(own, 0));
  }
  return by_output;
}

// The gradient by the weights of each output, in its row, when all outputs are constant.
arma::mat first_gradient(const Fold& fold, const Objective& objective, const arma::vec& constants) {
  const ScaledRows& rows = fold.training;
  arma::mat slopes = arma::repmat(constants.t(), rows.actual.n_rows, 1);
  if (!rows.offsets.empty()) slopes += rows.offsets;
  for (std::size_t index = 0; index < fold.responses.size(); ++index) {
    const arma::span own = output_span(fold.responses, index);
    slopes.cols(own) =
        objective.loss_weights[index] * loss_slopes(fold.responses[index], rows.actual.col(index),
                                                    slopes.cols(own), rows.frequencies);
  }
  arma::mat gradient = levels_alike(fold.responses, slopes_by_weight(rows, slopes));
  gradient.tail_cols(1).zeros();
  return gradient;
}

// The mixtures of outputs that have most to gain, one in each column: the leading singular vectors
// of the whitened gradient, by a few rounds of the power method.
arma::mat leading_mixtures(const arma::mat& gradient, arma::uword count) {
  arma::mat mixtures = arma::eye(gradient.n_rows, count);
  arma::mat unused;
  for (int round = 0; round < 10 && count < gradient.n_rows; ++round) {
    arma::qr_econ(mixtures, unused, gradient * (gradient.t() * mixtures));
  }
  return mixtures;
}

// Moves the hidden weights of `model` near to the optimum at this ridge. On whitened weights, the
// squared gradient tells how much is left to gain.
void descend_at(double ridge, const Spectrum& spectrum, const Fold& fold,
                const Evaluator& evaluator, const Objective& objective, Network& model) {
  constexpr double kSmoothing = 0.1;  // of a robust response's |r|, as in a run's first leg
  constexpr double kTolerance = 3e-4;
  constexpr std::size_t kMostEvaluations = 10;
  arma::mat& weights = model.hidden[0].weights;
  const arma::mat start = weights;
  arma::mat lowest = start;
  bool flat = false;
  const auto evaluate = [&](const arma::vec& step, double /*smoothing*/) {
    weights = start + whitened(spectrum, ridge, arma::reshape(step, arma::size(start)));
    const Evaluation found = evaluator.evaluate(objective, model, fold.training, kSmoothing);
    arma::mat penalised = weights;
    penalised.tail_cols(1).zeros();
    const double value =
        misfit(objective, found.smoothed) + ridge / 2 * arma::dot(penalised, penalised);
    const arma::vec gradient = arma::vectorise(
        whitened(spectrum, ridge, found.gradient.hidden[0].weights + ridge * penalised));
    flat = arma::dot(gradient, gradient) < kTolerance * std::min(value, 1.0);
    return Point{value, value, gradient};
  };
  const auto on_iterate = [&](const arma::vec& /*step*/) {
    lowest = weights;
    return flat ? std::optional(Stop::converged) : std::nullopt;
  };
  minimise({.evaluate = evaluate, .on_iterate = on_iterate, .most_evaluations = kMostEvaluations},
           arma::zeros(start.n_elem));
  weights = lowest;
}

}  // namespace

Network best_linear_model(const Fold& fold, const Evaluator& evaluator, arma::uword most_nodes) {
  const std::vector<Response>& responses = fold.responses;
  const Objective objective{responses, Penalty::none, 0, unit_curvature_weights(fold)};
  const arma::uword outputs = output_count(responses);
  const arma::uword nodes = std::min(outputs, most_nodes);
  const arma::vec constants =
      fold.training.offsets.empty() ? boosting_start(fold) : arma::vec(arma::zeros(outputs));
  const arma::mat gradient = first_gradient(fold, objective, constants);
  // Unequal shares keep the outputs' gradients from cancelling.
  const Spectrum spectrum = spectrum_along(fold, gradient.t() * arma::linspace(2, 1, outputs));
  const arma::mat mixtures = leading_mixtures(whitened(spectrum, 0, gradient), nodes);
  Network model{{{std::vector(nodes, Activation::linear), arma::zeros(nodes, gradient.n_cols)}},
                arma::join_rows(levels_alike(responses, mixtures), constants)};
  Network best = model;
  if (spectrum.variances.empty()) return best;

  // The ridge falls by 4 while that gains on the ridge before. Otherwise it falls by 16, until it
  // is well below every variance, since the next gain may lie in the very smallest.
  arma::vec least(responses.size(), arma::fill::value(kInfinity));
  arma::vec previous = least;
  bool gained = true;
  double ridge = 4 * spectrum.variances.max();
  while (ridge > (gained ? kLeastVariance / 1000 : spectrum.variances.min() / 16)) {
    descend_at(ridge, spectrum, fold, evaluator, objective, model);
    arma::vec held =
        likelihoods_of(responses, evaluator.losses_on(responses, model, fold.validation));
    const bool shared = nodes < outputs;
    if (shared) held.fill(arma::accu(held));
    gained = arma::any(held < previous - 0.1 * fold.validation.row_worth);
    previous = held;
    const double handicap = ridge < kSlightRidge ? kLuck * fold.validation.row_worth : 0;
    ridge /= gained ? 4 : 16;
    // A response with nodes of its own keeps them as they were at its own best ridge.
    for (std::size_t index = 0; index < responses.size(); ++index) {
      if (!improves(held[index] + handicap, least[index])) continue;
      least[index] = held[index];
      const arma::span own = shared ? arma::span::all : output_span(responses, index);
      best.hidden[0].weights.rows(own) = model.hidden[0].weights.rows(own);
    }
  }
  return best;
}

}  // namespace neuralspec
