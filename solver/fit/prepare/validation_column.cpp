// DECIDE-COLUMN
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "neuralspec/fit/prepare/validation.hpp"

namespace neuralspec {
namespace {

[[noreturn]] void refuse_column(const Column& column, const std::string& why) {
  throw Error(Fault::invalid_argument,
              fmt::format("the validation column \"{}\" {}", column.name, why));
}

Set set_of_word(const Column& column, const std::string& word) {
  std::string lower = word;
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  for (const Set set : kSets) {
    if (lower == name_of(set)) return set;
  }
  refuse_column(column,
                fmt::format("holds {:?}; use Training, Validation and Test, or 0, 1 and 2", word));
}

GivenSets sets_from_words(const Column& column) {
  GivenSets given;
  for (const double cell : column.cells) {
    given.sets.push_back(std::isnan(cell)
                             ? Set::none
                             : set_of_word(column, column.labels[static_cast<std::size_t>(cell)]));
  }
  for (const Set set : {Set::training, Set::validation}) {
    if (std::ranges::count(given.sets, set) == 0) {
      refuse_column(column, fmt::format("has no {} row", name_of(set)));
    }
  }
  return given;
}

}  // namespace

Validation read_validation_column(const Column& column) {
  if (column.type == Type::categorical) return sets_from_words(column);
  const arma::vec values = arma::unique(column.cells.elem(arma::find_finite(column.cells)));
  if (values.n_elem < 2) refuse_column(column, "needs two values, for training and validation");
  if (values.n_elem == 2 && values[0] == 0 && values[1] == 2) {
    refuse_column(column, "holds only 0 (training) and 2 (test); mark validation rows with 1");
  }
  GivenFolds ranks;
  for (const double cell : column.cells) {
    ranks.folds.push_back(std::isnan(cell) ? kNoFold
                                           : std::lower_bound(values.begin(), values.end(), cell) -
                                                 values.begin());
  }
  if (values.n_elem > kSets.size()) return ranks;
  GivenSets given;
  for (const long rank : ranks.folds) {
    given.sets.push_back(rank == kNoFold ? Set::none : kSets.at(rank));
  }
  return given;
}

}  // namespace neuralspec
