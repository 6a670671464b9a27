// Drawings as markup, with inline SVG. Titles and keys stand outside the SVG, where they wrap and
// can meet no tick.
#pragma once

#include <string>

#include "neuralspec/report/document/drawings.hpp"

namespace neuralspec::html {

std::string drawn(const doc::Plot& plot);
std::string drawn(const doc::Bars& bars);
std::string drawn(const doc::Diagram& diagram);
std::string drawn(const doc::Profiler& profiler);

const char* colour(std::size_t index);
std::string key_entry(const std::string& label, const char* fill);

}  // namespace neuralspec::html
