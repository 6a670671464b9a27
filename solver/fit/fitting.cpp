#include "neuralspec/fit/fitting.hpp"

namespace neuralspec {

Fitting::Fitting(const Data& data, const Partition& partition, const FitOptions& given)
    : options(given),
      evaluator{given.engine, in_parallel(given.threads)},
      folds(prepare_folds(data, partition, given, evaluator)) {
  parameters.reserve(folds.size());
  for (const Fold& fold : folds) parameters.emplace_back(fold, options);
}

double Fitting::row_worth(Set set) const {
  double sum = 0;
  for (const Fold& fold : folds) sum += fold.rows_of(set).row_worth;
  return sum / static_cast<double>(folds.size());
}

std::vector<Network> Fitting::networks(const std::vector<arma::vec>& weights) const {
  std::vector<Network> each;
  for (const Fold& fold : folds) {
    each.push_back(parameters[fold.number].network(weights[fold.number]));
  }
  return each;
}

void Fitting::tell(const Progress& progress) const {
  const std::scoped_lock only_one(progress_lock_);
  options.progress(progress);
}

}  // namespace neuralspec
