#include "neuralspec/io/table/csv_writer.hpp"

#include <csv.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <system_error>

#include "neuralspec/io/table/cells.hpp"

namespace neuralspec {

void CsvWriter::start_cell() {
  if (in_row_) content_ += ',';
  in_row_ = true;
}

void CsvWriter::text(std::string_view cell) {
  start_cell();
  const bool guard = guarded_ && is_formula(cell);
  if (guard && guarded_cells_++ == 0) first_guarded_ = cell;
  const std::string safe = (guard ? "'" : "") + std::string(cell);
  // Elsewhere a spreadsheet splits at semicolons or tabs, which would start a new cell.
  if (safe.find_first_of(",;\t\"\r\n") == std::string::npos && without_blanks(safe) == safe) {
    content_ += safe;
    return;
  }
  const std::size_t start = content_.size();
  const std::size_t size = csv_write(nullptr, 0, safe.data(), safe.size());
  content_.resize(start + size);
  csv_write(&content_[start], size, safe.data(), safe.size());
}

void CsvWriter::number(double value) {
  start_cell();
  if (!std::isfinite(value)) return;
  std::array<char, 32> digits{};
  content_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
}

void CsvWriter::end_row() {
  if (content_.size() == row_start_) content_ += "\"\"";  // most readers drop a blank line
  content_ += '\n';
  row_start_ = content_.size();
  in_row_ = false;
}

void CsvWriter::flush_to(std::FILE* file) {
  if (std::fwrite(content_.data(), 1, content_.size(), file) != content_.size() ||
      std::fflush(file) != 0) {
    throw std::system_error(
        errno, std::generic_category(),
        file == stdout ? "cannot write to standard output" : "cannot write to a temporary file");
  }
  content_.clear();
  row_start_ = 0;
}

}  // namespace neuralspec
