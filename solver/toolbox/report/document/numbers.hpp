#pragma once

#include <optional>
#include <string>

namespace neuralspec {

// A number for a person to read, in `digits` significant digits; "undefined" if there is none.
std::string figure(std::optional<double> value, int digits = 7);

// The same, to a fixed number of decimal places.
std::string to_places(double value, int places);

}  // namespace neuralspec
