#include "neuralspec/io/table/csv_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "neuralspec/formulas/error.hpp"

namespace neuralspec {
namespace {

// The sample has this many lines, or fewer if they are long.
constexpr std::size_t kSampleLines = 1000;
constexpr std::size_t kSampleBytes = std::size_t{1} << 18U;
constexpr std::size_t kFewestSampleLines = 8;

bool all_empty(auto first, auto last) {
  return std::all_of(first, last, [](std::string_view cell) { return cell.empty(); });
}

// Stray quotes, such as two ditto marks, join the rows between them into one cell.
class JoinedRows {
 public:
  JoinedRows(char delimiter, std::size_t width) : delimiter_(delimiter), width_(width) {}

  void add(std::string_view line) {
    if (line.empty()) return;
    std::string marks = delimiter_ + std::string(line) + delimiter_;
    if (delimiter_ != ' ') std::erase(marks, ' ');
    ends_lone_ = marks.find({delimiter_, '"', delimiter_}) != std::string::npos;
    if (lines_++ == 0) starts_lone_ = ends_lone_;
    const std::size_t cells = std::ranges::count(line, delimiter_) + 1;
    all_rows_ = all_rows_ && (cells == width_ || (ends_lone_ && cells > width_));
  }

  // A short address may have as many commas in each line as a row has.
  [[nodiscard]] bool likely() const {
    return all_rows_ && lines_ > 1 && ((starts_lone_ && ends_lone_) || (lines_ > 3 && width_ > 2));
  }

