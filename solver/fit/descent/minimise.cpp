#include "neuralspec/fit/descent/minimise.hpp"

#include <nlopt.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <memory>
#include <stdexcept>

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {
namespace {

constexpr unsigned kMemory = 20;
constexpr std::size_t kProgressWindow = 10;
// A smoothing below this is the last. It is no power of 10, so that rounding has no say.
constexpr double kFinestSmoothing = 3e-10;
// A leg that spends this many evaluations without an iterate is following the smoothing, not the
// objective, or is stuck at a kink.
constexpr std::size_t kMostIdleEvaluations = 25;
// Stands in for an overflow. NLopt's line search backs away from it, but not from NaN.
constexpr double kTooHigh = 1e30;

// A run is one or more legs. Each is one call of NLopt, from the lowest point so far.
struct Minimiser {
  const Problem& problem;
  nlopt_opt optimiser;
  arma::vec lowest;
  double smoothing;
  std::vector<double> values;  // the start's, then each iterate's
  std::size_t evaluations = 0;
  std::size_t idle = 0;
  std::size_t leg_start = 0;     // where in `values` this leg began
  std::optional<Stop> leg_end;   // a restart may follow
  std::optional<Stop> run_end;   // final
  std::exception_ptr exception;  // must not pass through NLopt's C frames
};

void take_iterate(Minimiser& minimiser, const arma::vec& weights, double value) {
  minimiser.lowest = weights;
  minimiser.idle = 0;
  std::vector<double>& values = minimiser.values;
  values.push_back(value);
  minimiser.run_end = minimiser.problem.on_iterate(weights);
  if (values.size() - minimiser.leg_start > kProgressWindow &&
      values[values.size() - 1 - kProgressWindow] - value < minimiser.problem.tolerance) {
    minimiser.leg_end = Stop::converged;
  }
}

double evaluate_step(Minimiser& minimiser, const arma::vec& weights, double* gradient) {
  const Point point = minimiser.problem.evaluate(weights, minimiser.smoothing);
  const bool sound = usable(point.value) && point.gradient.is_finite();
  if (minimiser.values.empty()) {
    minimiser.values.push_back(point.value);
    if (!sound) minimiser.run_end = Stop::not_finite;
  } else if (sound && point.value < minimiser.values.back()) {
    take_iterate(minimiser, weights, point.value);
  } else if (++minimiser.idle >= kMostIdleEvaluations) {
    minimiser.leg_end = Stop::stalled;
  }
  if (++minimiser.evaluations >= minimiser.problem.most_evaluations && !minimiser.run_end) {
    minimiser.run_end = Stop::evaluation_limit;
  }
  if (!sound) return kTooHigh;
  std::ranges::copy(point.gradient, gradient);
  return std::clamp(point.smoothed, -kTooHigh, kTooHigh);
}

double nlopt_callback(unsigned count, const double* weights, double* gradient, void* data) {
  Minimiser& minimiser = *static_cast<Minimiser*>(data);
  const auto ended = [&] { return minimiser.run_end || minimiser.leg_end || minimiser.exception; };
  std::fill_n(gradient, count, 0.0);
  double value = kTooHigh;
  try {
    // NLopt finishes its line search before it notices a forced stop.
    if (!ended()) value = evaluate_step(minimiser, arma::vec(weights, count), gradient);
  } catch (...) {
    minimiser.exception = std::current_exception();
  }
  if (ended()) nlopt_force_stop(minimiser.optimiser);
  return value;
}

// Whether the leg gained enough that a fresh start, with no stale curvature, may gain more.
bool minimise_one_leg(Minimiser& minimiser) {
  minimiser.leg_end.reset();
  minimiser.idle = 0;
  minimiser.leg_start = minimiser.values.empty() ? 0 : minimiser.values.size() - 1;
  arma::vec weights = minimiser.lowest;
  double value = 0;
  const nlopt_result result = nlopt_optimize(minimiser.optimiser, weights.memptr(), &value);
  if (minimiser.exception) std::rethrow_exception(minimiser.exception);
  if (result == NLOPT_OUT_OF_MEMORY) throw std::bad_alloc();
  if (result == NLOPT_INVALID_ARGS) {
    throw std::runtime_error(
        "NLopt refused to run L-BFGS; install an NLopt that was built with it (NLOPT_LUKSAN=ON)");
  }
  if (!minimiser.leg_end) minimiser.leg_end = result > 0 ? Stop::converged : Stop::stalled;
  return minimiser.leg_end == Stop::stalled &&
         minimiser.values.at(minimiser.leg_start) - minimiser.values.back() >
             minimiser.problem.tolerance;
}

}  // namespace

Stop minimise(const Problem& problem, const arma::vec& start) {
  const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
      nlopt_create(NLOPT_LD_LBFGS, start.n_elem), nlopt_destroy);
  if (!optimiser) throw std::bad_alloc();
  Minimiser minimiser{problem, optimiser.get(), start, problem.smoothing};
  nlopt_set_vector_storage(optimiser.get(), kMemory);
  nlopt_set_min_objective(optimiser.get(), nlopt_callback, &minimiser);
  while (true) {
    const bool worth_restarting = minimise_one_leg(minimiser);
    if (minimiser.run_end || (!worth_restarting && minimiser.smoothing <= kFinestSmoothing)) break;
    if (minimiser.smoothing > kFinestSmoothing) minimiser.smoothing /= 10;
  }
  return minimiser.run_end.value_or(minimiser.leg_end.value_or(Stop::converged));
}

}  // namespace neuralspec
