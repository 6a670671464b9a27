#include "neuralspec/fit/fitting.hpp"

namespace neuralspec {

Fitting::Fitting(const Data& data, const Partition& partition, const FitOptions& given)
    : options(given),
      evaluator{given.engine, in_parallel(given.threads)},
      folds(prepare_folds(data, partition, given, evaluator)) {
  parameters.reserve(folds.size());
  for (const Fold& fold : folds) parameters.emplace_back(fold, options);
}

double Fitting::row_worth(ScaledRows Fold::*rows) const {
  double sum = 0;
  for (const Fold& fold : folds) sum += (fold.*rows).row_worth;
  return sum / static_cast<double>(folds.size());
}

std::vector<Network> Fitting::networks(const std::vector<arma::vec>& weights) const {
  std::vector<Network> each;
  for (const Fold& fold : folds) {
    each.push_back(parameters[fold.number].network(weights[fold.number]));
  }
  return each;
}

std::function<void(std::size_t, double)> Fitting::progress_of(Progress run) const {
  if (!options.progress) return {};
  return [this, run](std::size_t iterates, double validation) mutable {
    run.iterates = iterates;
    run.validation = validation;
    const std::scoped_lock only_one(progress_lock_);
    options.progress(run);
  };
}

}  // namespace neuralspec
