// Going down two JSON documents side by side, to find where they differ.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace neuralspec {

// What two documents hold under one key or index. A side that has nothing there is null.
template <typename Value>
struct Counterparts {
  std::string name;
  const Value* was = nullptr;
  const Value* now = nullptr;
};

// Of two lists by index, or of two objects by key: those of `was`, and then the new ones.
template <typename Value>
std::vector<Counterparts<Value>> counterparts_in(const Value& was, const Value& now) {
  std::vector<Counterparts<Value>> pairs;
  if (was.is_array()) {
    for (std::size_t index = 0; index < std::max(was.size(), now.size()); ++index) {
      pairs.push_back({std::to_string(index), index < was.size() ? &was[index] : nullptr,
                       index < now.size() ? &now[index] : nullptr});
    }
    return pairs;
  }
  for (const auto& [key, value] : was.items()) {
    pairs.push_back({key, &value, now.contains(key) ? &now[key] : nullptr});
  }
  for (const auto& [key, value] : now.items()) {
    if (!was.contains(key)) pairs.push_back({key, nullptr, &value});
  }
  return pairs;
}

}  // namespace neuralspec
