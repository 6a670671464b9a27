// The aided search makes the steps of plain_fit.cpp, with six changes:
//
//   - The run at lambda = 0 is cut short, if penalised trials will follow.
//   - The rise of lambda goes on across values that are still too small to matter.
//   - A run ends once the training rows' classes are separated.
//   - Scouts, which are short runs from steep weights, look for a better start (scouts.hpp).
//   - With several responses or no penalty, a rehearsal of the whole search finds the start.
//   - After that, no run may give up one response for another (several_responses.hpp).
#include "neuralspec/fit/aids/aided_search.hpp"

#include "neuralspec/fit/aids/scouts.hpp"
#include "neuralspec/fit/aids/several_responses.hpp"

namespace neuralspec {
namespace {

// Before a line search, the unpenalised run is only a start. Left longer it overfits, and then wins
// on a small validation set by chance.
constexpr long kUnpenalisedPatience = 2;

// A trial that gains nothing has done harm only if the penalty held its training likelihood back.
// Otherwise lambda is still too small to matter, and the search is on a plateau.
bool on_plateau(const Outcome& trial, const Likelihoods& best) {
  return improves(trial.last_training, best.training);
}

// Once the classes are separated, going on only makes the probabilities extreme, which a small
// validation set rewards and new rows punish. A penalty keeps the loss from 0, so a penalised fit
// takes one below 3 as the sign.
void stop_when_separated(Descent& descent) {
  descent.separated = descent.objective.penalty == Penalty::none ? kProvenSeparated : 3;
}

Aids aids_of_every_trial(const SearchAids& wanted) {
  Aids aids;
  if (wanted.stops_when_separated) aids.adjust = stop_when_separated;
  if (wanted.crosses_plateaus) aids.excuses = on_plateau;
  return aids;
}

// As plain_search(), with a short first run.
void search_from(Trials& trials, const Position& start) {
  const Fitting& fitting = trials.tour.fitting;
  const bool penalised = fitting.options.penalty != Penalty::none;
  const bool short_run = penalised && fitting.options.aids.short_first_run;
  const Outcome unpenalised = try_penalty(
      trials, 0, start, short_run ? kUnpenalisedPatience : usual_patience(fitting.folds));
  if (penalised) search_lambda(trials, fitting.row_worth(Set::training), unpenalised);
}

// Searches again if the scouts find a clearly better start.
void search_from_scouts(Trials& trials, Search& search) {
  const Fitting& fitting = trials.tour.fitting;
  if (!fitting.options.aids.scouts) return;
  const std::optional<Outcome> better = better_start(trials, search.scouts);
  if (!better) return;
  if (fitting.options.penalty == Penalty::none) {
    try_penalty(trials, 0, better->kept, usual_patience(fitting.folds));
  } else {
    search_lambda(trials, better->lambda, *better);
  }
}

// A rehearsal is a whole search that only looks for the start of the real one, so it is traced as
// scouts. Several responses have one, under equal weights. A fit with no penalty has one because
// its only trial must already have the best start.
Position rehearsed_start(Trials& trials, Search& search, const Position& random) {
  const Fitting& fitting = trials.tour.fitting;
  const bool several = fitting.folds[0].responses.size() > 1;
  Trials rehearsal{trials.tour, search.scouts, Origin::Kind::scout,
                   several ? with_equal_weights(trials.aids) : trials.aids};
  search_from(rehearsal, random);
  search_from_scouts(rehearsal, search);
  if (!usable(rehearsal.best.likelihoods.validation)) return random;
  if (several && fitting.options.aids.guards_responses) {
    trials.aids = with_responses_guarded(trials.aids, rehearsal.best);
  }
  return rehearsal.best.kept;
}

}  // namespace

Outcome aided_search(const Tour& tour, Search& search) {
  const FitOptions& options = tour.fitting.options;
  const bool penalised = options.penalty != Penalty::none;
  const bool several = tour.fitting.folds[0].responses.size() > 1;
  Trials trials{tour, search.trials, Origin::Kind::trial, aids_of_every_trial(options.aids)};
  if (options.aids.rehearsal && (several || !penalised)) {
    search_from(trials, rehearsed_start(trials, search, random_start(tour)));
  } else {
    search_from(trials, random_start(tour));
    if (penalised) search_from_scouts(trials, search);
  }
  return trials.best;
}

}  // namespace neuralspec
