#include "neuralspec/io/table/cell_store.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace neuralspec {

void CellStore::recode(const std::vector<double>& values) {
  const auto replace = [&](double& cell) {
    if (!std::isnan(cell)) cell = values[static_cast<std::size_t>(cell)];
  };
  std::for_each_n(expected_.begin(), filled_, replace);
  std::ranges::for_each(further_, replace);
}

arma::vec CellStore::take() {
  arma::vec cells = std::exchange(expected_, arma::vec());
  if (cells.n_elem != size()) cells.resize(size());
  std::ranges::copy(further_, cells.begin() + filled_);
  filled_ = 0;
  further_ = std::deque<double>();
  return cells;
}

}  // namespace neuralspec
