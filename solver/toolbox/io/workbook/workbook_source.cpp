#include "neuralspec/io/workbook/workbook_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <utility>

#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/io/table/layout.hpp"
#include "neuralspec/io/table/marked_source.hpp"
#include "neuralspec/io/workbook/merged_cells.hpp"
#include "neuralspec/io/workbook/sheet_choice.hpp"
#include "neuralspec/io/workbook/sheet_reader.hpp"

namespace neuralspec::xlsx {
namespace {

// So many rows are read ahead, or fewer if they are wide.
constexpr std::size_t kMostRowsAhead = 1000;
constexpr std::size_t kCellsAhead = 100'000;
constexpr std::size_t kFewestRowsAhead = 8;

std::string spelling_of(const SheetCell& cell) {
  return cell.text.empty() ? text_of({.number = cell.number}) : cell.text;
}

bool is_empty(const SheetCell& cell) { return cell.text.empty() && std::isnan(cell.number); }

// The rows as they would stand in a file of text. A table may start in any column, with a title to
// its left. So the sample starts where most rows do, and has no empty column.
Sample sample_of(const std::deque<SheetRow>& rows) {
  std::vector<std::size_t> starts;
  starts.reserve(rows.size());
  for (const SheetRow& row : rows) starts.push_back(row.cells[0].column);
  std::ranges::sort(starts);
  std::map<std::size_t, std::size_t> positions;
  for (const SheetRow& row : rows) {
    for (const SheetCell& cell : row.cells) {
      if (cell.column >= starts[starts.size() / 2]) positions[cell.column] = 0;
    }
  }
  std::size_t width = 0;
  for (auto& [column, position] : positions) position = width++;
  Sample sample;
  for (const SheetRow& row : rows) {
    if (sample.size() >= std::max(kFewestRowsAhead, kCellsAhead / width)) break;
    sample.push_back({std::vector<std::string>(width), row.number});
    for (const SheetCell& cell : row.cells) {
      if (!positions.contains(cell.column)) continue;
      sample.back().cells[positions[cell.column]] = spelling_of(cell);
    }
  }
  return sample;
}

class WorkbookSource final : public MarkedSource {
 public:
  WorkbookSource(InputFile file, CsvOptions options, const std::vector<std::string>& asked,
                 Notes notes);

  [[nodiscard]] const SourceHeading& heading() const override { return heading_; }
  bool next(SourceRow& row) override;
  [[nodiscard]] std::vector<std::string_view> first_texts(std::size_t position) const override {
    return {first_texts_[position].begin(), first_texts_[position].end()};
  }
  [[nodiscard]] std::string place(std::size_t row, std::size_t position) const override {
    return fmt::format("{}, cell {}, column {}", heading_.name,
                       name_of({row, first_column_ + position}), shown(heading_.columns[position]));
  }

 private:
  bool read_ahead();
  void read_first_rows();
  void read_header(const std::vector<std::string>& asked);
  [[nodiscard]] SourceCell value_of(const SheetCell& cell) const;

