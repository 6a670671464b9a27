// Values that the suite's files, replies and records hold alike.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdint>
#include <optional>

#include "neuralspec/formulas/names.hpp"
#include "neuralspec/protocol/json/json.hpp"

namespace neuralspec {

// The value with that name_of, as in `named<Level>("pro")`.
template <typename Enum>
std::optional<Enum> named(std::string_view name) {
  for (const Enum value : every<Enum>()) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

// The value that a field names. Any other text is refused with `why`, or else with all the names.
template <typename Enum>
Enum one_of(const Field& name, std::string_view why = "") {
  if (const std::optional<Enum> value = named<Enum>(name.text())) return *value;
  if (!why.empty()) name.refuse(why);
  name.refuse(fmt::format("must be one of {}", fmt::join(every_name<Enum>(), ", ")));
}

inline std::uint64_t seed_in(const Field& seed) {
  if (seed.integer() < 0) seed.refuse("must not be negative");
  return static_cast<std::uint64_t>(seed.integer());
}

}  // namespace neuralspec
