// Experiments that are made again on a categorical response, since a program often fits classes
// with code of their own.
#include "neuralspec/formulas/probability.hpp"
#include "neuralspec/harness/judge/behaviour/experiment_run.hpp"

namespace neuralspec::behaviour {
namespace {

// The first level is that of the rows whose score is above 0.
Sheet classes_of(const arma::mat& x, const arma::vec& scores, const Json& options) {
  return {x, 0.5 - arma::sign(scores) / 2, options, {}, {{0, {"no", "ok"}}}};
}

// How far the first level is the likelier, from -1 to 1.
arma::vec lead_of(const arma::mat& probabilities) { return 2 * probabilities.col(0) - 1; }

// BEHAVE-NODES: the first level is the likelier in the middle of the range only.
void classifier_nodes(ExperimentRun& run) {
  const arma::vec x = run.inputs(360, 1);
  const arma::vec bump = arma::tanh(4 * x + 4) - 0.8 * arma::tanh(4 * x - 3) - 0.9;
  Sheet sheet = classes_of(x, bump + run.noise(360, 0.7), nodes(1));
  const arma::vec line = arma::linspace(-2, 2, 41);
  run.at_most(turn_of(run.fit(sheet, line).col(0)), 0.05, "one-node-turns",
              "one tanh node is monotone, yet the distance that a probability turns back");
  sheet.options = nodes(5);
  const auto fault = [](const arma::mat& own) { return -turn_of(own.col(0)); };
  run.at_least(-fault(run.best_fit(sheet, line, 4, fault)), 0.2, "classifier-does-not-turn",
               "how far five nodes follow a probability back down, at best of 4 seeds,");
}

// BEHAVE-BOOST: two log odds that read one node lie on a line.
void classifier_boosting(ExperimentRun& run) {
  const arma::mat x = run.inputs(300, 2);
  Json options = nodes(1);
  options["boosting"] = {{"limit", 3}, {"rate", 0.8}};
  const Sheet sheet{x, run.levels(probabilities_of(2 * x)), options, {}, {{0, {"a", "b", "c"}}}};
  const auto fault = [](const arma::mat& own) {
    const arma::mat logs = arma::log(arma::clamp(own, 1e-300, 1));
    return -distance_from_line(logs.head_cols(2).eval().each_col() - logs.col(2));
  };
  run.at_least(-fault(run.best_fit(sheet, run.inputs(60, 2) / 2, 3, fault)), 0.01,
               "boosting-adds-nothing",
               "the distance of a boosted node's two log odds from a line, at most of 3 seeds,");
}

// BEHAVE-VALIDATION
void classifier_validation(ExperimentRun& run) {
  const arma::mat x = mirrored_inputs(run);
  arma::vec scores = x.col(0) + arma::repmat(run.noise(180, 1), 2, 1);
  const arma::vec pattern = hidden_pattern(x);
  for (arma::uword row = 0; row < x.n_rows; ++row)
    scores[row] += row % 3 > 0 ? 4 * pattern[row] : 0;
  arma::mat fresh = run.inputs(100, 9);
  fresh.col(0).zeros();
  const auto share = [&](const arma::mat& own) {
    return share_of(hidden_pattern(fresh), lead_of(own));
  };
  const Sheet sheet =
      classes_of(x, scores, sets_in_turn(x.n_rows, {"training", "validation", "validation"}));
  run.at_most(share(run.best_fit(sheet, fresh, 5, share)), 0.25, "validation-learnt",
              "the slope on classes that only validation rows have, lowest of 5 seeds,");
}

// A fit that reproduces random classes is sure of nearly every new row.
void resists_random_classes(ExperimentRun& run, const Json& validation, const char* sign) {
  Json options = nodes(6);
  options["validation"] = validation;
  const arma::mat x = run.inputs(90, 8);
  const Sheet sheet = classes_of(x, run.noise(90, 1), options);
  const auto sureness = [](const arma::mat& own) { return arma::mean(arma::square(lead_of(own))); };
  run.at_most(sureness(run.best_fit(sheet, run.inputs(100, 8), 5, sureness)), 0.65, sign,
              "the mean of (2p - 1)² for random classes, lowest of 5 seeds,");
}

// BEHAVE-HOLDBACK
void classifier_holdback(ExperimentRun& run) {
  resists_random_classes(run, {{"holdback", 0.5}}, "holdback-chases-noise");
}

// BEHAVE-KFOLD
void classifier_folds(ExperimentRun& run) {
  resists_random_classes(run, {{"kfold", 3}}, "kfold-chases-noise");
}

// BEHAVE-ROWS: the levels are equally common, and five rows in seven lack one.
void missing_labels(ExperimentRun& run) {
  const arma::mat x = run.inputs(420, 2);
  Sheet sheet = classes_of(x, x.col(0) / 2 + run.noise(420, 1), nodes(1));
  for (arma::uword row = 0; row < x.n_rows; ++row) {
    sheet.x(row, 1) = row % 20 == 1 ? kMissing : static_cast<double>(row % 2);
    if (row % 7 > 1) sheet.y[row] = kMissing;
  }
  sheet.input_levels = {{1, {"east", "west"}}};
  const arma::mat fresh{{-1, 0}, {-1, 1}, {1, 0}, {1, 1}, {0, kMissing}};
  const auto pull = [](const arma::mat& own) {
    return std::abs(arma::mean(own.col(0).head(4)) - 0.5);
  };
  const arma::mat found = run.best_fit(sheet, fresh, 2, pull);
  run.at_most(pull(found), 0.25, "missing-class-used",
              "the pull on the probabilities of rows that lack their class");
  run.expect(std::isnan(found(4, 0)), "incomplete-row-scored",
             "a new row that lacks a level has no prediction", {}, number_json(found(4, 0)));
}

// BEHAVE-FREQUENCY: each of two values has both levels in equally many rows, of unequal frequency.
void classifier_frequencies(ExperimentRun& run) {
  const auto most = static_cast<double>(4 + run.draws.index(3));
  const arma::vec counts = arma::repmat(arma::vec{most, 1, 1, 3}, 10, 1);
  const Json twice = arma::conv_to<std::vector<double>>::from(arma::repelem(counts, 2, 1));
  Sheet sheet = fitted_to_the_end(arma::repmat(arma::vec{-1, -1, 1, 1}, 10, 1),
                                  arma::repmat(arma::vec{0, 1}, 20, 1), {{"frequencies", twice}});
  sheet.response_levels = {{0, {"no", "ok"}}};
  const arma::vec shares{counts[0] / (counts[0] + 1), 0.25};
  const auto miss = [&](const arma::mat& own) { return gap_between(own.col(0), shares); };
  const arma::mat found = run.best_fit(sheet, arma::vec{-1, 1}, 2, miss);
  run.at_most(miss(found), 0.03,
              arma::abs(found - 0.5).max() <= 0.03 ? "frequencies-have-no-say" : "frequencies-off",
              "the distance of a probability from its level's share of the frequencies");
}

}  // namespace

Experiments classifier_experiments() {
  return {{"classifier-nodes", classifier_nodes},
          {"classifier-boosting", classifier_boosting},
          {"classifier-validation", classifier_validation},
          {"classifier-holdback", classifier_holdback},
          {"classifier-folds", classifier_folds},
          {"missing-labels", missing_labels},
          {"classifier-frequencies", classifier_frequencies}};
}

}  // namespace neuralspec::behaviour
