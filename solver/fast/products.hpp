// The two products of a layer. Their matrices are tall and thin, so BLAS spends as long packing
// them as multiplying. Unlike BLAS, these give a row the same bits wherever it stands in a table.
#pragma once

#include <armadillo>

namespace neuralspec::fast {

// Some consecutive rows of a matrix that is stored column by column.
struct Block {
  Block(const arma::mat& matrix, std::size_t first, std::size_t row_count)
      : data(matrix.memptr() + first),
        rows(row_count),
        count(matrix.n_cols),
        stride(matrix.n_rows) {}
  Block(const arma::mat& matrix) : Block(matrix, 0, matrix.n_rows) {}

  [[nodiscard]] const double* operator[](std::size_t column) const {
    return data + column * stride;
  }

  const double* data;
  std::size_t rows;
  std::size_t count;  // of columns
  std::size_t stride;
};

// The first columns of `sums` become values * weights'.
void weighted_sums(Block values, Block weights, arma::mat& sums);

// total += slopes' * values
void add_cross_product(Block slopes, Block values, arma::mat& total);

}  // namespace neuralspec::fast
