// Counts the rows that lie outside the training range of some input.
#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

class RangeCount {
 public:
  // An input without a range is judged by its clamp, if it has one. `inputs` must outlive this.
  explicit RangeCount(const std::vector<Input>& inputs)
      : inputs_(&inputs), tallies_(inputs.size()) {}

  // One row of a table that has a column for each input, and its number in the source.
  void add(const Table& table, arma::uword row, std::size_t number);

  // The total, and then a note for each input; none if every row is inside.
  [[nodiscard]] Notes notes(std::string_view row_word) const;

 private:
  struct Tally {
    std::size_t rows = 0;
    std::size_t clamped = 0;
    std::size_t first_number = 0;
  };

  const std::vector<Input>* inputs_;
  std::vector<Tally> tallies_;
  std::size_t rows_ = 0;
  std::size_t outside_ = 0;
};

}  // namespace neuralspec
