// One tour's books: it runs every fold at a penalty, traces the runs, and knows the best so far.
#pragma once

#include <mutex>

#include "neuralspec/fit/run.hpp"

namespace neuralspec {

// What the tours of one stage share.
struct StageSetting {
  const std::vector<Fold>& folds;
  const std::vector<Parameters>& parameters;
  const FitOptions& options;
  const Evaluator& evaluator;
  std::size_t stage = 0;
  std::mutex progress_lock;

  // 10, or 20 with 100 validation rows or more in each fold. On a smaller set, waiting longer
  // mostly finds luck.
  [[nodiscard]] long patience() const;

  // FIT-UNIT: the mean row_worth of the folds' training rows, or of their validation rows.
  [[nodiscard]] double row_worth(ScaledRows Fold::*rows) const;
};

// Where a run starts, or where it ended.
struct Position {
  Origin origin;
  std::vector<arma::vec> weights;  // of each fold
};

// What the runs at one penalty came to.
struct Outcome {
  Position kept;
  double lambda = 0;
  Likelihoods likelihoods{kInfinity, kInfinity};  // of the kept iterates, summed over the folds
  double last_training = 0;                       // of the last iterates, likewise
  std::vector<std::vector<Loss>> held;            // the kept validation losses of each fold
};

class Tour {
 public:
  Tour(StageSetting& stage_setting, std::size_t tour_number)
      : setting(stage_setting), number(tour_number) {}

  // FIT-KFOLD: a trial. Every fold runs at this penalty, and the best trial is chosen anew.
  Outcome try_penalty(double lambda, const Position& start, long patience);

  // The same, but it cannot be chosen.
  Outcome scout(double lambda, const Position& start, const StoppingRule& rule);

  // The chosen trial. Its likelihoods are infinite if none is usable.
  [[nodiscard]] const Outcome& best() const { return best_; }
  [[nodiscard]] const Search& search() const { return search_; }

  // Between these two calls, trials are traced as scouts, and they minimise and watch the losses
  // times `loss_weights`, if each fold has some. The second gives the best, and forgets it.
  void begin_rehearsal(std::vector<arma::vec> loss_weights);
  Outcome end_rehearsal();
  [[nodiscard]] bool rehearsing() const { return rehearsing_; }

  // From now on, StoppingRule::most_held of each fold.
  void limit_held_losses(std::vector<arma::vec> most) { most_held_ = std::move(most); }

  StageSetting& setting;
  const std::size_t number;

 private:
  Outcome run_folds(double lambda, const Position& start, const StoppingRule& rule,
                    Origin::Kind kind, std::vector<Likelihoods>& by_fold);

  Search search_;
  std::vector<std::vector<Likelihoods>> tried_;  // of each trial and fold
  Outcome best_;
  bool rehearsing_ = false;
  std::vector<arma::vec> loss_weights_;
  std::vector<arma::vec> most_held_;
};

}  // namespace neuralspec
