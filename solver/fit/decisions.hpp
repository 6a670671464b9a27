// The choices that a fit makes from likelihoods: spec/07-decisions.md. The protocol's decision ops
// and the real fit both call these. An empty choice means that nothing was usable.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "neuralspec/formulas/model.hpp"

namespace neuralspec {

using Choice = std::optional<std::size_t>;

// DECIDE-BEST: NaN and +infinity are not usable; improving means being strictly smaller.
bool usable(double likelihood);
bool improves(double likelihood, double other);

// DECIDE-BEST: the smallest usable value, the earliest on a tie. The choice is empty if none is
// usable. An empty list throws no_data.
Choice best_of(const std::vector<double>& likelihoods);

// DECIDE-STOPPING: watches the validation likelihood, one iterate at a time.
class EarlyStopping {
 public:
  explicit EarlyStopping(long patience);

  // Whether this iterate becomes the kept one.
  bool observe(double validation);
  [[nodiscard]] bool should_stop() const { return waited_ >= patience_; }
  [[nodiscard]] Choice kept() const { return kept_; }

 private:
  long patience_;
  long waited_ = 0;
  std::size_t seen_ = 0;
  Choice kept_;
  double best_;
};

struct Likelihoods {
  double training = 0;
  double validation = 0;
};

// DECIDE-KFOLD-PENALTY: the sums over the folds; NaN where a fold is not usable.
Likelihoods summed(const std::vector<Likelihoods>& folds);

// DECIDE-PENALTY, DECIDE-TOURS: the best on validation.
Choice best_on_validation(const std::vector<Likelihoods>& candidates);

// DECIDE-KFOLD-PENALTY: the trial with the best sum. One fold gives DECIDE-PENALTY.
Choice choose_penalty(const std::vector<std::vector<Likelihoods>>& trials);

// DECIDE-KFOLD-FOLD: the fold that is best on the complete data.
Choice choose_fold(const std::vector<double>& complete);

// BOOST-STAGES: the first stage, and each next one while both likelihoods improve.
std::size_t stages_kept(const std::vector<Likelihoods>& stages, long limit);

// JOHNSON-CHOICE: the better family, if it beats the normal distribution by more than 2.
std::optional<Family> choose_family(double normal, double su, double sb);

}  // namespace neuralspec
