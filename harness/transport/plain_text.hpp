// Text from an adapter or a user, made safe to show.
#pragma once

#include <string>
#include <string_view>

#include "neuralspec/report/invocation.hpp"

namespace neuralspec {

// Valid UTF-8 with no control character but newline and tab, so it cannot drive a terminal or
// break an XML file.
std::string defused(std::string_view text);

// At most the first 200 bytes, and then "...".
std::string clipped(std::string_view text);

// Each line after `margin`, with no final newline.
std::string indented(std::string_view text, std::string_view margin);

}  // namespace neuralspec
