#include "search.hpp"

#include <array>

#include "optimiser.hpp"

namespace independent {
namespace {

struct Effort {
  int patience;
  int iterations;
};

// A run from random weights has plateaus to cross, while a warm start only has to adjust.
constexpr Effort kColdEffort{.patience = 30, .iterations = 3000};
constexpr Effort kWarmEffort{.patience = 10, .iterations = 200};

// The likelihood is a sum over rows, so these are multiplied by the total training frequency.
constexpr std::array kLambdasPerRow{1e-4, 1e-3, 3e-3, 1e-2, 3e-2, 1e-1, 3e-1};
constexpr double kTolerancePerRow = 1e-9;

// The kept iterate of each fold, and the sum of their validation likelihoods.
struct Trial {
  std::vector<Stage> stages;
  double validation = kInfinity;
};

// Returns the typical size of what the offsets leave unexplained. Wild values do not set it for a
// robust response.
double residual_size(const Fold& fold, size_t r) {
  const size_t output = first_output(fold.model.responses, r);
  Vector residuals(fold.training.actual.rows());
  for (size_t i = 0; i < residuals.size(); ++i) {
    residuals[i] = std::abs(fold.training.actual(i, r) - fold.training_offsets(i, output));
  }
  Observations data = observe(residuals, fold.training.frequencies);
  if (fold.model.responses[r].family == Family::gaussian) return root_mean_square(data, 0);
  std::erase_if(data, [](const Observation& one) { return one.value == 0; });
  return median(data);
}

// Returns the unit of each output, which standardises the continuous responses (FIT-UNIT).
Vector output_units(const Fold& fold) {
  Vector units;
  for (size_t r = 0; r < fold.model.responses.size(); ++r) {
    const Response& response = fold.model.responses[r];
    const double unit = response.categorical() ? 1 : residual_size(fold, r);
    units.insert(units.end(), response.outputs(), unit);
  }
  return units;
}

// Descends from the stage's weights, and replaces them by the kept iterate (DECIDE-STOPPING).
// Returns its validation likelihood. The start is an iterate only if no step can be taken.
double run(const Fold& fold, Penalty penalty, double lambda, Effort effort, Stage& stage) {
  const Model& model = fold.model;
  Network training_network(model.layers, fold.training.design);
  Network validation_network(model.layers, fold.validation.design);
  Likelihood training(model.responses, fold.training);
  Likelihood validation(model.responses, fold.validation);
  const auto objective = [&](const Vector& weights, Vector& gradient) {
    const double likelihood =
        training.total(training_network.forward(weights, stage.units, fold.training_offsets));
    training_network.backward(weights, stage.units, training.slopes(), gradient);
    return likelihood + add_penalty(model.layers, penalty, lambda, weights, gradient);
  };
  Optimiser optimiser(objective, stage.weights, kTolerancePerRow * sum(fold.training.frequencies));
  double kept = kInfinity;
  int waited = 0;
  for (int iterate = 0; iterate < effort.iterations && waited < effort.patience; ++iterate) {
    if (!optimiser.step() && iterate > 0) break;
    const double likelihood = validation.total(
        validation_network.forward(optimiser.point(), stage.units, fold.validation_offsets));
    if (improves(likelihood, kept)) {
      kept = likelihood;
      stage.weights = optimiser.point();
      waited = 0;
    } else {
      ++waited;
    }
  }
  return kept;
}

Trial run_trial(const std::vector<Fold>& folds, Penalty penalty, double lambda, Effort effort,
                const std::vector<Stage>& starts) {
  Trial trial{starts, 0};
  for (size_t k = 0; k < folds.size(); ++k) {
    trial.validation += run(folds[k], penalty, lambda, effort, trial.stages[k]);
  }
  return trial;
}

// The first trial has no penalty. Each later one starts from the kept iterates of the one before.
Trial search(const std::vector<Fold>& folds, Penalty penalty, Random& random) {
  std::vector<Stage> starts;
  double n = 0;
  for (const Fold& fold : folds) {
    starts.push_back({random_weights(fold.model.layers, random), output_units(fold)});
    n += sum(fold.training.frequencies) / static_cast<double>(folds.size());
  }
  Trial latest = run_trial(folds, penalty, 0, kColdEffort, starts);
  if (penalty == Penalty::none) return latest;
  Trial best = latest;
  for (const double lambda_per_row : kLambdasPerRow) {
    latest = run_trial(folds, penalty, lambda_per_row * n, kWarmEffort, latest.stages);
    if (improves(latest.validation, best.validation)) best = latest;
  }
  return best;
}

}  // namespace

std::vector<Stage> fit_stage(const Request& request, const std::vector<Fold>& folds,
                             Random& random) {
  Trial best = search(folds, request.penalty, random);
  for (size_t tour = 1; tour < request.tours; ++tour) {
    const Trial trial = search(folds, request.penalty, random);
    if (improves(trial.validation, best.validation)) best = trial;
  }
  return best.stages;
}

}  // namespace independent
