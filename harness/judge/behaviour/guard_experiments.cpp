// Experiments on one guard against overfitting, where the other cannot stand in for it.
#include "neuralspec/formulas/probability.hpp"
#include "neuralspec/harness/judge/behaviour/experiment_run.hpp"

namespace neuralspec::behaviour {
namespace {

// The two inputs nearly agree, and the decoy is what parts them. A descent learns it late.
arma::mat with_decoy(const arma::mat& scores) {
  return arma::join_rows(scores.col(0), scores.col(0) + 0.15 * scores.col(1));
}

// BEHAVE-STOPPING: the training rows follow the decoy, and by their own likelihood the validation
// rows are against it. A penalty is no help, since larger output weights make up for it.
void stops_early(ExperimentRun& run) {
  const Field response = run.data()["responses"].items().at(0);
  // Half of the folds are for the pattern, so any three have a third of their slope.
  const bool folded = run.data().has("folds");
  const bool classes = response.has("levels");
  const arma::vec slopes(run.data()["slopes"].list(&Field::number));
  const auto rows_with = [&](const arma::vec& own_slopes) {
    const arma::mat scores = arma::repelem(run.inputs(classes ? 120 : 40, 2), own_slopes.n_elem, 1);
    Sheet sheet{with_decoy(scores), run.noise(scores.n_rows, 0.3), run.options()};
    sheet.y += scores.col(0) +
               scores.col(1) % arma::repmat(own_slopes, scores.n_rows / own_slopes.n_elem, 1);
    if (response.flag("robust")) sheet.robust = {0};
    if (classes) {
      sheet.y = run.levels(probabilities_of(sheet.y));
      sheet.response_levels[0] = {"no", "ok"};
    }
    return sheet;
  };
  const arma::mat fresh{{0, -1}, {0, 1}};
  const auto attempt = [&](long seed) {
    Sheet training = rows_with({folded ? 3.0 : 1.0});
    Sheet validation = rows_with(slopes);
    if (run.data().has("frequencies")) {
      const arma::vec counts(run.data()["frequencies"].list(&Field::number));
      training.frequencies.ones(training.x.n_rows);
      validation.frequencies = arma::repmat(counts, training.x.n_rows, 1);
    }
    Sheet sheet = validated_on(training, validation);
    if (folded) {
      std::vector<arma::uword> folds(sheet.x.n_rows);
      for (arma::uword row = 0; row < folds.size(); ++row) folds[row] = 4 * row / folds.size();
      sheet.options["validation"] = {{"folds", folds}};
    }
    const arma::mat found = run.fit(sheet, with_decoy(fresh), seed);
    const arma::mat ends = classes ? log_odds_of(arma::clamp(found, 1e-9, 1)) : found;
    const double share = (ends[1] - ends[0]) / 2;
    return Reading{folded ? std::abs(share) : share};
  };
  run.check(run.best_table(attempt), run.checks()["sign"].text(),
            "the share learnt of a late pattern that the validation rows are against");
}

// BEHAVE-PENALTY: the training rows have two values of the input, and so say nothing of the curve
// through them. The penalty straightens it, if it is on the hidden weights and on no output weight.
void straightens(ExperimentRun& run) {
  const arma::vec fresh = arma::linspace(-8, 8, 17);
  const auto attempt = [&](long seed) {
    const arma::vec ends = arma::repmat(arma::vec{-1, -1, 1, 1}, 5, 1);
    const arma::vec scatter = run.draws.uniform(0.2, 0.4) * arma::repmat(arma::vec{-1, 1}, 10, 1);
    const Sheet sheet =
        validated_on({ends, ends + scatter, run.options()}, {fresh, fresh + run.noise(17, 0.05)});
    return Reading{1 - r2_against(fresh, run.fit(sheet, fresh, seed))};
  };
  run.check(
      run.best_table(attempt), "curve-not-straightened",
      "the unexplained share of a line that small hidden weights and large output weights follow");
}

}  // namespace

Experiments guard_experiments() {
  return {{"stops-early", stops_early}, {"straightens", straightens}};
}

}  // namespace neuralspec::behaviour
