// BFGS on one fold: it lowers L + lambda P on the training rows, over the free weights.
#pragma once

#include <numbers>

#include "neuralspec/fit/descent/parameters.hpp"
#include "neuralspec/fit/trace.hpp"

namespace neuralspec {

// With a loss below this, every row has a probability above one half.
inline constexpr double kProvenSeparated = std::numbers::ln2;

struct Descent {
  const Fold& fold;
  const Parameters& parameters;
  const Evaluator& evaluator;
  Objective objective;
  std::size_t most_evaluations = 5000;
  // It ends once the training loss of the classes is below this many rows' worth. 0 is never.
  double separated = 0;
  // It ends just before an iterate whose validation losses this refuses.
  std::function<bool(const std::vector<Loss>& held)> refuses;
  std::function<void(std::size_t iterates, double validation)> progress;
};

// The weights after a step that lowered the objective.
struct Iterate {
  arma::vec weights;
  double objective = kInfinity;  // L + lambda P, on the standardised responses
  // In the user's unit. If the objective has weighted losses in place of L, these are those.
  Likelihoods likelihoods{kInfinity, kInfinity};
  std::vector<Loss> held;  // each response's loss on the validation rows
};

// Shows each iterate to `should_stop`, and ends when that says so or there is no more to gain. The
// start counts as an iterate only if there is no other. Gives the trace of the iterates.
Run descend(const Descent& descent, const arma::vec& start,
            const std::function<bool(const Iterate&)>& should_stop);

struct Converged {
  Iterate last;
  Stop stop;
};

// LEGACY-FIT: no early stopping. The validation rows are only measured, at the end.
Converged run_to_convergence(const Descent& descent, const arma::vec& start);

}  // namespace neuralspec
