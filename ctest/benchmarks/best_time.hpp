#pragma once

#include <algorithm>
#include <chrono>

namespace neuralspec {

// The shortest time of a job that is repeated for `budget` seconds.
double best_seconds(const auto& job, double budget = 1) {
  double best = 1e9;
  while (budget > 0) {
    const auto start = std::chrono::steady_clock::now();
    job();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    best = std::min(best, taken.count());
    budget -= taken.count();
  }
  return best;
}

}  // namespace neuralspec
