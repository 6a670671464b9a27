#include "neuralspec/fit/search.hpp"

#include "neuralspec/fit/starts.hpp"

namespace neuralspec {
namespace {

// The factors and the three rises were set on 22 tables of 47 to 4,454 rows, over many splits and
// seeds. The mean test score is flat around them.
constexpr double kRisingFactor = 3;
constexpr double kFallingFactor = 5;
constexpr int kRisesWithoutGain = 3;
constexpr int kMostRises = 20;
constexpr int kMostFalls = 4;

// Raises lambda, each trial starting where the last one ended, until it has done harm three times.
// A trial that gains nothing has done harm only if the penalty held its training likelihood back.
// Otherwise lambda is still too small to matter, and the search is on a plateau.
void raise_penalty(Tour& tour, double lambda, Outcome previous) {
  const StageSetting& setting = tour.setting;
  Likelihoods best = previous.likelihoods;
  for (int rise = 0, harmful = 0; rise < kMostRises && harmful < kRisesWithoutGain; ++rise) {
    previous = tour.try_penalty(lambda, previous.kept, setting.patience());
    if (improves(previous.likelihoods.validation, best.validation)) {
      best = previous.likelihoods;
      harmful = 0;
    } else if (!setting.options.aids.crosses_plateaus ||
               !improves(previous.last_training, best.training)) {
      ++harmful;
    }
    lambda *= kRisingFactor;
  }
}

// Lowers lambda, each trial starting from the best so far, for as long as that gains.
void lower_penalty(Tour& tour, double lambda) {
  for (int fall = 0; fall < kMostFalls; ++fall) {
    lambda /= kFallingFactor;
    tour.try_penalty(lambda, tour.best().kept, tour.setting.patience());
    if (tour.best().lambda != lambda) return;
  }
}

// Up from `lambda`; and down from it too, unless a higher one is the best.
void line_search(Tour& tour, double lambda, const Outcome& start) {
  if (tour.setting.options.penalty == Penalty::none) {
    if (start.kept.origin != tour.best().kept.origin) {
      tour.try_penalty(0, start.kept, tour.setting.patience());
    }
    return;
  }
  raise_penalty(tour, lambda, start);
  if (usable(tour.best().likelihoods.validation) && tour.best().lambda <= lambda) {
    lower_penalty(tour, lambda);
  }
}

}  // namespace

void search_penalty(Tour& tour, const Position& start) {
  const Outcome unpenalised = tour.try_penalty(0, start, first_patience(tour));
  line_search(tour, tour.setting.row_worth(&Fold::training), unpenalised);
  if (const std::optional<Outcome> better = better_start(tour)) {
    line_search(tour, better->lambda, *better);
  }
}

StageResult search_stage(const std::vector<Fold>& folds, const std::vector<Parameters>& parameters,
                         const FitOptions& options, std::size_t stage, const Evaluator& evaluator) {
  StageSetting setting{folds, parameters, options, evaluator, stage, {}};
  StageResult result{.stage = {.tours = std::vector<Search>(options.tours)}};
  std::vector<Likelihoods> likelihoods(options.tours);
  std::vector<std::vector<arma::vec>> weights(options.tours);
  // Tours side by side would each need the rows of a fold.
  const ForEach for_each_tour = folds[0].put_away == nullptr ? evaluator.for_each : in_turn;
  for_each_tour(options.tours, [&](std::size_t number) {
    Tour tour(setting, number);
    search_penalty(tour, first_start(tour));
    result.stage.tours[number] = tour.search();
    likelihoods[number] = tour.best().likelihoods;
    weights[number] = tour.best().kept.weights;
  });
  const Choice chosen = best_on_validation(likelihoods);
  if (!chosen) {
    throw Error(Fault::invalid_argument,
                "no iterate had a finite validation likelihood; look for values in the validation "
                "rows, or fixed weights, that are far larger than the training rows' values");
  }
  result.stage.chosen = *chosen;
  result.weights = std::move(weights[*chosen]);
  return result;
}

}  // namespace neuralspec
