// One run of the optimiser on one fold.
#pragma once

#include <numbers>

#include "neuralspec/fit/parameters.hpp"
#include "neuralspec/fit/trace.hpp"

namespace neuralspec {

// What a run minimises: the objective on the fold's training rows, over the free weights.
struct RunSetting {
  const Fold& fold;
  const Parameters& parameters;
  const Evaluator& evaluator;
  Objective objective;
};

struct RunResult {
  Run run;
  arma::vec weights;             // the free weights of the kept iterate
  double objective = kInfinity;  // its Q, on the standardised responses
  std::vector<Loss> held;        // its losses on the validation rows
  // Its likelihoods, or its weighted losses if the objective has those. They are infinite if no
  // iterate was usable.
  Likelihoods likelihoods{kInfinity, kInfinity};
  double last_training = kInfinity;  // the first of these two, at the last iterate
};

// With a loss below this, every row has a probability above one half.
inline constexpr double kProvenSeparated = std::numbers::ln2;

struct StoppingRule {
  long patience = 1;
  std::size_t most_evaluations = 5000;
  double separated = 0;  // the training loss below which classes count as separated
  arma::vec most_held;   // if given, no iterate has a higher validation loss for any response
};

// Told the number of iterates so far, and the latest validation likelihood.
using IterateCallback = std::function<void(std::size_t iterates, double validation)>;

// FIT-SEARCH: minimises the objective until early stopping ends the run. An objective with loss
// weights is watched by those on the validation rows too.
RunResult run_with_early_stopping(const RunSetting& setting, const arma::vec& start,
                                  const StoppingRule& rule, const IterateCallback& on_iterate = {});

// LEGACY-FIT: minimises it until it converges. Validation rows are only measured, at the end,
// and no iterate is recorded.
RunResult run_to_convergence(const RunSetting& setting, const arma::vec& start,
                             std::size_t most_evaluations);

}  // namespace neuralspec
