#include "neuralspec/fit/boost.hpp"

#include <cmath>

#include "neuralspec/formulas/boosting.hpp"

namespace neuralspec {
namespace {

// F_0: the training mean, which is 0 once standardised, or the log odds of the training counts.
// Half a row more at each level keeps those finite.
arma::vec boosting_start(const Fold& fold) {
  const ScaledRows& rows = fold.training;
  arma::vec start = arma::zeros(output_count(fold.responses));
  for (std::size_t index = 0; index < fold.responses.size(); ++index) {
    const Response& response = fold.responses[index];
    if (response.type == Type::continuous) continue;
    arma::vec counts(response.levels.size(), arma::fill::value(rows.row_worth / 2));
    for (const arma::uword row : counted_rows(rows.actual.col(index), rows.frequencies)) {
      counts(static_cast<arma::uword>(rows.actual(row, index))) += rows.frequencies[row];
    }
    start(output_span(fold.responses, index)) =
        arma::log(counts.head(counts.n_elem - 1) / counts.back());
  }
  return start;
}

// Adds the stage to the offsets, scaled by the rate, and gives the likelihood of the offsets alone.
double advance(const Fold& fold, const ScaledRows& rows, arma::mat& offsets, const Network& stage,
               double rate, const Evaluator& evaluator) {
  offsets = next_offsets(offsets, evaluator.outputs(stage, rows), rate);
  return user_likelihood(
      fold, evaluator.losses_of(fold.responses, rows.actual, offsets, rows.frequencies),
      rows.unit_shift);
}

}  // namespace

std::vector<BoostedFold> boost_folds(std::vector<Fold>& folds,
                                     const std::vector<Parameters>& parameters,
                                     const FitOptions& options, const Evaluator& evaluator,
                                     Trace& trace) {
  const Boosting boosting = options.boosting.value();
  std::vector<BoostedFold> boosted(folds.size());
  for_each_fold(folds, in_turn, [&](std::size_t index, const Fold& fold) {
    boosted[index].start = boosting_start(fold);
    for (ScaledRows* rows : {&folds[index].training, &folds[index].validation}) {
      rows->offsets = starting_offsets(boosted[index].start, rows->numbers.n_elem);
    }
  });
  std::vector<Likelihoods> history;
  do {
    StageResult result = search_stage(folds, parameters, options, history.size(), evaluator);
    std::vector<Likelihoods> likelihoods(folds.size());
    for_each_fold(folds, evaluator.for_each, [&](std::size_t index, const Fold& fold) {
      const Network& stage =
          boosted[index].stages.emplace_back(parameters[index].network(result.weights[index]));
      Fold& kept = folds[index];
      likelihoods[index] = {
          advance(fold, fold.training, kept.training.offsets, stage, boosting.rate, evaluator),
          advance(fold, fold.validation, kept.validation.offsets, stage, boosting.rate, evaluator)};
    });
    result.stage.likelihoods = history.emplace_back(summed(likelihoods));
    trace.stages.push_back(std::move(result.stage));
    trace.stages_kept = stages_kept(history, boosting.limit);
  } while (trace.stages_kept == history.size() && std::ssize(history) < boosting.limit);
  for (Fold& fold : folds) {
    fold.training.offsets.reset();
    fold.validation.offsets.reset();
  }
  return boosted;
}

}  // namespace neuralspec
