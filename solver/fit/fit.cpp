#include "neuralspec/fit/fit.hpp"

#include "neuralspec/fit/boost.hpp"
#include "neuralspec/formulas/boosting.hpp"

namespace neuralspec {
namespace {

// The kept fold's network, on its scaled design and on the user's scale.
struct Networks {
  Network scaled;
  Network user;
};

// FIT-KFOLD: measures each fold's network on its training and validation rows as one set.
void keep_best_fold(const std::vector<Fold>& folds, const std::vector<Network>& networks,
                    const Evaluator& evaluator, Trace& trace) {
  if (folds.size() == 1) return;
  trace.complete.resize(folds.size());
  for_each_fold(folds, evaluator.for_each, [&](std::size_t index, const Fold& fold) {
    std::vector<Loss> losses = evaluator.losses_on(fold.responses, networks[index], fold.training);
    const std::vector<Loss> held =
        evaluator.losses_on(fold.responses, networks[index], fold.validation);
    for (std::size_t response = 0; response < losses.size(); ++response) {
      losses[response] += held[response];
    }
    trace.complete[index] =
        user_likelihood(fold, losses, fold.training.unit_shift + fold.validation.unit_shift);
  });
  trace.fold = choose_fold(trace.complete).value_or(0);
}

Networks fit_single(const std::vector<Fold>& folds, const std::vector<Parameters>& parameters,
                    const FitOptions& options, const Evaluator& evaluator, Trace& trace) {
  StageResult result = search_stage(folds, parameters, options, 0, evaluator);
  trace.stages.push_back(std::move(result.stage));
  std::vector<Network> networks;
  for (std::size_t index = 0; index < folds.size(); ++index) {
    networks.push_back(parameters[index].network(result.weights[index]));
  }
  keep_best_fold(folds, networks, evaluator, trace);
  return {networks[trace.fold],
          parameters[trace.fold].user_network(folds[trace.fold], result.weights[trace.fold])};
}

Networks fit_boosted(std::vector<Fold>& folds, const std::vector<Parameters>& parameters,
                     const FitOptions& options, const Evaluator& evaluator, Trace& trace) {
  const std::vector<BoostedFold> boosted =
      boost_folds(folds, parameters, options, evaluator, trace);
  const auto flat = [&](std::vector<Network> stages, const arma::vec& start) {
    stages.resize(trace.stages_kept);
    return flattened(stages, options.boosting.value().rate, start);
  };
  std::vector<Network> networks;
  networks.reserve(folds.size());
  for (const BoostedFold& fold : boosted) networks.push_back(flat(fold.stages, fold.start));
  keep_best_fold(folds, networks, evaluator, trace);

  const Fold& fold = folds[trace.fold];
  trace.start = fold.units.centers + fold.units.scales % boosted[trace.fold].start;
  std::vector<Network> stages;
  for (std::size_t index = 0; index < trace.stages.size(); ++index) {
    trace.stages[index].network = unscaled_network(fold, boosted[trace.fold].stages[index]);
    stages.push_back(trace.stages[index].network);
  }
  return {networks[trace.fold], flat(stages, trace.start)};
}

}  // namespace

Fit fit(const Data& data, const FitOptions& options) {
  check_fit(data, options);
  const Evaluator evaluator{options.engine, in_parallel(options.threads)};
  const Partition partition =
      partition_rows(data, options.validation, options.informative_missing, options.seed);
  std::vector<Fold> folds = prepare_folds(data, partition, options, evaluator.for_each);
  std::vector<Parameters> parameters;
  parameters.reserve(folds.size());
  for (const Fold& fold : folds) parameters.emplace_back(fold, options);

  Fit result;
  Trace& trace = result.trace;
  const Networks networks = options.boosting
                                ? fit_boosted(folds, parameters, options, evaluator, trace)
                                : fit_single(folds, parameters, options, evaluator, trace);
  const Fold& fold = folds[trace.fold];
  result.model = {fold.inputs, networks.user, fold.responses, fold.components, data.missing_codes};
  result.sets = partition.sets_for(trace.fold);
  result.folds = partition.folds;
  result.left_out = partition.left_out;
  result.excluded = parameters[trace.fold].excluded();
  if (options.criteria) {
    Fold room;
    result.criteria =
        criteria_of(with_rows(fold, room, evaluator.for_each), networks.scaled, options.penalty,
                    kept_lambdas(trace), result.excluded, networks.user, options.counter);
  }
  return result;
}

}  // namespace neuralspec
