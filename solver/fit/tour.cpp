#include "neuralspec/fit/tour.hpp"

#include <algorithm>
#include <utility>

namespace neuralspec {
namespace {

// FIT-SEARCH: once the classes are separated, going on only makes the probabilities extreme, which
// a small validation set rewards and new rows punish. A penalty keeps the loss from 0, so a
// penalised fit takes one below 3 as the sign.
double separated_loss(const FitOptions& options) {
  if (!options.aids.stops_when_separated) return 0;
  return options.penalty == Penalty::none ? kProvenSeparated : 3;
}

}  // namespace

long StageSetting::patience() const {
  const bool large = std::ranges::all_of(
      folds, [](const Fold& fold) { return fold.validation.numbers.n_elem >= 100; });
  return large ? 20 : 10;
}

double StageSetting::row_worth(ScaledRows Fold::*rows) const {
  double sum = 0;
  for (const Fold& fold : folds) sum += (fold.*rows).row_worth;
  return sum / static_cast<double>(folds.size());
}

Outcome Tour::run_folds(double lambda, const Position& start, const StoppingRule& rule,
                        Origin::Kind kind, std::vector<Likelihoods>& by_fold) {
  const FitOptions& options = setting.options;
  std::vector<RunResult> results(setting.folds.size());
  const ForEach& for_each = setting.evaluator.for_each;
  for_each_fold(setting.folds, for_each, [&](std::size_t index, const Fold& fold) {
    Objective objective{fold.responses, options.penalty, lambda};
    if (!loss_weights_.empty()) objective.loss_weights = loss_weights_[index];
    StoppingRule own = rule;
    own.separated = separated_loss(options);
    if (!most_held_.empty()) own.most_held = most_held_[index];
    const auto report = [&](std::size_t iterates, double validation) {
      if (!options.progress) return;
      const std::scoped_lock lock(setting.progress_lock);
      options.progress({setting.stage, number, index, lambda, iterates, validation});
    };
    results[index] =
        run_with_early_stopping({fold, setting.parameters[index], setting.evaluator, objective},
                                start.weights[index], own, report);
  });
  std::vector<Trial>& traced = kind == Origin::Kind::trial ? search_.trials : search_.scouts;
  Outcome outcome{.kept = {.origin = {kind, traced.size()}}, .lambda = lambda};
  traced.push_back({lambda, start.origin, {}});
  for (RunResult& result : results) {
    traced.back().runs.push_back(std::move(result.run));
    outcome.kept.weights.push_back(std::move(result.weights));
    outcome.held.push_back(std::move(result.held));
    outcome.last_training += result.last_training;
    by_fold.push_back(result.likelihoods);
  }
  outcome.likelihoods = summed(by_fold);
  return outcome;
}

Outcome Tour::try_penalty(double lambda, const Position& start, long patience) {
  Outcome outcome =
      run_folds(lambda, start, {.patience = patience},
                rehearsing_ ? Origin::Kind::scout : Origin::Kind::trial, tried_.emplace_back());
  search_.chosen = choose_penalty(tried_);
  if (search_.chosen == tried_.size() - 1) best_ = outcome;
  return outcome;
}

Outcome Tour::scout(double lambda, const Position& start, const StoppingRule& rule) {
  std::vector<Likelihoods> by_fold;
  return run_folds(lambda, start, rule, Origin::Kind::scout, by_fold);
}

void Tour::begin_rehearsal(std::vector<arma::vec> loss_weights) {
  rehearsing_ = true;
  loss_weights_ = std::move(loss_weights);
}

Outcome Tour::end_rehearsal() {
  rehearsing_ = false;
  loss_weights_.clear();
  tried_.clear();
  return std::exchange(best_, {});
}

}  // namespace neuralspec
