// A document as text for a terminal.
#pragma once

#include <string>
#include <string_view>

#include "neuralspec/report/document/document.hpp"

namespace neuralspec {

std::string as_text(const doc::Document& document);

// In columns of a terminal, where a Chinese, Japanese or Korean character takes two.
std::size_t terminal_width(const std::string& text);

// The text as it is, or quoted with escapes if it holds a character that a terminal would act on.
std::string printable(std::string_view text);

}  // namespace neuralspec
