// Quasi-Newton minimisation through NLopt, reported iterate by iterate.
#pragma once

#include <functional>

#include "neuralspec/fit/trace.hpp"

namespace neuralspec {

struct Point {
  double value = 0;     // what an iterate must lower
  double smoothed = 0;  // what the optimiser follows; equal to `value` with no smoothing
  arma::vec gradient;   // of `smoothed`
};

struct Problem {
  // The objective, scaled so that its changes of interest are of order 1 at most.
  std::function<Point(const arma::vec& weights, double smoothing)> evaluate;
  // Called at each iterate, straight after its evaluation. A reason ends the run.
  std::function<std::optional<Stop>(const arma::vec& weights)> on_iterate;
  double smoothing = 0;  // the first width for rounding kinks; it shrinks tenfold at each restart
  double tolerance = 0;  // converged once 10 iterates together gain less than this
  std::size_t most_evaluations = 0;
};

// FIT-OPTIMUM: NLopt has neither a dense BFGS nor a callback for iterations. So this uses L-BFGS
// with a long memory, and takes each evaluation that lowers the objective as an iterate. The start
// is not one.
Stop minimise(const Problem& problem, const arma::vec& start);

}  // namespace neuralspec
