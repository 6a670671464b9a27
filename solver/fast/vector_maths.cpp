#include "neuralspec/fast/vector_maths.hpp"

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "neuralspec/fast/clones.hpp"

namespace neuralspec::fast {
namespace {

// log 2 in two parts; the first has so few bits that its multiples are exact.
constexpr double kLog2High = 0x1.62e42feep-1;
constexpr double kLog2Low = 0x1.a39ef35793c76p-33;
constexpr unsigned kMantissaBits = 52;
constexpr std::uint64_t kExponentBias = 1023;
// Adding this rounds a double to a whole number, which is then the low bits of the sum.
constexpr double kRounder = 0x1.8p52;

// x = k log 2 + r with |r| <= log(2) / 2, so that exp(x) = 2^k (1 + expm1(r)).
struct Reduced {
  std::uint64_t rounded;  // k, in the low bits
  double expm1;

  [[gnu::always_inline]] double power_of_two(std::uint64_t plus) const {
    return std::bit_cast<double>((rounded + kExponentBias + plus) << kMantissaBits);
  }
};

[[gnu::always_inline]] inline Reduced reduce(double x) {
  const double rounded = x * std::numbers::log2e + kRounder;
  const double k = rounded - kRounder;
  const double r = (x - k * kLog2High) - k * kLog2Low;
  // Taylor's series to r^13, whose remainder is below 2e-17 of the sum. Its even and odd terms
  // are summed apart, which halves the chain of dependent operations.
  const double s = r * r;
  const double even =
      1. / 2 +
      s * (1. / 24 + s * (1. / 720 + s * (1. / 40320 + s * (1. / 3628800 + s * (1. / 479001600)))));
  const double odd =
      1. / 6 + s * (1. / 120 + s * (1. / 5040 + s * (1. / 362880 +
                                                     s * (1. / 39916800 + s * (1. / 6227020800)))));
  return {std::bit_cast<std::uint64_t>(rounded), r + s * (even + r * odd)};
}

}  // namespace

// tanh x = expm1(2x) / (expm1(2x) + 2), which is 1 to the last bit from x = 20 on.
NEURALSPEC_CLONES void tanh_in_place(std::span<double> values) {
  for (double& value : values) {
    const double size = std::fabs(value);
    const Reduced reduced = reduce(2 * (size > 20 ? 20 : size));
    const double power = reduced.power_of_two(0);
    const double expm1 = power * reduced.expm1 + (power - 1);
    value = std::copysign(expm1 / (expm1 + 2), value);
  }
}

// Below -750 the result is 0. Scaling by 2^(k + 100) and back lets it pass through the subnormals.
NEURALSPEC_CLONES void exp_in_place(std::span<double> values) {
  for (double& value : values) {
    const Reduced reduced = reduce(value < -750 ? -750 : value);
    value = (1 + reduced.expm1) * reduced.power_of_two(100) * 0x1p-100;
  }
}

// 1 + x = 2^k m with m within a factor sqrt 2 of 1, and log m = 2 atanh((m - 1) / (m + 1)).
NEURALSPEC_CLONES void log1p_in_place(std::span<double> values) {
  constexpr auto kLowest = std::bit_cast<std::uint64_t>(std::numbers::sqrt2 / 2);
  for (double& value : values) {
    const auto bits = std::bit_cast<std::uint64_t>(1 + value);
    const std::uint64_t exponent = (bits - kLowest) >> kMantissaBits;
    const auto mantissa = std::bit_cast<double>(bits - (exponent << kMantissaBits));
    const double k =
        std::bit_cast<double>(std::bit_cast<std::uint64_t>(kRounder) + exponent) - kRounder;
    // Where k is 0, m - 1 is x itself, with the digits that 1 + x has lost.
    const double t = (k == 0 ? value : mantissa - 1) / (mantissa + 1);
    double series = 0;
#pragma GCC unroll 10
    for (int power = 21; power > 1; power -= 2) series = t * t * (1.0 / power + series);
    // The last term is 0, unless it has a NaN to pass on.
    value = k * kLog2High + (2 * t + (2 * t * series + k * kLog2Low)) + (value - value);
  }
}

}  // namespace neuralspec::fast
