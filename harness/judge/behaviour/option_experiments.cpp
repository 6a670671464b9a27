// Experiments on known optima and on JMP Pro's options.
#include "neuralspec/formulas/probability.hpp"
#include "neuralspec/harness/judge/behaviour/experiment_run.hpp"

namespace neuralspec::behaviour {
namespace {

double rms_gap(const arma::vec& first, const arma::vec& second) {
  return std::sqrt(arma::mean(arma::square(first - second)));
}

arma::vec nearest_fit(ExperimentRun& run, const Sheet& sheet, const arma::mat& x,
                      const arma::vec& due) {
  return run.best_fit(sheet, x, 2, [&](const arma::mat& own) { return rms_gap(own.col(0), due); })
      .col(0);
}

// By iteratively reweighted least squares.
arma::vec logistic_fit(const arma::mat& x, const arma::vec& happened) {
  arma::vec log_odds = arma::zeros(x.n_rows);
  for (int step = 0; step < 25; ++step) {
    const arma::vec chance = probabilities_of(log_odds).col(0);
    const arma::vec weights = chance % (1 - chance);
    log_odds = linear_fit(x, log_odds + (happened - chance) / weights, weights);
  }
  return probabilities_of(log_odds).col(0);
}

// BEHAVE-OPTIMUM: the inputs are correlated, so a few steps of descent are not enough.
void optima(ExperimentRun& run) {
  arma::mat x = run.inputs(90, 3);
  x.col(1) = x.col(0) + 0.3 * x.col(1);
  const arma::vec score = 2 * (x.col(0) - x.col(1)) + 0.5 * x.col(2);
  const arma::vec y = score + run.noise(90, 0.5);
  const arma::vec line = linear_fit(x, y, arma::ones(90));
  run.at_most(rms_gap(nearest_fit(run, fitted_to_the_end(x, y), x, line), line), 0.04,
              "misses-least-squares", "the distance of linear nodes from the least squares fit");
  const arma::vec level = run.levels(probabilities_of(score));
  Sheet sheet = fitted_to_the_end(x, level);
  sheet.response_levels = {{0, {"no", "ok"}}};
  const arma::vec chance = logistic_fit(x, 1 - level);
  run.at_most(rms_gap(nearest_fit(run, sheet, x, chance), chance), 0.03, "misses-logistic",
              "the distance of linear nodes from the logistic regression");
}

// BEHAVE-FREQUENCY: rows of frequency 4 rise, rows of frequency 1 fall, and rows of frequency 0 lie
// far above both.
void frequencies(ExperimentRun& run) {
  const arma::vec x = run.inputs(90, 1);
  const arma::vec counts = arma::repmat(arma::vec{4, 1, 0}, 30, 1);
  const arma::vec y = x % arma::repmat(arma::vec{1, -1, 0}, 30, 1) +
                      arma::repmat(arma::vec{0, 0, 20}, 30, 1) + run.noise(90, 0.2);
  const Json twice = arma::conv_to<std::vector<double>>::from(arma::repelem(counts, 2, 1));
  const arma::vec due = linear_fit(x, y, counts);
  const arma::vec found =
      nearest_fit(run, fitted_to_the_end(x, y, {{"frequencies", twice}}), x, due);
  constexpr double kLimit = 0.07;
  const char* sign = "frequencies-off";
  for (const auto& [power, name] : {std::pair{0.5, "frequencies-rooted"},
                                    {2.0, "frequencies-squared"},
                                    {0.0, "frequencies-have-no-say"}}) {
    if (rms_gap(found, linear_fit(x, y, arma::pow(counts, power))) <= kLimit) sign = name;
  }
  run.at_most(rms_gap(found, due), kLimit, sign,
              "the distance of linear nodes from the weighted least squares fit");
}

// BEHAVE-MISSING
void missing_value_coding(ExperimentRun& run) {
  arma::mat x = run.inputs(280, 2);
  arma::vec y = x.col(0) + run.noise(280, 0.2);
  for (arma::uword row = 0; row < x.n_rows; ++row) {
    x(row, 1) = row % 5 == 0 ? kMissing : static_cast<double>(row % 2);
    if (row % 4 == 0) y[row] += 3 - std::exchange(x(row, 0), kMissing);
    if (row % 5 == 0) y[row] -= 3;
  }
  // Two rows with all their cells, and each without one of them.
  const arma::mat fresh{{0, 0}, {0, 1}, {kMissing, 0}, {0, kMissing}};
  Json options = nodes(2, "linear");
  options["informative_missing"] = true;
  const auto by_number = [](const arma::mat& own) { return (own[2] - own[0]) / 3; };
  const auto by_level = [](const arma::mat& own) {
    return (std::min(own[0], own[1]) - own[3]) / 3;
  };
  const arma::mat found =
      run.best_fit({x, y, options, {{1, {"east", "west"}}}}, fresh, 2,
                   [&](const arma::mat& own) { return -std::min(by_number(own), by_level(own)); });
  if (!run.expect(found.is_finite(), "missing-cell-not-scored",
                  "with missing-value coding, a new row that lacks a cell has a prediction")) {
    return;
  }
  run.at_least(by_number(found), 0.5, "missing-number-says-nothing",
               "the share learnt of the effect of a number's being missing");
  run.at_least(by_level(found), 0.5, "missing-level-says-nothing",
               "the share learnt of the effect of a level's being missing");
}

// BEHAVE-TRANSFORM: the response is the input's normal score, so with the transform a linear node
// is enough.
void transforms(ExperimentRun& run) {
  const arma::vec score = run.noise(360, 1);
  const arma::vec truth = arma::linspace(-1.5, 1.5, 41);
  Json options = nodes(1, "linear");
  options["transform_covariates"] = true;
  const auto fault = [&](const arma::mat& own) { return -r2_against(truth, own); };
  const arma::vec fresh = arma::exp(1.5 * truth);
  const arma::vec found =
      run.best_fit({arma::exp(1.5 * score), score + run.noise(360, 0.2), options}, fresh, 2, fault);
  run.at_least(-fault(found), 0.8,
               bend_of(fresh, found) < 1e-3 ? "transform-has-no-say" : "transform-off",
               "r² of a linear node on the logarithm of a lognormal input");
}

// BEHAVE-BOOST
void boosting_adds_nodes(ExperimentRun& run) {
  const arma::vec x = run.inputs(180, 1);
  const arma::vec y = arma::tanh(4 * x + 3) - 0.6 * arma::tanh(4 * x - 3);
  Json options = nodes(1);
  options["boosting"] = {{"limit", 4}, {"rate", 0.8}};
  const auto fault = [](const arma::mat& own) { return -distance_from_one_tanh(own); };
  const Sheet sheet{x, y + run.noise(180, 0.05), options};
  run.at_least(-fault(run.best_fit(sheet, arma::linspace(-2, 2, 41), 7, fault)), 1e-4,
               "boosting-adds-nothing",
               "the distance of four boosted nodes from one tanh curve, at most of 7 seeds,");
}

// BEHAVE-BOOST: each stage of one node adds one dimension, so two reach 0.5 of four responses.
void boosting_goes_on(ExperimentRun& run) {
  const arma::mat x = run.inputs(210, 4);
  const arma::mat fresh = run.inputs(100, 4);
  Json options = nodes(1);
  options["boosting"] = {{"limit", 6}, {"rate", 0.9}};
  const auto unexplained = [&](const arma::mat& own) {
    return arma::accu(arma::square(own - fresh)) / arma::accu(arma::square(fresh));
  };
  const Sheet sheet{x, x + run.noise(210, 0.5, 4), options};
  run.at_least(1 - unexplained(run.best_fit(sheet, fresh, 3, unexplained)), 0.65, "too-few-stages",
               "r² of six stages of one node on four responses, at best of 3 seeds,");
}

// BEHAVE-BOOST: each stage fits what is left exactly, and the last is not scaled, so the sum is the
// least squares fit. With the last scaled it would be 0.66 of that, and with no offsets 1.6 times
// it.
void boosting_adds_up(ExperimentRun& run) {
  const arma::mat x = run.inputs(60, 2);
  const arma::vec y = x.col(0) - x.col(1) + run.noise(60, 0.5);
  const arma::vec line = linear_fit(x, y, arma::ones(60));
  const Sheet sheet = fitted_to_the_end(x, y, {{"boosting", {{"limit", 3}, {"rate", 0.3}}}});
  const double share = share_of(line, nearest_fit(run, sheet, x, line));
  run.at_least(share, 0.95, "boosted-sum-short", "boosted linear nodes' share of the best slope");
  run.at_most(share, 1.05, "boosted-sum-long", "boosted linear nodes' share of the best slope");
}

}  // namespace

Experiments option_experiments() {
  return {{"optima", optima},
          {"frequencies", frequencies},
          {"missing-value-coding", missing_value_coding},
          {"transforms", transforms},
          {"boosting-adds-nodes", boosting_adds_nodes},
          {"boosting-goes-on", boosting_goes_on},
          {"boosting-adds-up", boosting_adds_up}};
}

}  // namespace neuralspec::behaviour
