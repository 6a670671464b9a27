// A document as one HTML page.
#pragma once

#include <string>

#include "neuralspec/report/document/document.hpp"

namespace neuralspec::html {

// The page may run its own inline script, and can load nothing. No table cuts a text short; one
// that is too wide for paper comes in several parts, each with the first column.
std::string as_page(const doc::Document& document);

}  // namespace neuralspec::html
