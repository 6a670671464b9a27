// The pieces of a self-contained page. Every argument is plain text, and is escaped, unless it is
// named as markup. None of them cuts a text short.
#pragma once

#include <string>
#include <vector>

#include "neuralspec/report/html/labels.hpp"

namespace neuralspec::html {

std::string heading(int level, const std::string& text);
std::string note(const std::string& text);

// The words as one would type them to a shell.
std::string command_block(const std::vector<std::string>& words);

// Figures and tables side by side, wrapping to the page's width.
std::string side_by_side(const std::string& markup);

// The first row and the first column are headers. The first `text_columns` hold words, and the
// others numbers. A table too wide for paper comes in several parts, each with the first column.
using Cells = std::vector<std::vector<std::string>>;
std::string table(const std::string& caption, const Cells& rows, std::size_t text_columns = 1);

// The same with no row of headers.
std::string listing(const std::string& caption, const Cells& rows, std::size_t text_columns = 1);

// It may run its own inline script, and can load nothing.
std::string page(const std::string& title, const std::string& markup);

}  // namespace neuralspec::html
