// A table on disk as the Data of a fit: docs/tables.md.
#pragma once

#include "neuralspec/fit/prepare/validation.hpp"
#include "neuralspec/io/table/columns.hpp"

namespace neuralspec {

inline constexpr std::size_t kMostResponseLevels = 1'000;

// Wherever columns are listed, an item that is no column's name may be several, as in "a,b".
struct TableOptions {
  std::string path;
  CsvOptions csv;
  std::vector<std::string> responses;
  std::vector<std::string> inputs;  // if empty, all other columns
  std::vector<std::string> exclude;
  std::string frequency;
  std::vector<std::string> categorical;
  std::vector<std::string> continuous;
  std::vector<std::string> levels;  // each "COLUMN=A,B,C"
  std::string validation_column;
  std::optional<Validation> validation;  // a holdback or K-fold
};

namespace option {
inline constexpr Option kY{"y"};
inline constexpr Option kX{"x"};
inline constexpr Option kExclude{"exclude"};
inline constexpr Option kFreq{"freq"};
inline constexpr Option kCategorical{"categorical"};
inline constexpr Option kContinuous{"continuous"};
inline constexpr Option kLevels{"levels"};
inline constexpr Option kValidationColumn{"validation_column"};
}  // namespace option

struct LoadedTable {
  Data data;
  // From the options, or else from a column that is plainly named and filled for the purpose.
  std::optional<Validation> validation;
  std::string source;  // the file's name, for reports
  Notes notes;         // for the user, about how it was read
};

// Throws Error, naming file, line and column, for whatever cannot be read with certainty.
LoadedTable load_table(const TableOptions& options);

// The two sides of an option's "NAME=VALUE". Throws Error, citing `form`, if it has no "=".
std::pair<std::string, std::string> split_assignment(std::string_view text, std::string_view form);

ColumnRequest frequency_request(const CsvReader& reader, std::size_t position);
ColumnRequest validation_request(const CsvReader& reader, std::size_t position);

// Splits a table whose columns are the inputs, then the responses, then perhaps the frequencies.
Data data_of(Table table, std::size_t responses, bool has_frequencies);

// Removes the table's last column, and gives it.
Column pop_column(Table& table);

}  // namespace neuralspec
