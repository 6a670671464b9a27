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
  run.check(turn_of(run.fit(sheet, line).col(0)), at_most(0.05), "one-node-turns",
            "one tanh node is monotone, yet the distance that a probability turns back");
  sheet.options = nodes(5);
  const auto turn = [](const arma::mat& own) { return turn_of(own.col(0)); };
  const Finding best = run.best_fit(sheet, line, 4, at_least(0.2), turn);
  const arma::vec log_odds = log_odds_of(arma::clamp(best.predictions, 1e-9, 1));
  const bool affine = bend_of(line, log_odds) < 1e-3 * arma::range(log_odds);
  run.check(best, affine ? "classifier-affine" : "classifier-does-not-turn",
            "how far five nodes follow a probability back down");
}

// BEHAVE-BOOST: two log odds that read one node lie on a line.
void classifier_boosting(ExperimentRun& run) {
  const arma::mat x = run.inputs(300, 2);
  Json options = nodes(1);
  options["boosting"] = {{"limit", 3}, {"rate", 0.8}};
  const Sheet sheet{x, run.levels(probabilities_of(2 * x)), options, {}, {{0, {"a", "b", "c"}}}};
  const auto off_line = [](const arma::mat& own) {
    const arma::mat logs = arma::log(arma::clamp(own, 1e-300, 1));
    return distance_from_line(logs.head_cols(2).eval().each_col() - logs.col(2));
  };
  run.check(run.best_fit(sheet, run.inputs(60, 2) / 2, 3, at_least(0.01), off_line),
            "boosting-adds-nothing", "the distance of a boosted node's two log odds from a line");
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
  run.check(run.best_fit(sheet, fresh, 5, at_most(0.25), share), "validation-learnt",
            "the slope on classes that only validation rows have");
}

// A fit that reproduces random classes is sure of nearly every new row.
void resists_random_classes(ExperimentRun& run, const Json& validation, const char* sign) {
  Json options = nodes(6);
  options["validation"] = validation;
  const arma::mat x = run.inputs(90, 8);
  const Sheet sheet = classes_of(x, run.noise(90, 1), options);
  const auto sureness = [](const arma::mat& own) { return arma::mean(arma::square(lead_of(own))); };
  run.check(run.best_fit(sheet, run.inputs(100, 8), 5, at_most(0.65), sureness), sign,
            "the mean of (2p - 1)² for random classes");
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
  const Finding best = run.best_fit(sheet, fresh, 2, at_most(0.25), pull);
  const arma::mat& found = best.predictions;
  run.check(best, "missing-class-used",
            "the pull on the probabilities of rows that lack their class");
  run.expect(std::isnan(found(4, 0)), "incomplete-row-scored",
             "a new row that lacks a level has no prediction", {}, number_json(found(4, 0)));
}

}  // namespace

Experiments classifier_experiments() {
  return {{"classifier-nodes", classifier_nodes},
          {"classifier-boosting", classifier_boosting},
          {"classifier-validation", classifier_validation},
          {"classifier-holdback", classifier_holdback},
          {"classifier-folds", classifier_folds},
          {"missing-labels", missing_labels}};
}

}  // namespace neuralspec::behaviour
