#include "neuralspec/fit/run.hpp"

#include <algorithm>

#include "neuralspec/fit/minimise.hpp"

namespace neuralspec {
namespace {

// In standard deviations of the response.
constexpr double kFirstSmoothing = 0.1;
// Standardised residuals this small are rounding errors.
constexpr double kPerfectResidual = 1e-12;

// FIT-SEARCH: why the training rows leave nothing more to fit, if that is so for every response. A
// continuous one that is fitted exactly has no lower bound on L. Classes count as separated once
// their loss is below `separated` rows' worth, and below 3% of their null loss.
std::optional<Stop> nothing_left(const Fold& fold, const std::vector<Loss>& losses,
                                 double separated) {
  Stop reason = Stop::perfect_fit;
  for (std::size_t index = 0; index < losses.size(); ++index) {
    const Response& response = fold.responses[index];
    const auto [n, sum] = losses[index];
    double least = n * kPerfectResidual * (response.robust ? 1 : kPerfectResidual);
    if (response.type == Type::categorical) {
      least = std::min(separated * fold.training.row_worth, 0.03 * fold.null_losses[index].sum);
      reason = Stop::separated;
    }
    if (!(sum < least)) return {};
  }
  return reason;
}

// The objective as the optimiser sees it, and what its latest evaluation found.
struct RunObjective {
  const RunSetting& setting;
  // Dividing by this keeps the optimiser's first step in proportion.
  double rows =
      setting.fold.training.row_worth * static_cast<double>(setting.fold.training.design.n_rows);
  Network network;
  std::vector<Loss> losses;
  double penalty = 0;
  double value = 0;
  std::size_t evaluations = 0;

  Point evaluate(const arma::vec& weights, double smoothing) {
    const auto& [fold, parameters, evaluator, objective] = setting;
    ++evaluations;
    network = parameters.network(weights);
    Evaluation found = evaluator.evaluate(objective, network, fold.training, smoothing);
    losses = std::move(found.losses);
    penalty = penalty_value(objective.penalty, network);
    value = objective_value(objective, misfit(objective, losses), penalty);
    const double smoothed =
        smoothing == 0 ? value
                       : objective_value(objective, misfit(objective, found.smoothed), penalty);
    return {value / rows, smoothed / rows,
            parameters.free_gradient(std::move(found.gradient)) / rows};
  }

  [[nodiscard]] std::vector<Loss> held() const {
    return setting.evaluator.losses_on(setting.fold.responses, network, setting.fold.validation);
  }

  [[nodiscard]] Likelihoods likelihoods(const std::vector<Loss>& held) const {
    const Fold& fold = setting.fold;
    return {user_likelihood(fold, losses, fold.training.unit_shift),
            user_likelihood(fold, held, fold.validation.unit_shift)};
  }
};

Problem problem_of(RunObjective& objective, std::size_t most_evaluations) {
  const Fold& fold = objective.setting.fold;
  const auto rows = static_cast<double>(fold.training.design.n_rows);
  return {.evaluate = [&](const arma::vec& weights,
                          double smoothing) { return objective.evaluate(weights, smoothing); },
          .smoothing = std::ranges::any_of(fold.responses, &Response::robust) ? kFirstSmoothing : 0,
          // Iterates are cheap on a small table, which is therefore fitted to the last digits. On
          // a large one, 10 iterates must gain 0.01% in the residuals' spread to be worth the time.
          .tolerance = std::min(1e-4, 1e-12 * rows * rows),
          .most_evaluations = most_evaluations};
}

bool exceeds(const std::vector<Loss>& losses, const arma::vec& most) {
  for (arma::uword index = 0; index < most.n_elem; ++index) {
    if (losses[index].sum > most[index]) return true;
  }
  return false;
}

}  // namespace

RunResult run_with_early_stopping(const RunSetting& setting, const arma::vec& start,
                                  const StoppingRule& rule, const IterateCallback& on_iterate) {
  const Objective& objective = setting.objective;
  RunObjective latest{setting};
  RunResult result{.run = {.patience = rule.patience}, .weights = start};
  Run& run = result.run;
  EarlyStopping stopping(rule.patience);
  const auto record = [&](const arma::vec& weights, const std::vector<Loss>& held) {
    Likelihoods watched = latest.likelihoods(held);
    run.training.push_back(watched.training);
    run.validation.push_back(watched.validation);
    run.penalty.push_back(latest.penalty);
    if (!objective.loss_weights.empty()) {
      watched = {misfit(objective, latest.losses), misfit(objective, held)};
      run.weighted.push_back(watched.validation);
    }
    result.last_training = watched.training;
    if (stopping.observe(watched.validation)) {
      result.weights = weights;
      result.objective = latest.value;
      result.held = held;
      result.likelihoods = watched;
    }
    if (on_iterate) on_iterate(run.validation.size(), run.validation.back());
  };
  Problem problem = problem_of(latest, rule.most_evaluations);
  problem.on_iterate = [&](const arma::vec& weights) -> std::optional<Stop> {
    const std::vector<Loss> held = latest.held();
    if (exceeds(held, rule.most_held)) return Stop::response_worsened;
    record(weights, held);
    if (stopping.should_stop()) return Stop::no_improvement;
    return nothing_left(setting.fold, latest.losses, rule.separated);
  };
  run.stop = minimise(problem, start);
  if (run.training.empty()) {  // the start is an iterate only if there is no other
    latest.evaluate(start, 0);
    record(start, latest.held());
  }
  run.kept = stopping.kept();
  run.evaluations = latest.evaluations;
  return result;
}

RunResult run_to_convergence(const RunSetting& setting, const arma::vec& start,
                             std::size_t most_evaluations) {
  RunObjective latest{setting};
  RunResult result{.weights = start};
  Problem problem = problem_of(latest, most_evaluations);
  problem.tolerance = 1e-11;
  problem.on_iterate = [&](const arma::vec& weights) {
    result.weights = weights;
    // With a penalty, separated classes do have an optimum to converge to.
    return nothing_left(setting.fold, latest.losses,
                        setting.objective.lambda == 0 ? kProvenSeparated : 0);
  };
  result.run.stop = minimise(problem, start);
  latest.evaluate(result.weights, 0);
  result.objective = latest.value;
  result.likelihoods = latest.likelihoods(latest.held());
  return result;
}

}  // namespace neuralspec
