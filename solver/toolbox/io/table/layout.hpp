// What the first lines of a table say about its delimiter and its header.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "neuralspec/formulas/error.hpp"
#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/io/table/row_source.hpp"

namespace neuralspec {

struct SampleRow {
  std::vector<std::string> cells;
  std::size_t line = 0;  // where it starts, from 1
  bool starts_with_quote = false;
};

using Sample = std::vector<SampleRow>;

// The rows that hold anything, up to the first with faulty quotes.
Sample sample_of(const std::deque<std::string>& lines, char delimiter);

// The commonest number of cells, among rows that have several; 1 if the table has one column.
std::size_t usual_width(const Sample& sample);

// Of tab, semicolon, comma and bar, the first that gives the most rows the same width.
char find_delimiter(const std::deque<std::string>& lines);

// The index of the header: the first row that names every column in use, unless another of the
// first rows has more of the `asked` names. Rows above it are titles, which is noted in the
// heading. Throws Error if that row is no header, but the first row of data.
std::size_t find_header(const Sample& sample, const std::vector<std::string>& asked,
                        SourceHeading& heading);

// For a table that holds nothing, or nothing from the line that was named as its header.
Error empty_table(const std::string& name, bool lines_skipped);

// Whether the header lacks a cell for the row names, as R's write.table leaves it. `rows` follow
// it.
bool omits_row_names(const SampleRow& header, const Sample& rows, char delimiter);

}  // namespace neuralspec
