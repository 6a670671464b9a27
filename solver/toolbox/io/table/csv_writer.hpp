#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace neuralspec {

// Builds comma-separated rows with a decimal point, in any locale.
class CsvWriter {
 public:
  explicit CsvWriter(bool guarded = true) : guarded_(guarded) {}

  // If guarded, text that a spreadsheet would run as a formula gets an apostrophe before it.
  void text(std::string_view cell);
  // In the fewest digits that read back exactly; an empty cell unless the value is finite.
  void number(double value);
  void end_row();

  [[nodiscard]] const std::string& content() const { return content_; }
  // How many cells got the apostrophe, and the first of them without it.
  [[nodiscard]] std::size_t guarded_cells() const { return guarded_cells_; }
  [[nodiscard]] const std::string& first_guarded() const { return first_guarded_; }

  // Moves the rows so far to standard output or a HeldOutput. Throws if they cannot be written.
  void flush_to(std::FILE* file);

 private:
  void start_cell();

  bool guarded_;
  std::size_t guarded_cells_ = 0;
  std::string first_guarded_;
  std::string content_;
  std::size_t row_start_ = 0;
  bool in_row_ = false;
};

}  // namespace neuralspec
