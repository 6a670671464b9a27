// From the columns of an array or a data frame to typed columns. Numbers are copied as they are.
// Text comes as a code for each row, and only its distinct labels go through the rules for cells.
#pragma once

#include <pybind11/numpy.h>

#include "neuralspec/io/table/columns.hpp"

namespace neuralspec::python {

using Numbers = pybind11::array_t<double>;

struct GivenColumn {
  std::string name;
  Numbers cells;  // a number, or an index into `labels`; NaN if missing
  std::optional<std::vector<std::string>> labels;
  std::optional<Type> type;         // if not given, it is found from the labels
  bool is_text = false;             // the user's container says so, and numerals then are levels
  std::vector<std::string> levels;  // labels that count as they are spelt, even NA
  bool ordered = false;             // these are all the levels, in order
  bool single = false;              // the numbers were 32-bit floats, and so are their codes
};

// The same as a table's --missing and --keep-level.
CsvOptions cell_rules(const std::vector<std::string>& missing,
                      const std::vector<std::string>& keep_levels);

// Throws Error for an infinity, or for text where a number is needed.
Column column_of(const GivenColumn& given, const CsvOptions& rules, Notes& notes);

Table table_of(const std::vector<GivenColumn>& given, const CsvOptions& rules, Notes& notes);

// Throws Error, naming the column and the row's position.
[[noreturn]] void refuse_cell(const std::string& column, arma::uword row, std::string_view why);

}  // namespace neuralspec::python
