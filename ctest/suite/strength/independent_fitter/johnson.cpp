#include "johnson.hpp"

#include "likelihood.hpp"
#include "optimiser.hpp"

namespace independent {
namespace {

constexpr size_t kFewestDistinct = 5;
constexpr double kChoiceMargin = 2;
constexpr double kFinestDetail = 1e-4;
constexpr double kLargestParameter = 12;
constexpr double kDifferenceStep = 1e-5;
constexpr double kJohnsonTolerance = 1e-6;
constexpr int kJohnsonSteps = 60;

// Returns the distinct values in order, each with its total frequency.
Observations tally(Observations data) {
  std::ranges::sort(data, {}, &Observation::value);
  Observations distinct;
  for (const Observation& one : data) {
    if (distinct.empty() || distinct.back().value != one.value) distinct.push_back({one.value, 0});
    distinct.back().frequency += one.frequency;
  }
  return distinct;
}

// Builds a transform from two free parameters, with gamma 0 and delta 1. To prevent a spike, no
// detail is finer than the spread times the share of the rows that repeat a value.
Johnson make_shape(const Observations& distinct, bool bounded, const Vector& parameters) {
  const size_t count = distinct.size();
  const double n = total_frequency(distinct);
  const double spread = distinct[3 * count / 4].value - distinct[count / 4].value;
  const auto width = [&](const Observation& heap, double parameter) {
    return spread * (std::max((heap.frequency - 1) / n, kFinestDetail) + std::exp(parameter));
  };
  Johnson shape{.bounded = bounded};
  if (bounded) {
    shape.low = distinct.front().value;
    shape.high = distinct.back().value;
    shape.location = shape.low - width(distinct.front(), parameters[0]);
    shape.scale = shape.high + width(distinct.back(), parameters[1]) - shape.location;
  } else {
    shape.location = distinct[count / 2].value + spread * parameters[0];
    shape.scale = width(std::ranges::max(distinct, {}, &Observation::frequency), parameters[1]);
  }
  return shape;
}

// Gives a shape its best gamma and delta, and returns its likelihood (JOHNSON-LIKELIHOOD).
double profile(const Observations& distinct, Johnson& shape) {
  Observations mapped = distinct;
  double log_slopes = 0;
  for (Observation& one : mapped) {
    const double u = (one.value - shape.location) / shape.scale;
    const double run = shape.scale * (shape.bounded ? u * (1 - u) : std::sqrt(1 + u * u));
    log_slopes -= one.frequency * std::log(run);
    one.value = shape(one.value);
  }
  const double center = mean(mapped);
  shape.delta = 1 / root_mean_square(mapped, center);
  shape.gamma = -shape.delta * center;
  return null_likelihood(Family::gaussian, mapped) - log_slopes;
}

// Fits one family, with central differences for the gradient. Returns its likelihood.
double fit_family(const Observations& distinct, bool bounded, Johnson& transform) {
  const auto value_at = [&](const Vector& parameters) {
    transform = make_shape(distinct, bounded, parameters);
    if (std::max(std::abs(parameters[0]), std::abs(parameters[1])) > kLargestParameter) {
      return kInfinity;
    }
    return profile(distinct, transform);
  };
  const auto function = [&](const Vector& parameters, Vector& gradient) {
    for (size_t j = 0; j < parameters.size(); ++j) {
      Vector above = parameters, below = parameters;
      above[j] += kDifferenceStep;
      below[j] -= kDifferenceStep;
      gradient[j] = (value_at(above) - value_at(below)) / (2 * kDifferenceStep);
    }
    return value_at(parameters);
  };
  Optimiser optimiser(function, {0, 0}, kJohnsonTolerance * total_frequency(distinct));
  for (int steps = 0; steps < kJohnsonSteps; ++steps) {
    if (!optimiser.step()) break;
  }
  const double likelihood = value_at(optimiser.point());
  if (!std::isfinite(likelihood)) return kInfinity;
  return likelihood;
}

}  // namespace

double Johnson::operator()(double x) const {
  const double u = (std::clamp(x, low, high) - location) / scale;
  return gamma + delta * (bounded ? std::log(u / (1 - u)) : std::asinh(u));
}

std::optional<Johnson> fit_johnson(const Observations& data) {
  const Observations distinct = tally(data);
  if (distinct.size() < kFewestDistinct) return std::nullopt;
  Johnson su, sb;
  const double su_likelihood = fit_family(distinct, false, su);
  const double sb_likelihood = fit_family(distinct, true, sb);
  const double normal = null_likelihood(Family::gaussian, distinct);
  if (!std::isfinite(normal)) return std::nullopt;
  if (std::min(su_likelihood, sb_likelihood) >= normal - kChoiceMargin) return std::nullopt;
  return su_likelihood <= sb_likelihood ? su : sb;
}

}  // namespace independent
