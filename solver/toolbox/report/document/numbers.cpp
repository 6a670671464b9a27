#include "neuralspec/report/document/numbers.hpp"

#include <fmt/format.h>

#include <cmath>

namespace neuralspec {

std::string figure(std::optional<double> value, int digits) {
  if (!value || std::isnan(*value)) return "undefined";
  return fmt::format("{:.{}g}", *value + 0.0, digits);  // adding 0 turns -0 into 0
}

std::string to_places(double value, int places) {
  return std::isnan(value) ? "undefined" : fmt::format("{:.{}f}", value, places);
}

}  // namespace neuralspec
