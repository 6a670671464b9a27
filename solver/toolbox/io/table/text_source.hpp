// Delimited text as a source of rows: docs/tables.md.
#pragma once

#include <memory>

#include "neuralspec/io/table/csv_options.hpp"
#include "neuralspec/io/table/line_reader.hpp"
#include "neuralspec/io/table/row_source.hpp"

namespace neuralspec {

// Reads as far as the header; `asked` is as in open_source(). A row's number is the line on which
// it starts. Empty lines are passed over, unless the table has one column.
std::unique_ptr<RowSource> text_source(LineReader lines, const CsvOptions& options,
                                       const std::vector<std::string>& asked = {});

}  // namespace neuralspec
