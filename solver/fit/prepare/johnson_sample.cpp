#include "neuralspec/fit/prepare/johnson_sample.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "neuralspec/formulas/scaling.hpp"

namespace neuralspec {

ValueCounts tallied(const arma::vec& values, const arma::vec& frequencies) {
  const arma::uvec rows = counted_rows(values, frequencies);
  ValueCounts sample{arma::unique(values.elem(rows)), {}};
  sample.frequencies.zeros(sample.values.n_elem);
  for (const arma::uword row : rows) {
    const double* found = std::lower_bound(sample.values.begin(), sample.values.end(), values[row]);
    sample.frequencies[found - sample.values.begin()] += frequencies[row];
  }
  return sample;
}

ValueCounts with_near_ties_joined(const ValueCounts& sample) {
  const double near = 1e-5 * (weighted_quantile(sample.values, sample.frequencies, 0.95) -
                              weighted_quantile(sample.values, sample.frequencies, 0.05));
  arma::vec joined = sample.values;
  for (arma::uword index = 1; index < joined.n_elem; ++index) {
    if (joined[index] - joined[index - 1] < near) joined[index] = joined[index - 1];
  }
  joined.replace(joined.back(), sample.values.back());  // so that the range stays whole
  return tallied(joined, sample.frequencies);
}

double crowding(const ValueCounts& sample, arma::uword index) {
  constexpr arma::uword kNeighbours = 5;  // on each side
  const arma::span near(index - std::min(index, kNeighbours),
                        std::min(index + kNeighbours, sample.values.n_elem - 1));
  return std::max(1.0, sample.frequencies[index] / (3 * arma::median(sample.frequencies(near))));
}

ValueCounts without_heaps(const ValueCounts& sample) {
  const double small = arma::accu(sample.frequencies) / 100;
  ValueCounts cut = sample;
  for (const arma::uword index : arma::uvec(arma::find(sample.frequencies > small))) {
    cut.frequencies[index] = std::max(small, sample.frequencies[index] / crowding(sample, index));
  }
  return cut;
}

ValueCounts condensed(ValueCounts sample) {
  constexpr arma::uword kTail = 1000;
  constexpr arma::uword kGroups = 2000;
  const arma::uword count = sample.values.n_elem;
  if (count <= 2 * (kTail + kGroups)) return sample;
  const arma::uword middle = count - 2 * kTail;
  for (arma::uword group = 0; group < kGroups; ++group) {
    const arma::span own(kTail + group * middle / kGroups,
                         kTail + (group + 1) * middle / kGroups - 1);
    const double frequency = arma::accu(sample.frequencies(own));
    sample.values[kTail + group] =
        arma::dot(sample.values(own), sample.frequencies(own) / frequency);
    sample.frequencies[kTail + group] = frequency;
  }
  sample.values.shed_rows(kTail + kGroups, count - kTail - 1);
  sample.frequencies.shed_rows(kTail + kGroups, count - kTail - 1);
  return sample;
}

std::optional<Johnson> percentile_estimate(const ValueCounts& sample) {
  const auto quantile_at = [&](double multiple) {
    const double share = std::erfc(-0.524 * multiple / std::numbers::sqrt2) / 2;
    return weighted_quantile(sample.values, sample.frequencies, share);
  };
  const double middle = (quantile_at(1) + quantile_at(-1)) / 2;
  const double width = quantile_at(1) - quantile_at(-1);
  // The paper's m / p and n / p: each tail, over that width.
  const double upper = (quantile_at(3) - quantile_at(1)) / width;
  const double lower = (quantile_at(-1) - quantile_at(-3)) / width;
  Johnson estimate;
  if (upper * lower > 1) {
    const double excess = upper + lower - 2;
    estimate.scale = 2 * width * std::sqrt((upper * lower - 1) / (excess + 4)) / excess;
    estimate.location = middle + width * (lower - upper) / (2 * excess);
  } else {
    const double excess = 1 / (upper * lower) - 1;
    const double product = (1 + 1 / upper) * (1 + 1 / lower);
    estimate.family = Family::sb;
    estimate.scale = width * std::sqrt(product * (product - 4)) / excess;
    estimate.location =
        middle - estimate.scale / 2 + width * (1 / lower - 1 / upper) / (2 * excess);
  }
  if (!std::isfinite(estimate.location + estimate.scale) || estimate.scale <= 0) return {};
  return estimate;
}

}  // namespace neuralspec
