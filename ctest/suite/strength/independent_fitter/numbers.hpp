// Sums, summaries and random numbers.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <random>

#include "values.hpp"

namespace independent {

inline double dot(std::span<const double> a, std::span<const double> b) {
  return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

inline double sum(std::span<const double> values) {
  return std::reduce(values.begin(), values.end());
}

// Adds a multiple of `from` to `to`.
inline void add_scaled(double factor, std::span<const double> from, std::span<double> to) {
  for (size_t i = 0; i < to.size(); ++i) to[i] += factor * from[i];
}

// Says whether one likelihood improves on another (DECIDE-BEST).
inline bool improves(double candidate, double incumbent) {
  return candidate < kInfinity && (std::isnan(incumbent) || candidate < incumbent);
}

struct Observation {
  double value;
  double frequency;
};
using Observations = std::vector<Observation>;

// Pairs the values that are present with their frequencies.
inline Observations observe(std::span<const double> values, const Vector& frequencies) {
  Observations result;
  for (size_t i = 0; i < values.size(); ++i) {
    if (!std::isnan(values[i])) result.push_back({values[i], frequencies[i]});
  }
  return result;
}

inline double total_frequency(const Observations& data) {
  double n = 0;
  for (const Observation& one : data) n += one.frequency;
  return n;
}

// The mean is exact for equal values, and is 0 if there are none.
inline double mean(const Observations& data) {
  if (data.empty()) return 0;
  double total = 0;
  for (const Observation& one : data) total += one.frequency * (one.value - data[0].value);
  return data[0].value + total / total_frequency(data);
}

inline double root_mean_square(const Observations& data, double center) {
  double total = 0;
  for (const auto& [value, frequency] : data) {
    total += frequency * (value - center) * (value - center);
  }
  return std::sqrt(total / total_frequency(data));
}

inline double median(Observations data) {
  std::ranges::sort(data, {}, &Observation::value);
  double remaining = total_frequency(data) / 2;
  for (const Observation& one : data) {
    remaining -= one.frequency;
    if (remaining <= 0) return one.value;
  }
  return 0;
}

// Random numbers that do not depend on the standard library's distributions.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  double normal() {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

  void shuffle(Indices& items) {
    for (size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[engine_() % i]);
  }

 private:
  double uniform() { return static_cast<double>((engine_() >> 11) + 1) * 0x1p-53; }

  std::mt19937_64 engine_;
};

}  // namespace independent
