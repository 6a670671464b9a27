#include "neuralspec/fit/cross_validation.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace neuralspec {
namespace {

constexpr long kEnoughValidationRows = 200;

// Each row's outer fold, or kNoFold.
std::vector<long> outer_folds_of(const Data& data, const FitOptions& options, const Fit& fitted,
                                 long count) {
  if (std::holds_alternative<GivenFolds>(options.validation)) {
    std::vector<long> folds = fitted.folds;
    for (long& fold : folds) fold = fold == kNoFold ? kNoFold : fold % count;
    return folds;
  }
  Data used{{data.inputs.rows, {}}, data.responses, data.frequencies};
  used.frequencies(rows_in(fitted.sets, Set::test)).zeros();
  used.frequencies(rows_in(fitted.sets, Set::none)).zeros();
  return partition_rows(used, KFold{count}, options.informative_missing, options.seed).folds;
}

// The user's way to validate, for the rows that remain.
Validation inner_validation(Validation validation, const arma::vec& frequencies) {
  if (auto* kfold = std::get_if<KFold>(&validation)) {
    kfold->count = std::min(kfold->count, static_cast<long>(arma::accu(frequencies > 0)));
  } else if (auto* given = std::get_if<GivenFolds>(&validation)) {
    std::map<long, long> renumbered;
    for (std::size_t row = 0; row < given->folds.size(); ++row) {
      long& fold = given->folds[row];
      fold = frequencies[row] == 0 ? kNoFold
                                   : renumbered.emplace(fold, renumbered.size()).first->second;
    }
  }
  return validation;
}

// The whole procedure, on the rows of the other outer folds.
Model model_without(Data data, FitOptions options, const std::vector<long>& outer, long held) {
  for (std::size_t row = 0; row < outer.size(); ++row) {
    if (outer[row] == held || outer[row] == kNoFold) data.frequencies[row] = 0;
  }
  options.validation = inner_validation(options.validation, data.frequencies);
  options.criteria = false;
  return fit(data, options).model;
}

// The outputs of a response, as those of `whole`, which may have more levels. A level that `own`
// lacks gets a probability of 0.
arma::mat outputs_as(const Response& whole, const Response& own, const arma::mat& outputs) {
  if (whole.levels == own.levels) return outputs;
  constexpr double kBeyondUnderflow = 1000;
  const arma::mat known = arma::join_rows(outputs, arma::zeros(outputs.n_rows));
  arma::mat all = arma::repmat(arma::min(known, 1) - kBeyondUnderflow, 1, whole.levels.size());
  const arma::vec places = level_of_label({.labels = own.levels}, whole.levels);
  all.cols(arma::conv_to<arma::uvec>::from(places)) = known;
  return all.head_cols(all.n_cols - 1).eval().each_col() - all.col(all.n_cols - 1);
}

// What the outer folds predict. A row that has no prediction keeps NaN.
struct Pool {
  const Model& whole;
  arma::mat outputs;

  void add(const Data& data, const Model& model, const Scores& scores, const arma::uvec& rows) {
    const arma::mat actual = actual_values(model.responses, data.responses, rows);
    for (std::size_t index = 0; index < whole.responses.size(); ++index) {
      const arma::uvec known = rows(arma::find_finite(actual.col(index)));
      const arma::span own = output_span(whole.responses, index);
      outputs(known, row_range(own.a, own.b - own.a + 1)) =
          outputs_as(whole.responses[index], model.responses[index],
                     outputs_for(model.responses, index, scores.outputs.rows(known)));
    }
  }
};

CrossValidation measured(const Pool& pool, const Data& data, const arma::uvec& rows) {
  const std::vector<Response>& responses = pool.whole.responses;
  const arma::mat actual = actual_values(responses, data.responses, rows);
  const arma::vec frequencies = data.frequencies(rows);
  arma::uvec unscored(rows.n_elem, arma::fill::zeros);
  CrossValidation result;
  for (std::size_t index = 0; index < responses.size(); ++index) {
    const arma::mat outputs = outputs_for(responses, index, pool.outputs.rows(rows));
    arma::vec values = actual.col(index);
    for (const arma::uword row : counted_rows(values, frequencies)) {
      if (!outputs.row(row).has_nan()) continue;
      unscored[row] = 1;
      values[row] = kMissing;
    }
    std::optional<Measures>& measures = result.measures.emplace_back();
    if (counted_rows(values, frequencies).empty()) continue;
    measures = measures_from_outputs(responses[index], values, outputs, frequencies);
  }
  result.unscored = arma::accu(unscored);
  return result;
}

}  // namespace

long default_outer_folds(const FitOptions& options, const Fit& fitted) {
  if (std::ranges::count(fitted.sets, Set::test) > 0 ||
      std::ranges::count(fitted.sets, Set::validation) >= kEnoughValidationRows) {
    return 0;
  }
  return std::holds_alternative<GivenFolds>(options.validation) ? 10 : 5;
}

CrossValidation cross_validate(const Data& data, const FitOptions& options, const Fit& fitted,
                               long folds) {
  require(folds >= 2, Fault::invalid_argument, "cross-validation needs two folds or more");
  const std::vector<long> outer = outer_folds_of(data, options, fitted, folds);
  const arma::ivec fold_of = arma::conv_to<arma::ivec>::from(outer);
  const std::size_t count = fold_of.max() + 1;
  Pool pool{fitted.model, arma::mat(outer.size(), fitted.model.network.output.n_rows,
                                    arma::fill::value(kMissing))};
  std::mutex lock;
  in_parallel(options.threads)(count, [&](std::size_t held) {
    FitOptions own = options;
    if (options.progress) {
      own.progress = [&](Progress progress) {
        progress.outer_fold = held;
        const std::scoped_lock only_one(lock);
        options.progress(progress);
      };
    }
    try {
      const Model model = model_without(data, own, outer, static_cast<long>(held));
      require(options.constraints.exclude.empty() ||
                  element_names(model.inputs) == element_names(fitted.model.inputs),
              Fault::no_data, "a level is lacking, so the excluded weights would be other ones");
      const Scores scores = Evaluator{options.engine}.score(model, data.inputs);
      const std::scoped_lock only_one(lock);
      pool.add(data, model, scores, arma::find(fold_of == static_cast<arma::sword>(held)));
    } catch (const Error& error) {
      throw Error(error.fault, say("the fit without outer fold {} of {} fails: {}", held + 1, count,
                                   error.message));
    }
  });
  CrossValidation result = measured(pool, data, arma::find(fold_of != kNoFold));
  result.folds = count;
  result.outputs = std::move(pool.outputs);
  return result;
}

}  // namespace neuralspec
