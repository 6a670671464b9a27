#include "neuralspec/formulas/johnson.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace neuralspec {
namespace {

// t'(x), inside the bounds.
double transform_slope(const Johnson& transform, double value) {
  const double above = value - transform.location;
  if (transform.family == Family::su) return transform.delta / std::hypot(transform.scale, above);
  return transform.delta * (transform.scale / above) / (transform.scale - above);
}

}  // namespace

void check_transform(const Johnson& transform) {
  require(transform.delta > 0 && transform.scale > 0, Fault::invalid_argument,
          "a Johnson transform needs a positive delta and scale");
  if (!transform.clamp) return;
  const auto [low, high] = *transform.clamp;
  require(transform.family == Family::sb && transform.location < low && low <= high &&
              high - transform.location < transform.scale,
          Fault::invalid_argument, "a clamp must lie inside the bounds of a Johnson Sb");
}

std::optional<double> transformed(const Johnson& transform, double value) {
  if (transform.clamp) value = std::clamp(value, (*transform.clamp)[0], (*transform.clamp)[1]);
  const double above = value - transform.location;
  if (transform.family == Family::su) {
    return transform.gamma + transform.delta * std::asinh(above / transform.scale);
  }
  const double below = transform.scale - above;
  if (above <= 0 || below <= 0) return {};
  return transform.gamma + transform.delta * std::log(above / below);
}

arma::vec transformed(const Johnson& transform, const arma::vec& values) {
  arma::vec result = values;
  for (double& value : result) {
    const std::optional<double> normal = transformed(transform, value);
    if (!normal) {
      throw Error(Fault::out_of_bounds,
                  fmt::format("{} is outside the Johnson Sb's bounds, {} and {}", value,
                              transform.location, transform.location + transform.scale));
    }
    value = *normal;
  }
  return result;
}

double johnson_likelihood(const Johnson& transform, const arma::vec& values,
                          const arma::vec& frequencies) {
  Johnson unclamped = transform;
  unclamped.clamp.reset();
  const double half_log_two_pi = std::log(2 * std::numbers::pi) / 2;
  double likelihood = 0;
  for (const arma::uword row : counted_rows(values, frequencies)) {
    const std::optional<double> normal = transformed(unclamped, values[row]);
    if (!normal) return kInfinity;
    const double log_slope = std::log(transform_slope(transform, values[row]));
    likelihood += frequencies[row] * (*normal * *normal / 2 + half_log_two_pi - log_slope);
  }
  return likelihood;
}

}  // namespace neuralspec
