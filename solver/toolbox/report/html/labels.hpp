// Users' names on a page: of any length, script and direction.
#pragma once

#include <string>
#include <vector>

namespace neuralspec::html {

// For an attribute, a title or SVG text.
std::string escaped(const std::string& text);

// Escaped, with each right-to-left phrase isolated, so that it cannot reorder what stands around
// it. A copy of the text gains no hidden character.
std::string prose(const std::string& text);

// Plain text, each about `most` digits wide or less. Names that differ still do: each keeps
// the place where it differs, or failing that gains its number in the list.
std::vector<std::string> distinct_labels(const std::vector<std::string>& names, std::size_t most);

// A generous estimate of the text's width, in digits.
double text_width(const std::string& text);

}  // namespace neuralspec::html