 private:
  char delimiter_;
  std::size_t width_;
  std::size_t lines_ = 0;
  bool all_rows_ = true;      // each line has the delimiters of a whole row
  bool starts_lone_ = false;  // a cell of the first line is one quote mark
  bool ends_lone_ = false;
};

}  // namespace

CsvReader::CsvReader(const std::string& path, CsvOptions options,
                     const std::vector<std::string>& asked)
    : options_(std::move(options)), lines_(path, options_.encoding), splitter_(look_ahead()) {
  read_header(asked);
  if (options_.decimal == 0) settle_decimal();
  require(options_.decimal != options_.thousands, Fault::invalid_argument,
          "--decimal and --thousands must differ");
  for (const std::string& code : std::exchange(options_.missing, {})) {
    add_missing_code(respelt(without_blanks(code), number_format()));
  }
}

void CsvReader::add_missing_code(std::string_view code) {
  if (code.empty() || std::ranges::count(options_.missing, code) > 0) return;
  options_.missing.emplace_back(code);
  if (const std::optional<double> number = cell_number(code)) missing_numbers_.push_back(*number);
}

bool CsvReader::is_missing_code(double number) const {
  return std::ranges::count(missing_numbers_, number) > 0;
}

// Fills `ahead_`, and gives the delimiter.
char CsvReader::look_ahead() {
  while (lines_read_ + 1 < options_.header_line && lines_.next()) ++lines_read_;
  std::size_t bytes = 0;
  while (ahead_.size() < (bytes < kSampleBytes ? kSampleLines : kFewestSampleLines)) {
    const std::optional<std::string_view> line = lines_.next();
    if (!line) break;
    bytes += line->size();
    ahead_.emplace_back(*line);
  }
  if (options_.delimiter == 0) options_.delimiter = find_delimiter(ahead_);
  return options_.delimiter;
}

void CsvReader::read_header(const std::vector<std::string>& asked) {
  sample_ = sample_of(ahead_, options_.delimiter);
  const std::size_t skipped = lines_read_;
  if (sample_.empty()) {
    while (!ahead_.empty()) next_record();  // reports faulty quotes, if they are the cause
    throw Error(Fault::no_data,
                fmt::format("{} is empty{}", name(), skipped > 0 ? " from --header-line on" : ""));
  }
  const std::size_t titles = options_.header_line == 0 ? find_header(sample_, asked) : 0;
  const bool headless = options_.header_line == 0 && lacks_header(sample_, titles, asked);
  const SampleRow header = sample_[titles];
  sample_.erase(sample_.begin(), sample_.begin() + static_cast<long>(titles) + 1);
  header_line_ = skipped + header.line;
  while (row_line_ < header_line_) next_record();
  if (headless) {
    refuse(
        fmt::format("the table needs a header, but this line looks like data; if it holds "
                    "the columns' names, give --header-line {}",
                    header_line_));
  }
  if (titles > 0) {
    note(fmt::format("{}: line {} is read as the header, and what stands above it as a title",
                     name(), header_line_));
  }
  for (const std::string& cell : header.cells) header_.emplace_back(unguarded(cell));
  if (omits_row_names(header, sample_, options_.delimiter)) header_.emplace(header_.begin());
  padded_width_ = std::max(header_.size(), usual_width(sample_));
  const auto unused = [&](std::size_t position) {
    return header_[position].empty() && std::ranges::all_of(sample_, [&](const SampleRow& row) {
             return position >= row.cells.size() || row.cells[position].empty();
           });
  };
  while (unused(header_.size() - 1)) header_.pop_back();
  for (const std::string& name : header_) positions_.emplace(name, positions_.size());
}

void CsvReader::settle_decimal() {
  if (options_.thousands == '.' || options_.thousands == ',') {
    options_.decimal = options_.thousands == '.' ? ',' : '.';
    return;
  }
  const std::optional<char> found = options_.delimiter == ',' ? '.' : find_decimal(sample_);
  options_.decimal = found.value_or(options_.delimiter == ';' ? ',' : '.');
  if (found) return;
  for (const SampleRow& row : sample_) {
    for (const std::string& cell : row.cells) {
      if (cell.find(options_.decimal) == std::string::npos || !cell_number(cell, number_format())) {
        continue;
      }
      note(
          fmt::format("{0}, line {1}: the '{2}' in {3} is read as a decimal mark; if it separates "
                      "thousands, give --thousands '{2}'",
                      name(), row.line, options_.decimal, shown(cell)));
      return;
    }
  }
}

bool CsvReader::next_record() {
  row_line_ = lines_read_ + 1;
  std::size_t bytes = 0;
  JoinedRows joined(options_.delimiter, padded_width_);
  while (true) {
    const std::optional<std::string_view> line = ahead_.empty() ? lines_.next() : ahead_.front();
    if (!line && lines_read_ < row_line_) return false;
    if (!line) refuse("a quote opens here and is never closed");
    ++lines_read_;
    bytes += line->size() + 1;
    const CellSplitter::State state = splitter_.feed(*line);
    if (state != CellSplitter::State::complete || lines_read_ > row_line_) joined.add(*line);
    if (!ahead_.empty()) ahead_.pop_front();
    if (state == CellSplitter::State::complete) break;
    if (state == CellSplitter::State::malformed || bytes > kMostRowBytes) {
      refuse(
          "a quote opens here and is not closed at the end of a cell; within quotes, a quote is "
          "written twice");
    }
  }
  if (!header_.empty() && joined.likely()) {
    refuse(
        fmt::format("a quote here and one on line {} make one cell of the rows between them; "
                    "write out a ditto mark, and remove any other stray quote",
                    lines_read_));
  }
  splitter_.cells(cells_);
  if (cells_.size() > kMostColumns) {
    refuse(fmt::format("there are more columns than the limit of {}", kMostColumns));
  }
  return true;
}

bool CsvReader::next() {
  const std::size_t width = header_.size();
  do {
    if (!next_record()) return false;
  } while (cells_.empty() && width > 1);
  const bool padded = cells_.size() == padded_width_ &&
                      all_empty(cells_.begin() + static_cast<long>(width), cells_.end());
  if (cells_.size() != width && !padded && !row_is_empty()) {
    refuse(fmt::format(
        "the row has {} cell(s), but the header on line {} has {}. {}", cells_.size(), header_line_,
        width,
        cells_.size() < width
            ? "Write an empty cell for each missing value, and remove remarks below the table"
            : fmt::format("A cell that holds {} needs quotes; --delimiter and --header-line say "
                          "how the table is laid out",
                          shown(std::string_view(&options_.delimiter, 1)))));
  }
  cells_.resize(width);
  return true;
}

bool CsvReader::row_is_empty() const { return all_empty(cells_.begin(), cells_.end()); }

bool CsvReader::has(std::string_view name) const {
  return !name.empty() && positions_.contains(unguarded(without_blanks(name)));
}

std::size_t CsvReader::position_of(std::string_view name, std::string_view advice) const {
  if (!has(name)) {
    throw Error(Fault::invalid_argument,
                fmt::format("{}, line {}: there is no column {}; the header has {}{}", this->name(),
                            header_line_, shown(name), shown(header_), advice));
  }
  const auto [first, last] = positions_.equal_range(unguarded(without_blanks(name)));
  if (std::next(first) != last) {
    throw Error(Fault::invalid_argument,
                fmt::format("{}, line {}: the header has a duplicate name: columns {} and {} are "
                            "both {}; rename one",
                            this->name(), header_line_, first->second + 1,
                            std::next(first)->second + 1, shown(name)));
  }
  return first->second;
}

std::string CsvReader::spelling_of(const std::string& name) {
  if (has(name)) return name;
  const std::string key = loose_key(name);
  if (key.empty() || std::ranges::count(header_, key, loose_key) != 1) return name;
  const std::string& spelling = *std::ranges::find(header_, key, loose_key);
  note(
      fmt::format("{}: the column {} is taken for {}", this->name(), shown(spelling), shown(name)));
  return spelling;
}

std::string CsvReader::place(std::size_t line, std::size_t position) const {
  return fmt::format("{}, line {}, column {}", name(), line, shown(header_.at(position)));
}

void CsvReader::refuse(std::string_view why) const {
  throw Error(Fault::invalid_argument, fmt::format("{}, line {}: {}", name(), row_line_, why));
}

}  // namespace neuralspec
