// Enumerations by name. Each has one name_of(), a switch with no default, so a value that is added
// without a name does not compile.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "neuralspec/formulas/error.hpp"

namespace neuralspec {

// The values of an enumeration, in order. They end where name_of() gives no name.
template <typename Enum>
std::vector<Enum> every() {
  std::vector<Enum> values;
  while (!name_of(static_cast<Enum>(values.size())).empty()) {
    values.push_back(static_cast<Enum>(values.size()));
  }
  return values;
}

template <typename Enum>
std::vector<std::string> every_name() {
  std::vector<std::string> names;
  for (const Enum value : every<Enum>()) names.emplace_back(name_of(value));
  return names;
}

// Throws invalid_argument, listing the names, if no value has this one. `what` is "a penalty", say.
template <typename Enum>
Enum value_named(std::string_view name, std::string_view what) {
  std::string listed;
  for (const Enum value : every<Enum>()) {
    if (name_of(value) == name) return value;
    listed.append(listed.empty() ? "" : ", ").append(name_of(value));
  }
  throw Error(Fault::invalid_argument, '"' + std::string(name) + "\" is not " + std::string(what) +
                                           "; use one of " + listed);
}

}  // namespace neuralspec
