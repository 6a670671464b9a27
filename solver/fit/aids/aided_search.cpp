// The aided search makes the steps of plain_fit.cpp, with six changes:
//
//   - It starts from the best linear model, and keeps that unless it is beaten (linear_start.hpp).
//   - The run at lambda = 0 is cut short, if penalised trials will follow.
//   - A run ends once the training rows' classes are separated.
//   - Scouts, which are short runs from steep weights, look for a better start (scouts.hpp).
//   - With several responses or no penalty, a rehearsal of the whole search finds the start.
//   - After that, no run may give up one response for another (several_responses.hpp).
#include "neuralspec/fit/aids/aided_search.hpp"

#include <algorithm>
#include <cmath>

#include "neuralspec/fit/aids/linear_start.hpp"
#include "neuralspec/fit/aids/scouts.hpp"
#include "neuralspec/fit/aids/several_responses.hpp"

namespace neuralspec {
namespace {

// Before a line search, an unpenalised run is only a start. Left longer it overfits, and then wins
// on a small validation set by chance.
constexpr long kShortPatience = 2;

// The difference of two nearly equal inputs takes huge weights, which the usual first lambda would
// crush. So that lambda is lowered until the linear start's weights cost no more than this.
constexpr double kMostFirstPenalty = 10;

// Once the classes are separated, going on only makes the probabilities extreme, which a small
// validation set rewards and new rows punish. A penalty keeps the loss from 0, so a penalised fit
// takes one below 3 as the sign.
void stop_when_separated(Descent& descent) {
  descent.separated = descent.objective.penalty == Penalty::none ? kProvenSeparated : 3;
}

// Runs also take their start as an iterate, so that they keep nothing worse.
Aids with_start_counted(const Aids& aids) {
  return [aids](Descent& descent) {
    aids(descent);
    descent.start_counts = true;
  };
}

// The lambda at which the rise usually begins, or 0 if there is no penalty.
double usual_lambda(const Fitting& fitting) {
  return fitting.options.penalty == Penalty::none ? 0 : fitting.row_worth(Set::training);
}

// As plain_search(), with a short first run.
void search_from(Trials& trials, const Position& start, double first_lambda) {
  const Fitting& fitting = trials.tour.fitting;
  const bool penalised = fitting.options.penalty != Penalty::none;
  const bool short_run = penalised && fitting.options.aids.short_first_run;
  const Outcome unpenalised =
      try_penalty(trials, 0, start, short_run ? kShortPatience : usual_patience(fitting));
  if (penalised) search_lambda(trials, first_lambda, unpenalised);
}

// Searches again if the scouts find a clearly better start.
void search_from_scouts(Trials& trials, Search& search) {
  const Fitting& fitting = trials.tour.fitting;
  if (!fitting.options.aids.scouts) return;
  const std::optional<Outcome> better = better_start(trials, search.scouts);
  if (!better) return;
  if (fitting.options.penalty == Penalty::none) {
    try_penalty(trials, 0, better->kept, usual_patience(fitting));
  } else {
    search_lambda(trials, better->lambda, *better);
  }
}

// Validation rows that repeat the training rows ask for the optimum itself, so nothing is held back
// from it.
bool repeats_training(const Outcome& outcome) {
  const auto [training, validation] = outcome.likelihoods;
  return std::abs(training - validation) <= 1e-9 * std::abs(training);
}

// Makes scouts of the trials so far, which then no longer take part in the choice.
void set_aside(Trials& trials, std::vector<Trial>& scouts) {
  const std::size_t first = scouts.size();
  for (Trial& trial : trials.traced) {
    if (trial.origin.kind == Origin::Kind::trial) {
      trial.origin = {Origin::Kind::scout, first + trial.origin.index.value()};
    }
    scouts.push_back(std::move(trial));
  }
  trials.traced.clear();
  trials.likelihoods.clear();
}

// The best of hundreds of iterates beats the linear model on the validation rows by luck alone, and
// then loses on new rows. So under the ridge's own penalty it needs a lead, or else the only trials
// are that model itself. Any other search that has not done as well runs once more from there.
void hold_to_linear_model(Trials& trials, Search& search, const Position& linear, double lambda) {
  const Fitting& fitting = trials.tour.fitting;
  const Aids standing_still = [aids = trials.aids](Descent& descent) {
    aids(descent);
    descent.most_evaluations = 1;
  };
  Trials measuring{trials.tour, search.scouts, Origin::Kind::scout, standing_still};
  const Outcome measured = try_penalty(measuring, lambda, linear, kShortPatience);
  const bool needs_lead = !repeats_training(measured) &&
                          fitting.options.penalty == Penalty::squared &&
                          !fitting.options.boosting && trials.traced_as == Origin::Kind::trial;
  const double lead = needs_lead ? kClearLead * fitting.row_worth(Set::validation) : 0;
  if (!improves(measured.likelihoods.validation, trials.best.likelihoods.validation + lead)) return;
  if (needs_lead) {
    set_aside(trials, search.scouts);
    trials.aids = standing_still;
    try_penalty(trials, 0, measured.kept, kShortPatience);
  } else {
    trials.aids = with_start_counted(trials.aids);
  }
  try_penalty(trials, lambda, linear, kShortPatience);
}

// Further tours are meant to start elsewhere. But with more design elements than training rows, a
// random start could win only by luck.
bool tries_linear_start(const Tour& tour) {
  const Fold& fold = tour.fitting.folds[0];
  const bool wide = static_cast<double>(fold.scaling.scales.n_elem) >= fold.training.individuals;
  return tour.fitting.options.aids.linear_start && (tour.number == 0 || wide);
}

// Searches from the linear start, unless a short run from the random one clearly does better. Gives
// the lambda at which the rise began.
double search_from_all_starts(Trials& trials, Search& search) {
  const Fitting& fitting = trials.tour.fitting;
  const Position random = random_start(trials.tour);
  double lambda = usual_lambda(fitting);
  if (!tries_linear_start(trials.tour)) {
    search_from(trials, random, lambda);
    search_from_scouts(trials, search);
    return lambda;
  }
  const LinearStarts linear = linear_starts(fitting, random);
  Trials starts{trials.tour, search.scouts, Origin::Kind::scout, trials.aids};
  const Outcome from_random = try_penalty(starts, 0, random, kShortPatience);
  const Outcome from_linear = try_penalty(starts, 0, linear.bent, kShortPatience);
  const bool at_random = clearly_leads(from_random, from_linear, fitting);
  if (!at_random) lambda *= std::min(1.0, kMostFirstPenalty / linear.squared_weights);
  search_from(trials, at_random ? from_random.kept : from_linear.kept, lambda);
  search_from_scouts(trials, search);
  hold_to_linear_model(trials, search, linear.straight, lambda);
  return lambda;
}

// A rehearsal is a whole search that only looks for the start of the real one, so it is traced as
// scouts. Several responses have one, under equal weights. A fit with no penalty has one because
// its only trial must already have the best start.
void search_after_rehearsal(Trials& trials, Search& search) {
  const Fitting& fitting = trials.tour.fitting;
  const bool several = fitting.folds[0].responses.size() > 1;
  Trials rehearsal{trials.tour, search.scouts, Origin::Kind::scout,
                   several ? with_equal_weights(trials.aids) : trials.aids};
  const double lambda = search_from_all_starts(rehearsal, search);
  if (!usable(rehearsal.best.likelihoods.validation)) {
    return search_from(trials, random_start(trials.tour), lambda);
  }
  trials.aids = with_start_counted(trials.aids);
  if (several && fitting.options.aids.guards_responses && !repeats_training(rehearsal.best)) {
    trials.aids = with_responses_guarded(trials.aids, rehearsal.best);
  }
  search_from(trials, rehearsal.best.kept, lambda);
}

}  // namespace

Outcome aided_search(const Tour& tour, Search& search) {
  const FitOptions& options = tour.fitting.options;
  const bool penalised = options.penalty != Penalty::none;
  const bool several = tour.fitting.folds[0].responses.size() > 1;
  Trials trials{tour, search.trials};
  if (options.aids.stops_when_separated) trials.aids = stop_when_separated;
  if (!penalised || (several && options.aids.rehearsal)) {
    search_after_rehearsal(trials, search);
  } else {
    search_from_all_starts(trials, search);
  }
  return trials.best;
}

}  // namespace neuralspec
