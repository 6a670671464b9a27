// The loops have no branches, so that they become vector code. A row that does not count has its
// frequency and its terms set to 0, since they may be NaN or infinite.
#include "neuralspec/fast/block_loss.hpp"

#include <cmath>

#include "neuralspec/fast/clones.hpp"
#include "neuralspec/fast/vector_maths.hpp"

namespace neuralspec::fast {
namespace {

[[gnu::always_inline]] inline double counted(double actual, double frequency) {
  return std::isnan(actual) ? 0 : frequency;
}

NEURALSPEC_CLONES Loss squared_block(Observations rows, double factor, double* slopes) {
  double n = 0;
  double sse = 0;
#pragma omp simd reduction(+ : n, sse)
  for (std::size_t row = 0; row < rows.outputs.rows; ++row) {
    const double frequency = counted(rows.actual[row], rows.frequencies[row]);
    const double difference = rows.actual[row] - rows.outputs.data[row];
    const double residual = frequency > 0 ? difference : 0;
    n += frequency;
    sse += frequency * residual * residual;
    slopes[row] = -2 * frequency * residual * factor;
  }
  return {n, sse};
}

NEURALSPEC_CLONES SmoothedLoss absolute_block(Observations rows, double smoothing, double factor,
                                              double* slopes) {
  double n = 0;
  double sad = 0;
  double smoothed = 0;
#pragma omp simd reduction(+ : n, sad, smoothed)
  for (std::size_t row = 0; row < rows.outputs.rows; ++row) {
    const double frequency = counted(rows.actual[row], rows.frequencies[row]);
    const double difference = rows.actual[row] - rows.outputs.data[row];
    const double residual = frequency > 0 ? difference : 0;
    const double rounded = std::sqrt(residual * residual + smoothing * smoothing);
    const double size = smoothing == 0 ? std::fabs(residual) : rounded;
    n += frequency;
    sad += frequency * std::fabs(residual);
    smoothed += frequency * size;
    slopes[row] = size > 0 ? -frequency * factor * (residual / size) : 0;
  }
  return {{n, sad}, {n, smoothed}};
}

// Columns of one number for each row of a block.
struct Softmax {
  double* largest;   // of the row's log odds, the reference's 0 included
  double* observed;  // the log odds of the observed level
  double* others;    // the sum of the odds, less the 1 of the largest
  double* share;     // the frequency over the whole sum
  double* odds;      // exp(theta - largest), a column for each of the k levels
};

[[gnu::always_inline]] inline void fill_odds(Observations rows, Softmax softmax) {
  const std::size_t count = rows.outputs.rows;
  const std::size_t reference = rows.outputs.count;
  for (std::size_t level = 0; level < reference; ++level) {
    const auto code = static_cast<double>(level);
#pragma omp simd
    for (std::size_t row = 0; row < count; ++row) {
      const double theta = rows.outputs[level][row];
      const double largest = softmax.largest[row];
      const double observed = softmax.observed[row];
      softmax.largest[row] = theta > largest ? theta : largest;
      softmax.observed[row] = rows.actual[row] == code ? theta : observed;
    }
  }
  for (std::size_t level = 0; level <= reference; ++level) {
    // `others` is still 0, as the reference's log odds are.
    const double* const log_odds = level < reference ? rows.outputs[level] : softmax.others;
#pragma omp simd
    for (std::size_t row = 0; row < count; ++row) {
      softmax.odds[level * count + row] = log_odds[row] - softmax.largest[row];
    }
  }
  exp_in_place({softmax.odds, (reference + 1) * count});
  // The ones are counted apart, in `share`, so that they cannot swamp the small odds.
  for (std::size_t level = 0; level <= reference; ++level) {
#pragma omp simd
    for (std::size_t row = 0; row < count; ++row) {
      const double odds = softmax.odds[level * count + row];
      const double one = odds == 1 ? 1 : 0;
      softmax.share[row] += one;
      softmax.others[row] += odds - one;
    }
  }
#pragma omp simd
  for (std::size_t row = 0; row < count; ++row) {
    softmax.others[row] += softmax.share[row] - 1;
    softmax.share[row] = rows.frequencies[row] / (1 + softmax.others[row]);
  }
}

NEURALSPEC_CLONES Loss multinomial_block(Observations rows, double factor, Softmax softmax,
                                         double* slopes) {
  const std::size_t count = rows.outputs.rows;
  fill_odds(rows, softmax);
  for (std::size_t level = 0; level < rows.outputs.count; ++level) {
    const auto code = static_cast<double>(level);
#pragma omp simd
    for (std::size_t row = 0; row < count; ++row) {
      const double frequency = counted(rows.actual[row], rows.frequencies[row]);
      const double slope = softmax.share[row] * softmax.odds[level * count + row] -
                           (rows.actual[row] == code ? frequency : 0);
      slopes[level * count + row] = frequency > 0 ? factor * slope : 0;
    }
  }
  log1p_in_place({softmax.others, count});
  double n = 0;
  double sum = 0;
#pragma omp simd reduction(+ : n, sum)
  for (std::size_t row = 0; row < count; ++row) {
    const double frequency = counted(rows.actual[row], rows.frequencies[row]);
    const double loss = softmax.largest[row] - softmax.observed[row] + softmax.others[row];
    n += frequency;
    sum += frequency > 0 ? frequency * loss : 0;
  }
  return {n, sum};
}

Softmax softmax_memory(Block outputs) {
  const std::size_t count = outputs.rows;
  thread_local std::vector<double> memory;
  memory.resize((outputs.count + 5) * count);
  double* const first = memory.data();
  std::fill_n(first, 4 * count, 0.0);
  return {first, first + count, first + 2 * count, first + 3 * count, first + 4 * count};
}

}  // namespace

SmoothedLoss block_loss(const Response& response, const Observations& rows, double smoothing,
                        double factor, double* slopes) {
  if (response.type == Type::categorical) {
    const Loss loss = multinomial_block(rows, factor, softmax_memory(rows.outputs), slopes);
    return {loss, loss};
  }
  if (response.robust) return absolute_block(rows, smoothing, factor, slopes);
  const Loss loss = squared_block(rows, factor, slopes);
  return {loss, loss};
}

}  // namespace neuralspec::fast
