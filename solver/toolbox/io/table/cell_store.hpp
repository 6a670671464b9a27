#pragma once

#include <deque>
#include <vector>

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// The cells of a column while it is read. It never holds them twice as it grows, and if their
// number is known beforehand it never copies them.
class CellStore {
 public:
  // Call these two while the store is empty.
  void expect(std::size_t cells) { expected_.set_size(cells); }
  void adopt(arma::vec cells) {
    filled_ = cells.n_elem;
    expected_ = std::move(cells);
  }

  void add(double cell) {
    if (filled_ < expected_.n_elem) {
      expected_[filled_++] = cell;
    } else {
      further_.push_back(cell);
    }
  }

  [[nodiscard]] std::size_t size() const { return filled_ + further_.size(); }

  // Takes each cell that is not missing for an index into `values`, and puts that in its place.
  void recode(const std::vector<double>& values);

  // Leaves the store empty.
  arma::vec take();

 private:
  arma::vec expected_;
  arma::uword filled_ = 0;
  std::deque<double> further_;
};

}  // namespace neuralspec
