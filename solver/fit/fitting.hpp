// What every run of one fit works with.
#pragma once

#include <mutex>

#include "neuralspec/fit/descent/parameters.hpp"
#include "neuralspec/fit/prepare/folds.hpp"

namespace neuralspec {

class Fitting {
 public:
  // Prepares the folds. The data and the options must outlive it.
  Fitting(const Data& data, const Partition& partition, const FitOptions& given);

  // FIT-UNIT: the mean row_worth of the folds' training rows, or of their validation rows.
  [[nodiscard]] double row_worth(Set set) const;

  // Each fold's network on its scaled design, from its free weights.
  [[nodiscard]] std::vector<Network> networks(const std::vector<arma::vec>& weights) const;

  // Calls `options.progress`, from one thread at a time.
  void tell(const Progress& progress) const;

  const FitOptions& options;
  const Evaluator evaluator;  // computes losses and gradients, as solver/formulas defines them
  Folds folds;
  std::vector<Parameters> parameters;  // of each fold

 private:
  mutable std::mutex progress_lock_;
};

}  // namespace neuralspec
