// Which table a fit reads, and what each of its columns is for.
#pragma once

#include "neuralspec/fit/prepare/validation.hpp"
#include "neuralspec/io/table/csv_options.hpp"

namespace neuralspec {

// Wherever columns are listed, an item that is no column's name may be several, as in "a,b".
struct TableOptions {
  std::string path;
  CsvOptions csv;
  std::vector<std::string> responses;
  std::vector<std::string> inputs;  // if empty, all other columns
  std::vector<std::string> exclude;
  std::string frequency;
  std::string frequency_kind;  // "counts" or "weights"; if empty, the rows tell
  std::vector<std::string> categorical;
  std::vector<std::string> continuous;
  std::vector<std::string> levels;  // each "COLUMN=A,B,C"
  std::string validation_column;
  std::optional<Validation> validation;  // a holdback or K-fold
  bool draws_from_all_rows = false;      // even from those that a column of sets marks for testing
  // The column of Data::together. Where no column has that name, "copies" stands for equal rows.
  std::string together;
};

namespace option {
inline constexpr Option kY{"y"};
inline constexpr Option kX{"x"};
inline constexpr Option kExclude{"exclude"};
inline constexpr Option kFreq{"freq"};
inline constexpr Option kFreqAs{"freq_as"};
inline constexpr Option kCategorical{"categorical"};
inline constexpr Option kContinuous{"continuous"};
inline constexpr Option kLevels{"levels"};
inline constexpr Option kValidationColumn{"validation_column"};
}  // namespace option

}  // namespace neuralspec
