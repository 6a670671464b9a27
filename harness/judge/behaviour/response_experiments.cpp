// Experiments on what is predicted and reported for each kind of response.
#include <fmt/format.h>

#include "neuralspec/formulas/measures.hpp"
#include "neuralspec/formulas/probability.hpp"
#include "neuralspec/harness/judge/behaviour/experiment_run.hpp"
#include "neuralspec/protocol/json/fit_json.hpp"

namespace neuralspec::behaviour {
namespace {

// Not in sorted order.
Labels three_levels() { return {"mid", "top", "low"}; }

arma::mat three_probabilities(const arma::mat& x) {
  return probabilities_of(arma::join_rows(2 * x.col(0) + 1, 2 * x.col(1) - 0.5));
}

double mean_gap(const arma::mat& first, const arma::mat& second) {
  return arma::mean(arma::vectorise(arma::abs(first - second)));
}

bool are_probabilities(ExperimentRun& run, const arma::mat& found) {
  const double excess =
      std::max({arma::abs(arma::sum(found, 1) - 1).max(), -found.min(), found.max() - 1});
  return run.check(excess, at_most(1e-3), "not-probabilities",
                   "the distance of a probability from [0, 1], or of a row's sum from 1,");
}

// BEHAVE-PROBABILITY
void probabilities(ExperimentRun& run) {
  const arma::mat x = run.inputs(360, 2);
  const arma::mat fresh = run.inputs(100, 2);
  const arma::mat truth = three_probabilities(fresh);
  const Sheet sheet{x, run.levels(three_probabilities(x)), {}, {}, {{0, three_levels()}}};
  constexpr double kLimit = 0.13;
  const Finding best =
      run.best_fit(sheet, fresh, 3, at_most(kLimit), std::bind_front(mean_gap, truth));
  const arma::mat& found = best.predictions;
  if (!are_probabilities(run, found) ||
      !run.expect(arma::any(arma::vectorise(found % (1 - found)) > 0), "only-zero-and-one",
                  "every probability is 0 or 1")) {
    return;
  }
  const char* sign = "probabilities-off";
  for (arma::uvec order{0, 1, 2}; std::next_permutation(order.begin(), order.end());) {
    if (mean_gap(found.cols(order), truth) <= kLimit) sign = "levels-in-other-order";
  }
  run.check(best, sign, "the mean error of the probabilities");
}

// BEHAVE-PROBABILITY: an input of three values, so the best probabilities are their rows' shares.
void exact_shares(ExperimentRun& run) {
  const arma::vec values{-1, 0, 1};
  arma::vec shares{0.15, 0.35, 0.75};
  arma::vec level(60, arma::fill::ones);
  for (arma::uword value = 0; value < 3; ++value) {
    shares[value] += 0.05 * static_cast<double>(run.draws.index(2));
    level.subvec(20 * value, arma::size(std::lround(20 * shares[value]), 1)).zeros();
  }
  Sheet sheet = validated_on_itself({arma::repelem(values, 20, 1), level, nodes(2)});
  sheet.response_levels = {{0, {"no", "ok"}}};
  const auto miss = [&](const arma::mat& own) { return gap_between(own.col(0), shares); };
  run.check(run.best_fit(sheet, values, 2, at_most(0.02), miss), "shares-off",
            "the distance of a probability from its rows' share");
}

void base_rate_with(ExperimentRun& run, const Json& options, const char* sign) {
  const arma::vec x = run.inputs(600, 1);
  const arma::vec y = run.levels(probabilities_of(0.7 * x - 2.4));
  const double rate = 1 - arma::mean(y);
  const auto miss = [&](const arma::mat& own) { return std::abs(arma::mean(own.col(0)) - rate); };
  const Finding best = run.best_fit({x, y, options, {}, {{0, {"no", "ok"}}}},
                                    arma::linspace(-2, 2, 41), 2, at_most(0.08), miss);
  const bool swapped = miss(arma::fliplr(best.predictions)) <= best.bound.limit;
  run.check(best, swapped ? "levels-in-other-order" : sign,
            fmt::format("the distance of the mean probability from the base rate, {:.2f},", rate));
}

// BEHAVE-PROBABILITY
void base_rate(ExperimentRun& run) { base_rate_with(run, nodes(2), "base-rate"); }

// BEHAVE-BOOST
void boosted_base_rate(ExperimentRun& run) {
  Json options = nodes(1);
  options["boosting"] = {{"limit", 3}, {"rate", 0.5}};
  base_rate_with(run, options, "boosted-base-rate");
}

// How far the predictions lie above the line that six rows in seven follow. The seventh is far
// above it, which lifts the mean by 1 and the median hardly at all.
Finding lift_by_outliers(ExperimentRun& run, const std::set<arma::uword>& robust, Bound bound) {
  const arma::vec x = run.inputs(420, 1);
  arma::vec y = x + run.noise(420, 0.2);
  for (arma::uword row = 0; row < y.n_elem; row += 7) y[row] += 7;
  const arma::vec line = arma::linspace(-2, 2, 41);
  return run.best_fit({x, y, nodes(1), {}, {}, robust}, line, 2, bound,
                      [](const arma::mat& own) { return arma::mean(own.col(0)); });
}

// BEHAVE-MEAN
void least_squares(ExperimentRun& run) {
  run.check(lift_by_outliers(run, {}, at_least(0.5)), "follows-the-median",
            "the lift by outliers, which is 1 for a mean and 0 for a median,");
  const arma::vec x = run.inputs(240, 1);
  const arma::vec fresh = arma::linspace(-1.5, 1.5, 31);
  const auto miss = [&](const arma::mat& own) { return mean_gap(own, fresh + 1); };
  run.check(run.best_fit({x, x + 1 + run.noise(240, 0.1)}, fresh, 2, at_most(0.1), miss),
            "line-off", "the mean error on a plain line");
}

// BEHAVE-ROBUST
void robust_fit(ExperimentRun& run) {
  run.check(lift_by_outliers(run, {0}, at_most(0.5)), "follows-the-mean",
            "a robust fit's lift by outliers, which is 1 for a mean and 0 for a median,");
}

// BEHAVE-RESPONSES: the second response follows the second input only in rows that lack the first
// response. In the others that input is 0.
void partly_missing(ExperimentRun& run) {
  arma::mat x = run.inputs(240, 2);
  const arma::uvec complete = arma::regspace<arma::uvec>(0, 2, 238);
  arma::mat y = x + run.noise(240, 0.4, 2);
  for (const arma::uword row : complete) {
    y(row, 1) -= x(row, 1);
    x(row, 1) = 0;
    y(row + 1, 0) = kMissing;
  }
  const arma::mat fresh = run.inputs(60, 2);
  const auto r2 = [&](const arma::mat& own) { return r2_against(fresh.col(1), own.col(1)); };
  run.check(run.best_fit({x, y, nodes(4)}, fresh, 3, at_least(0.7), r2), "partial-rows-unused",
            "r² of a response that shows its pattern only where another is missing");
}

// Each of the reported numbers that the harness can work out from the predictions.
void compare_measures(ExperimentRun& run, const Field& reported, const Measures& own,
                      const char* set) {
  const Json due = measures_json(own);
  // A probability that has rounded to 0 hides its log odds, and makes the likelihood here infinite.
  const auto differs = [&](const char* key) {
    return reported.has(key) && due.value(key, Json()).is_number() &&
           !(std::abs(reported[key].likelihood() - due[key].get<double>()) <=
             1e-3 * (1 + std::abs(due[key].get<double>())));
  };
  // The errors come before what is made from them, so the first that differs is the most telling.
  for (const std::string key : {"n", "mad", "sse", "misclassification", "rmse", "nll", "null_nll",
                                "generalized_r2", "entropy_r2"}) {
    if (!differs(key.c_str())) continue;
    const char* sign = "reported-errors";
    if (key == "rmse") sign = "reported-rmse";
    if (key == "nll") sign = "reported-likelihood";
    if (key == "null_nll" || key.ends_with("r2")) sign = "reported-r2";
    run.expect(false, sign,
               fmt::format("the reported {} {} is not that of the predictions", set, key), due[key],
               reported[key.c_str()].json());
    return;
  }
}

void measures_with(ExperimentRun& run, Sheet sheet, const Response& response) {
  const Labels turn{"training", "validation", "training", "test"};
  sheet.options = sets_in_turn(sheet.x.n_rows, turn);
  const arma::mat found = run.fit(sheet, sheet.x);
  if (!run.result().contains("measures")) return;
  if (response.type == Type::categorical && !are_probabilities(run, found)) return;
  const std::vector<Field> responses = Field(run.result())["measures"].items();
  require(responses.size() == 1, Fault::shape_mismatch,
          "measures needs an entry for each response");
  for (const char* set : {"training", "validation", "test"}) {
    if (!responses[0].has(set)) continue;
    arma::vec counted(sheet.x.n_rows);
    for (arma::uword row = 0; row < counted.n_elem; ++row) {
      counted[row] = turn[row % turn.size()] == set ? 1 : 0;
    }
    compare_measures(run, responses[0][set], measures_of(response, sheet.y, found, counted), set);
  }
}

// BEHAVE-MEASURES: the test rows lie higher than the others, so a null model from the training rows
// would show.
void reported_measures(ExperimentRun& run) {
  const arma::mat x = run.inputs(120, 2);
  arma::vec y = x.col(0) + run.noise(120, 1);
  y(arma::regspace<arma::uvec>(3, 4, 119)) += 1;
  measures_with(run, {x, y}, {});
  const arma::vec level = run.levels(three_probabilities(x / 2));
  measures_with(run, {x, level, {}, {}, {{0, three_levels()}}},
                {"y1", Type::categorical, false, three_levels()});
}

}  // namespace

Experiments response_experiments() {
  return {{"probabilities", probabilities},   {"exact-shares", exact_shares},
          {"base-rate", base_rate},           {"boosted-base-rate", boosted_base_rate},
          {"least-squares", least_squares},   {"robust", robust_fit},
          {"partly-missing", partly_missing}, {"measures", reported_measures}};
}

}  // namespace neuralspec::behaviour
