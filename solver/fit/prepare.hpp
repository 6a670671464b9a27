// From a user's table to the scaled rows that the optimiser sees, and back to the user's scale.
#pragma once

#include "neuralspec/fit/options.hpp"
#include "neuralspec/formulas/scaling.hpp"

namespace neuralspec {

// The rows of one set.
struct ScaledRows : PackedRows {
  arma::uvec numbers;  // of its rows in the table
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
  double frequency = 0;           // of all the training rows
  ScaledRows training;
  ScaledRows validation;
  arma::uword most_unpacked = 0;  // design elements of one input
  // Large folds are put away: their sets have no design, actual values or frequencies until
  // with_rows() makes them again from this table, for `at_once` folds at a time.
  const Data* put_away = nullptr;
  std::size_t at_once = 1;
};

// The fold of these sets. Test rows are never read, and the validation set may be empty.
Fold prepare_fold(const Data& data, const std::vector<Set>& sets, const FitOptions& options,
                  const ForEach& for_each);

// FIT-PREPARE, FIT-ISOLATION: the fold of each run, in order. Throws no_data if one lacks training
// or validation rows. The data must outlive the folds.
std::vector<Fold> prepare_folds(const Data& data, const Partition& partition,
                                const FitOptions& options, const ForEach& for_each);

// The fold itself, or if it is put away a copy in `room` that has its rows.
const Fold& with_rows(const Fold& fold, Fold& room, const ForEach& for_each);

// Calls the task for each fold, with its rows.
void for_each_fold(const std::vector<Fold>& folds, const ForEach& for_each,
                   const std::function<void(std::size_t index, const Fold& fold)>& task);

// The total likelihood, in the user's unit, of rows with these losses.
double user_likelihood(const Fold& fold, const std::vector<Loss>& losses, double unit_shift);

// The network on the plain design row (DESIGN-UNSCALE) and in the responses' units. Its outputs
// still lack `units.centers`, which a boosted model takes only once.
Network unscaled_network(const Fold& fold, Network network);

}  // namespace neuralspec
