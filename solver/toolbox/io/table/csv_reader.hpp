// Reads a delimited table row by row, from a file or a pipe: docs/tables.md.
//
//   CsvReader reader("estimates.csv");
//   const std::size_t estimate = reader.position_of("Estimate");
//   while (reader.next()) use(reader.cells()[estimate], reader.line());
#pragma once

#include <map>

#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/io/table/csv_options.hpp"
#include "neuralspec/io/table/layout.hpp"
#include "neuralspec/io/table/line_reader.hpp"
#include "neuralspec/io/table/splitter.hpp"

namespace neuralspec {

class CsvReader {
 public:
  // Reads as far as the header. The path "-" is standard input. `asked` are names that the
  // caller will look for, which tell the header from a title.
  explicit CsvReader(const std::string& path, CsvOptions options = {},
                     const std::vector<std::string>& asked = {});

  // Moves to the next row. Blank lines are passed over, unless the table has one column. Throws
  // Error for a row with another number of cells than the header.
  bool next();

  // One for each name in the header, valid until the next row.
  [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }
  [[nodiscard]] bool row_is_empty() const;
  [[nodiscard]] std::size_t line() const { return row_line_; }

  // The names of the columns. A column of row names has the name "".
  [[nodiscard]] const std::vector<std::string>& header() const { return header_; }
  [[nodiscard]] bool has(std::string_view name) const;
  // Throws Error unless exactly one column has the name. `advice` ends the message.
  [[nodiscard]] std::size_t position_of(std::string_view name, std::string_view advice = "") const;

  // The header's spelling of a name that a user typed: the name itself, unless it is absent and
  // just one column differs from it only in case or spacing. That is noted.
  std::string spelling_of(const std::string& name);

  // Adds to options().missing, where numbers have a decimal point whatever the table's format.
  void add_missing_code(std::string_view code);
  [[nodiscard]] bool is_missing_code(double number) const;

  [[nodiscard]] const std::string& name() const { return lines_.name(); }
  [[nodiscard]] const CsvOptions& options() const { return options_; }
  [[nodiscard]] NumberFormat number_format() const {
    return {options_.decimal, options_.thousands};
  }
  // Some of the first rows, which next() still gives. They may be ragged.
  [[nodiscard]] const Sample& sample() const { return sample_; }

  // For messages: `data.csv, line 7, column "age"`.
  [[nodiscard]] std::string place(std::size_t line, std::size_t position) const;

  // What the user should know about how the table was read.
  void note(Message text) { notes_.push_back(std::move(text)); }
  [[nodiscard]] const Notes& notes() const { return notes_; }

 private:
  char look_ahead();
  void read_header(const std::vector<std::string>& asked);
  void settle_decimal();
  bool next_record();
  [[noreturn]] void refuse(std::string_view why) const;

  CsvOptions options_;
  LineReader lines_;
  std::deque<std::string> ahead_;  // lines that were read for the sample
  std::size_t lines_read_ = 0;
  CellSplitter splitter_;  // made by look_ahead(), which uses every member above it
  Sample sample_;
  std::vector<std::string> header_;
  std::multimap<std::string, std::size_t, std::less<>> positions_;  // by name
  std::size_t header_line_ = 0;
  std::size_t padded_width_ = 0;  // of a row that ends in the table's usual empty cells
  std::vector<std::string_view> cells_;
  std::size_t row_line_ = 0;
  std::vector<double> missing_numbers_;
  Notes notes_;
};

}  // namespace neuralspec
