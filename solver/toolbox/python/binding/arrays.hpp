// The columns of an array or a data frame as a source of rows. Numbers come as they are. Text comes
// as a code for each row, beside its distinct labels.
#pragma once

#include <pybind11/numpy.h>

#include "neuralspec/io/table/columns.hpp"

namespace neuralspec::python {

using Numbers = pybind11::array_t<double>;

struct GivenColumn {
  std::string name;
  Numbers cells;  // a number, or an index into `labels`; NaN if missing
  std::optional<std::vector<std::string>> labels;
  ColumnDeclaration declared;
};

// The rows to fit or to measure, each with a frequency of 1. `rules` says which cells are missing.
// Throws Error for an infinity, or for text where a number is needed.
Data frame_data(const std::vector<GivenColumn>& inputs, const std::vector<GivenColumn>& responses,
                const CsvOptions& rules, Notes& notes);

// The same for rows to score and for a column on its own, to which the guards do not apply.
Table table_of(const std::vector<GivenColumn>& given, const CsvOptions& rules, Notes& notes);
Column column_of(const GivenColumn& given, const CsvOptions& rules, Notes& notes);

// Throws Error, naming the column and the row's position.
[[noreturn]] void refuse_cell(const std::string& column, arma::uword row, std::string_view why);

}  // namespace neuralspec::python
