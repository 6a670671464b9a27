#include "neuralspec/fit/minimise.hpp"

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
constexpr double kFinestSmoothing = 1e-9;
// A leg that spends this many evaluations without an iterate is following the smoothing, not the
// objective, or is stuck at a kink.
constexpr std::size_t kMostIdleEvaluations = 25;
// Stands in for an overflow. NLopt's line search backs away from it, but not from NaN.
constexpr double kTooHigh = 1e30;

// A run is one or more legs. Each is one call of NLopt, from the lowest point so far.
struct Descent {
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

void take_iterate(Descent& descent, const arma::vec& weights, double value) {
  descent.lowest = weights;
  descent.idle = 0;
  std::vector<double>& values = descent.values;
  values.push_back(value);
  descent.run_end = descent.problem.on_iterate(weights);
  if (values.size() - descent.leg_start > kProgressWindow &&
      values[values.size() - 1 - kProgressWindow] - value < descent.problem.tolerance) {
    descent.leg_end = Stop::converged;
  }
}

double evaluate_step(Descent& descent, const arma::vec& weights, double* gradient) {
  const Point point = descent.problem.evaluate(weights, descent.smoothing);
  const bool sound = usable(point.value) && point.gradient.is_finite();
  if (descent.values.empty()) {
    descent.values.push_back(point.value);
    if (!sound) descent.run_end = Stop::not_finite;
  } else if (sound && point.value < descent.values.back()) {
    take_iterate(descent, weights, point.value);
  } else if (++descent.idle >= kMostIdleEvaluations) {
    descent.leg_end = Stop::stalled;
  }
  if (++descent.evaluations >= descent.problem.most_evaluations && !descent.run_end) {
    descent.run_end = Stop::evaluation_limit;
  }
  if (!sound) return kTooHigh;
  std::ranges::copy(point.gradient, gradient);
  return std::clamp(point.smoothed, -kTooHigh, kTooHigh);
}

double nlopt_callback(unsigned count, const double* weights, double* gradient, void* data) {
  Descent& descent = *static_cast<Descent*>(data);
  const auto ended = [&] { return descent.run_end || descent.leg_end || descent.exception; };
  std::fill_n(gradient, count, 0.0);
  double value = kTooHigh;
  try {
    // NLopt finishes its line search before it notices a forced stop.
    if (!ended()) value = evaluate_step(descent, arma::vec(weights, count), gradient);
  } catch (...) {
    descent.exception = std::current_exception();
  }
  if (ended()) nlopt_force_stop(descent.optimiser);
  return value;
}

// Whether the leg gained enough that a fresh start, with no stale curvature, may gain more.
bool descend_one_leg(Descent& descent) {
  descent.leg_end.reset();
  descent.idle = 0;
  descent.leg_start = descent.values.empty() ? 0 : descent.values.size() - 1;
  arma::vec weights = descent.lowest;
  double value = 0;
  const nlopt_result result = nlopt_optimize(descent.optimiser, weights.memptr(), &value);
  if (descent.exception) std::rethrow_exception(descent.exception);
  if (result == NLOPT_OUT_OF_MEMORY) throw std::bad_alloc();
  if (result == NLOPT_INVALID_ARGS) {
    throw std::runtime_error(
        "NLopt refused to run L-BFGS; install an NLopt that was built with it (NLOPT_LUKSAN=ON)");
  }
  if (!descent.leg_end) descent.leg_end = result > 0 ? Stop::converged : Stop::stalled;
  return descent.leg_end == Stop::stalled &&
         descent.values.at(descent.leg_start) - descent.values.back() > descent.problem.tolerance;
}

}  // namespace

Stop minimise(const Problem& problem, const arma::vec& start) {
  const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
      nlopt_create(NLOPT_LD_LBFGS, start.n_elem), nlopt_destroy);
  if (!optimiser) throw std::bad_alloc();
  Descent descent{problem, optimiser.get(), start, problem.smoothing};
  nlopt_set_vector_storage(optimiser.get(), kMemory);
  nlopt_set_min_objective(optimiser.get(), nlopt_callback, &descent);
  while (true) {
    const bool worth_restarting = descend_one_leg(descent);
    if (descent.run_end || (!worth_restarting && descent.smoothing <= kFinestSmoothing)) break;
    if (descent.smoothing > kFinestSmoothing) descent.smoothing /= 10;
  }
  return descent.run_end.value_or(descent.leg_end.value_or(Stop::converged));
}

}  // namespace neuralspec
