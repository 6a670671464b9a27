// What a fit will hold in memory, known before it starts.
#pragma once

#include "neuralspec/fast/evaluator.hpp"

namespace neuralspec {

struct FitSize {
  const Data& data;
  arma::uword rows = 0;  // training and validation rows together
  std::size_t folds = 1;
  std::vector<std::vector<Activation>> hidden;
  std::size_t stages = 0;  // of boosting, or 0 without
  std::size_t most_weights = 0;
  std::optional<long> components;
  bool transforms = false;
  bool criteria = false;
  Engine engine = Engine::fast;
  unsigned threads = 0;
};

// The weights of one network, on design rows of length `width`.
std::size_t weight_count(const std::vector<std::vector<Activation>>& hidden, std::size_t width,
                         std::size_t outputs);

// How many folds have their rows in memory at once. That is all of them if they are small, or slow
// to make again. Otherwise it is one for each thread, or four if long folds can busy the others.
std::size_t folds_at_once(const FitSize& size);

// Throws invalid_argument, with the size and the remedy, if the fit needs more memory than the
// machine, its container and the process's limits leave.
void check_memory(const FitSize& size);

}  // namespace neuralspec
