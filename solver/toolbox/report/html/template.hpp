#pragma once

#include <string>

#include "neuralspec/protocol/json/json.hpp"

namespace neuralspec::html {

// A Mustache template, filled from `fields`. {{name}} is escaped, and {{{name}}} is markup.
// Null counts as false, so an absent field hides its section.
std::string filled(const char* pattern, const Json& fields);

}  // namespace neuralspec::html
