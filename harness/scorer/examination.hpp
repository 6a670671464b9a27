// The tables that a scorer is sent, up to the first that it fails, and why it fails that one.
#pragma once

#include "neuralspec/harness/scorer/judgement.hpp"

namespace neuralspec::scoring {

// One table, and how the scorer did on it.
struct Sitting {
  Asking asking;
  Scores scores;
  Judgement judgement;

  [[nodiscard]] bool fails() const { return !scores.fault.empty() || !judgement.failed.empty(); }
};

// Which variations a command is sent.
enum class Varying { all, fixed_layout, none };

struct Examination {
  Sitting first;
  std::size_t tables = 1;  // that were judged, leaving out those sent only to find a cause
  // If it passes the first table but not another: that one, with the fewest variations that fail.
  std::optional<Sitting> varied;
  std::vector<std::string> variations;
  Explanation explanation;

  [[nodiscard]] const Sitting& last() const { return varied ? *varied : first; }
};

// `expected` is for all the probes of `asking`, and `single` are the allowances of that precision.
Examination examine(const Scorer& scorer, Varying varying, Asking asking, const Expected& expected,
                    const Accuracy& accuracy, const Allowances& single);

}  // namespace neuralspec::scoring
