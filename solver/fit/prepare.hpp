// From a user's table to the scaled rows that the optimiser sees, and back to the user's scale.
#pragma once

#include "neuralspec/fit/options.hpp"
#include "neuralspec/formulas/scaling.hpp"

namespace neuralspec {

// The rows of one set.
struct ScaledRows : Rows {
  // FIT-UNIT: the sum of n log s over the responses. Adding it to a likelihood of these rows gives
  // the likelihood in the user's unit.
  double unit_shift = 0;
  // FIT-UNIT: how far an ordinary row moves the likelihood. The search counts in this unit.
  double row_worth = 1;
};

// One pair of training and validation sets, with all that was learnt from the training rows.
struct Fold {
  std::vector<Input> inputs;
  std::vector<Response> responses;
  std::optional<Components> components;
  Scaling scaling;  // of the design's elements, or of their components
  Scaling
      units;  // of the outputs: a continuous response's centre and scale, or 0 and 1 for log odds
  std::vector<Loss> null_losses;  // of each response's best constant on the training rows
  ScaledRows training;
  ScaledRows validation;
};

// FIT-PREPARE, FIT-ISOLATION: test rows are never read. The validation set may be empty.
Fold prepare_fold(const Data& data, const std::vector<Set>& sets, const FitOptions& options,
                  const ForEach& for_each);

// The fold of each run, in order. Throws no_data if one lacks training or validation rows.
std::vector<Fold> prepare_folds(const Data& data, const Partition& partition,
                                const FitOptions& options, const ForEach& for_each);

// The total likelihood, in the user's unit, of rows with these losses.
double user_likelihood(const Fold& fold, const std::vector<Loss>& losses, double unit_shift);

// DESIGN-UNSCALE: the network on the plain design row and in the responses' units. Its outputs
// still lack `units.centers`, which a boosted model takes only once.
Network unscaled_network(const Fold& fold, Network network);

}  // namespace neuralspec
