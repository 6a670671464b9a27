#include "neuralspec/report/document/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace neuralspec {

// fmt pads by the width on a terminal, so the padding tells that width.
std::size_t terminal_width(const std::string& text) {
  const std::size_t field = 2 * text.size();
  return field - (fmt::formatted_size("{:{}}", text, field) - text.size());
}

std::string printable(std::string_view text) {
  const bool control = std::ranges::any_of(
      text, [](unsigned char letter) { return letter < ' ' || letter == '\x7f'; });
  return control ? fmt::format("{:?}", text) : std::string(text);
}

std::string text_table(const TextRows& rows, std::size_t left_aligned) {
  // One very long name should not push every other line off the screen.
  constexpr std::size_t kWidestColumn = 60;
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] =
          std::clamp(terminal_width(printable(row[column])), widths[column], kWidestColumn);
    }
  }
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string cell = printable(row[column]);
      line += column < left_aligned ? fmt::format("  {:<{}}", cell, widths[column])
                                    : fmt::format("  {:>{}}", cell, widths[column]);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace neuralspec
