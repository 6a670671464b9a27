#include "neuralspec/fast/products.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "neuralspec/fast/clones.hpp"

namespace neuralspec::fast {
namespace {

// The products work on tiles of two vectors of rows by up to kTile nodes, which stay in registers.
constexpr std::size_t kLanes = 4;
constexpr std::size_t kTileRows = 2 * kLanes;
constexpr std::size_t kTile = 5;

using Lanes [[gnu::vector_size(kLanes * sizeof(double))]] = double;

// One column of a tile.
struct Pair {
  Lanes low{};
  Lanes high{};

  [[gnu::always_inline]] void load(const double* rows) {
    std::memcpy(&low, rows, sizeof(low));
    std::memcpy(&high, rows + kLanes, sizeof(high));
  }
};

template <std::size_t kNodes, bool kFetches>
[[gnu::always_inline]] inline void sum_tile(Block values, Block weights, double* sums,
                                            std::size_t row, std::size_t first) {
  std::array<Pair, kNodes> tile;
  for (std::size_t read = 0; read < values.count; ++read) {
    // A tile reads across the columns, which the processor cannot foresee. So it asks for the same
    // tile of the next block.
    if constexpr (kFetches) __builtin_prefetch(values[read] + row + values.rows, 0, 2);
    Pair value;
    value.load(values[read] + row);
#pragma GCC unroll 8
    for (std::size_t node = 0; node < kNodes; ++node) {
      tile[node].low += value.low * weights[read][first + node];
      tile[node].high += value.high * weights[read][first + node];
    }
  }
#pragma GCC unroll 8
  for (std::size_t node = 0; node < kNodes; ++node) {
    const Pair sum = tile[node];
    double* const place = sums + (first + node) * values.rows + row;
    std::memcpy(place, &sum.low, sizeof(Lanes));
    std::memcpy(place + kLanes, &sum.high, sizeof(Lanes));
  }
}

// The last tile overlaps the one before it, so there must be kTileRows rows at least.
template <std::size_t kNodes>
[[gnu::always_inline]] inline void sum_nodes(Block values, Block weights, double* sums,
                                             std::size_t first) {
  for (; first + kNodes <= weights.rows; first += kNodes) {
    for (std::size_t row = 0; row < values.rows; row += kTileRows) {
      const std::size_t start = std::min(row, values.rows - kTileRows);
      if (first == 0 && values.stride > values.rows) {
        sum_tile<kNodes, true>(values, weights, sums, start, first);
      } else {
        sum_tile<kNodes, false>(values, weights, sums, start, first);
      }
    }
  }
  if constexpr (kNodes > 1) sum_nodes<kNodes - 1>(values, weights, sums, first);
}

NEURALSPEC_CLONES void sum_tiles(Block values, Block weights, double* sums) {
  sum_nodes<kTile>(values, weights, sums, 0);
}

template <std::size_t kNodes>
[[gnu::always_inline]] inline void cross_tile(Block slopes, std::size_t first, const double* values,
                                              double* total) {
  std::array<Pair, kNodes> tile;
  const std::size_t whole = slopes.rows - slopes.rows % kTileRows;
  for (std::size_t row = 0; row < whole; row += kTileRows) {
    Pair value;
    value.load(values + row);
#pragma GCC unroll 8
    for (std::size_t node = 0; node < kNodes; ++node) {
      Pair slope;
      slope.load(slopes[first + node] + row);
      tile[node].low += slope.low * value.low;
      tile[node].high += slope.high * value.high;
    }
  }
  std::array<double, kNodes> sums{};
#pragma GCC unroll 8
  for (std::size_t node = 0; node < kNodes; ++node) {
    const Lanes lanes = tile[node].low + tile[node].high;
    sums[node] = (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
  }
  for (std::size_t row = whole; row < slopes.rows; ++row) {
    for (std::size_t node = 0; node < kNodes; ++node) {
      sums[node] += slopes[first + node][row] * values[row];
    }
  }
  for (std::size_t node = 0; node < kNodes; ++node) total[first + node] += sums[node];
}

template <std::size_t kNodes>
[[gnu::always_inline]] inline void cross_nodes(Block slopes, Block values, arma::mat& total,
                                               std::size_t first) {
  for (; first + kNodes <= slopes.count; first += kNodes) {
    for (std::size_t read = 0; read < values.count; ++read) {
      cross_tile<kNodes>(slopes, first, values[read], total.colptr(read));
    }
  }
  if constexpr (kNodes > 1) cross_nodes<kNodes - 1>(slopes, values, total, first);
}

}  // namespace

void weighted_sums(Block values, Block weights, arma::mat& sums) {
  if (values.rows >= kTileRows) return sum_tiles(values, weights, sums.memptr());
  arma::mat padded(kTileRows, values.count);
  for (std::size_t read = 0; read < values.count; ++read) {
    std::copy_n(values[read], values.rows, padded.colptr(read));
  }
  arma::mat all(kTileRows, weights.rows);
  sum_tiles(padded, weights, all.memptr());
  sums.head_cols(weights.rows) = all.head_rows(values.rows);
}

NEURALSPEC_CLONES void add_cross_product(Block slopes, Block values, arma::mat& total) {
  cross_nodes<kTile>(slopes, values, total, 0);
}

}  // namespace neuralspec::fast
