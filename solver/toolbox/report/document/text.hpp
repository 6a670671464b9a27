// Plain-text tables for a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace neuralspec {

using TextRows = std::vector<std::vector<std::string>>;

// Indented, aligned lines. The first `left_aligned` columns are text, and the others are numbers.
std::string text_table(const TextRows& rows, std::size_t left_aligned = 1);

// In columns of a terminal, where a Chinese, Japanese or Korean character takes two.
std::size_t terminal_width(const std::string& text);

// The text as it is, or quoted with escapes if it holds a character that a terminal would act on.
std::string printable(std::string_view text);

}  // namespace neuralspec
