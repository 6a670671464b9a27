// Which marks a table's numerals have: docs/tables.md.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "neuralspec/formulas/model.hpp"
#include "neuralspec/io/table/csv_options.hpp"

namespace neuralspec {

struct TableMarks {
  NumberFormat format;
  bool in_doubt = false;  // a numeral that reads two ways is then no number
};

// Whether the mark in a numeral may be a decimal mark or a thousands separator, as in 7.619.
bool reads_two_ways(std::string_view cell);

// Whether the model's training table had points between thousands.
inline bool has_point_groups(const Model& model) {
  return model.number_marks && model.number_marks->thousands == '.';
}

// `texts` has the first cells of each of the `columns`. A delimiter of 0 stands for a workbook.
// Throws Error if the options give the same mark twice.
TableMarks settled_marks(const CsvOptions& options, const std::vector<std::string>& columns,
                         const std::vector<std::vector<std::string_view>>& texts);

}  // namespace neuralspec
