// What every run of one fit works with.
#pragma once

#include <mutex>

#include "neuralspec/fit/descent/parameters.hpp"
#include "neuralspec/fit/prepare/folds.hpp"

namespace neuralspec {

class Fitting {
 public:
  // The data and the options must outlive it.
  Fitting(const Data& data, const Partition& partition, const FitOptions& given);

  // FIT-UNIT: the mean row_worth of the folds' training rows, or of their validation rows.
  [[nodiscard]] double row_worth(ScaledRows Fold::*rows) const;

  // Each fold's network on its scaled design, from its free weights.
  [[nodiscard]] std::vector<Network> networks(const std::vector<arma::vec>& weights) const;

  // Passes on the progress of one run to `options.progress`, if there is one.
  [[nodiscard]] std::function<void(std::size_t iterates, double validation)> progress_of(
      Progress run) const;

  const FitOptions& options;
  const Evaluator evaluator;  // computes losses and gradients, as solver/formulas defines them
  Folds folds;
  std::vector<Parameters> parameters;  // of each fold

 private:
  mutable std::mutex progress_lock_;
};

}  // namespace neuralspec
