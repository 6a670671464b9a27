#include "neuralspec/formulas/lapack.hpp"

#include <algorithm>
#include <vector>

#include "neuralspec/formulas/error.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void dtpqrt_(const int* rows, const int* columns, const int* trapezoid, const int* block,
                        double* triangle, const int* triangle_stride, double* rectangle,
                        const int* rectangle_stride, double* factors, const int* factors_stride,
                        double* work, int* status);

namespace neuralspec {

void add_rows(arma::mat& triangle, arma::mat rows) {
  if (rows.empty()) return;
  const auto count = static_cast<int>(rows.n_rows);
  const auto columns = static_cast<int>(rows.n_cols);
  const int block = std::min(columns, 32);
  const int trapezoid = 0;
  arma::mat factors(block, columns);
  arma::mat work(block, columns);
  int status = 0;  // only a wrong size sets it
  dtpqrt_(&count, &columns, &trapezoid, &block, triangle.memptr(), &columns, rows.memptr(), &count,
          factors.memptr(), &block, work.memptr(), &status);
}

PseudoSolution pseudo_solve(arma::mat square, arma::mat right, double threshold) {
  auto size = static_cast<int>(square.n_rows);
  auto count = static_cast<int>(right.n_cols);
  arma::vec singular(square.n_rows);
  std::vector<double> work(1);
  std::vector<int> whole_work(1);
  int rank = 0;
  const auto solve = [&](int work_size) {
    int status = 0;
    arma::lapack::gelsd(&size, &size, &count, square.memptr(), &size, right.memptr(), &size,
                        singular.memptr(), &threshold, &rank, work.data(), &work_size,
                        whole_work.data(), &status);
    require(status == 0, Fault::invalid_argument, "a singular value decomposition failed");
  };
  solve(-1);  // asks how much room it needs
  work.resize(static_cast<std::size_t>(work[0]));
  whole_work.resize(whole_work[0]);
  solve(static_cast<int>(work.size()));
  return {std::move(right), static_cast<arma::uword>(rank)};
}

}  // namespace neuralspec