  CsvOptions options_;
  SourceHeading heading_;
  Archive archive_;
  Workbook book_;
  const Sheet& sheet_;
  MergedCells merged_;
  SheetReader rows_;
  std::deque<SheetRow> ahead_;
  SheetRow present_;  // the row that was given last; only its number, if it was blank
  std::size_t first_column_ = 0;
  std::vector<std::vector<std::string>> first_texts_;
  bool zeros_are_values_ = true;
};

WorkbookSource::WorkbookSource(InputFile file, CsvOptions options,
                               const std::vector<std::string>& asked, Notes notes)
    : options_(std::move(options)),
      heading_{.notes = std::move(notes), .format = "workbook"},
      archive_(std::move(file)),
      book_(read_workbook(archive_)),
      sheet_(chosen_sheet(archive_, book_, options_.sheet, heading_.notes)),
      merged_(archive_, sheet_),
      rows_(archive_, book_, sheet_) {
  heading_.name = fmt::format("{}, sheet {}", archive_.name(), shown(sheet_.name));
  heading_.layout = {{"sheet", sheet_.name}};
  read_first_rows();
  read_header(asked);
}

bool WorkbookSource::read_ahead() {
  std::optional<SheetRow> row = rows_.next();
  if (!row) return false;
  merged_.fill_in(*row);
  if (row->number >= options_.header_line) ahead_.push_back(std::move(*row));
  return true;
}

void WorkbookSource::read_first_rows() {
  // A program that cannot work formulas out may store 0 for each, and ask for a calculation.
  zeros_are_values_ = !book_.asks_for_calculation;
  std::size_t cells = 0;
  while (ahead_.size() < (cells < kCellsAhead ? kMostRowsAhead : kFewestRowsAhead) &&
         read_ahead()) {
    if (ahead_.empty()) continue;
    cells += ahead_.back().cells.size();
    for (const SheetCell& cell : ahead_.back().cells) {
      zeros_are_values_ |= cell.is_formula && !is_empty(cell) && cell.number != 0;
    }
  }
  if (ahead_.empty()) throw empty_table(heading_.name, options_.header_line > 1);
}

// The table's columns run from the first to the last in which the header or an early row has a
// cell.
void WorkbookSource::read_header(const std::vector<std::string>& asked) {
  if (options_.header_line == 0) {
    const std::size_t titles = find_header(sample_of(ahead_), asked, heading_);
    ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<long>(titles));
  }
  first_column_ = ahead_[0].cells[0].column;
  std::size_t last_column = 0;
  for (const SheetRow& row : ahead_) {
    first_column_ = std::min(first_column_, row.cells.front().column);
    last_column = std::max(last_column, row.cells.back().column);
  }
  present_ = std::move(ahead_.front());
  ahead_.pop_front();
  heading_.header_row = present_.number;
  heading_.columns.resize(last_column - first_column_ + 1);
  for (const SheetCell& cell : present_.cells) {
    heading_.columns[cell.column - first_column_] = unguarded(text_of(value_of(cell)));
  }
  first_texts_.resize(heading_.columns.size());
  std::vector<std::vector<std::string_view>> texts(first_texts_.size());  // numbers have no marks
  for (const SheetRow& row : ahead_) {
    for (const SheetCell& cell : row.cells) {
      first_texts_[cell.column - first_column_].push_back(spelling_of(cell));
      texts[cell.column - first_column_].emplace_back(cell.text);
    }
  }
  set_marks(settled_marks(options_, heading_.columns, texts));
}

SourceCell WorkbookSource::value_of(const SheetCell& cell) const {
  if (cell.is_formula && (is_empty(cell) || (cell.number == 0 && !zeros_are_values_))) {
    return {.text = kUncalculated, .is_error = true};
  }
  return {.text = cell.text,
          .number = cell.text.empty() ? cell.number : kMissing,
          .is_error = cell.is_error};
}

// An empty row within the table is given as a blank one, so that predictions stay beside their
// rows.
bool WorkbookSource::next(SourceRow& row) {
  if (ahead_.empty() && !read_ahead()) return false;
  present_ = {present_.number + 1, {}};
  if (ahead_.front().number == present_.number) {
    present_ = std::move(ahead_.front());
    ahead_.pop_front();
  }
  const std::size_t width = heading_.columns.size();
  row.number = present_.number;
  row.blank = true;
  row.cells.assign(width, {});
  for (SheetCell& cell : present_.cells) {
    if (cell.column < first_column_ || cell.column >= first_column_ + width) continue;
    // With a decimal comma every number becomes text too, so that a column has one notation.
    if (number_format().decimal == ',' && !std::isnan(cell.number)) {
      cell.text = spelling_of(cell);
      std::ranges::replace(cell.text, '.', ',');
    }
    row.cells[cell.column - first_column_] = value_of(cell);
    row.blank = false;
  }
  archive_.count_unpacked(row.blank ? width : width * sizeof(double));
  return true;
}

}  // namespace
}  // namespace neuralspec::xlsx

namespace neuralspec {

std::unique_ptr<RowSource> workbook_source(InputFile file, const CsvOptions& options,
                                           const std::vector<std::string>& asked, Notes notes) {
  return std::make_unique<xlsx::WorkbookSource>(std::move(file), options, asked, std::move(notes));
}

}  // namespace neuralspec
