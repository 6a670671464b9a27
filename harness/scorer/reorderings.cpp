#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "neuralspec/harness/scorer/port_mistakes.hpp"
#include "neuralspec/io/table/cells.hpp"

namespace neuralspec::scoring {
namespace {

constexpr std::size_t kMostPermuted = 4;
constexpr std::size_t kMostSwapped = 30;

std::vector<std::size_t> own_order(std::size_t count) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

}  // namespace

std::vector<Reordering> reorderings_of(const std::vector<std::string>& names) {
  const std::vector<std::size_t> own = own_order(names.size());
  std::vector<Reordering> all;
  const auto add = [&](const std::string& how,
                       const std::function<void(std::vector<std::size_t>&)>& change) {
    std::vector<std::size_t> order = own;
    change(order);
    if (order != own) all.push_back({how, order});
  };
  if (names.size() < 2) return all;
  add("in reverse order", [](auto& order) { std::reverse(order.begin(), order.end()); });
  add("sorted as text", [&](auto& order) {
    std::ranges::stable_sort(order, {}, [&](std::size_t it) { return names[it]; });
  });
  add("sorted without regard to case", [&](auto& order) {
    std::ranges::stable_sort(order, {}, [&](std::size_t it) { return loose_key(names[it]); });
  });
  add("with the first moved to the end",
      [](auto& order) { std::rotate(order.begin(), order.begin() + 1, order.end()); });
  add("with the last moved to the front",
      [](auto& order) { std::rotate(order.begin(), order.end() - 1, order.end()); });
  for (std::size_t one = 0; one < std::min(names.size(), kMostTriedLevels); ++one) {
    const std::size_t end =
        std::min(names.size(), one + (names.size() <= kMostSwapped ? kMostSwapped : 2));
    for (std::size_t other = one + 1; other < end; ++other) {
      add(fmt::format("with {} and {} swapped", shown(names[one]), shown(names[other])),
          [&](auto& order) { std::swap(order[one], order[other]); });
    }
  }
  for (std::vector<std::size_t> order = own;
       names.size() <= kMostPermuted && std::next_permutation(order.begin(), order.end());) {
    std::vector<std::string> listed;
    listed.reserve(order.size());
    for (const std::size_t index : order) listed.push_back(names[index]);
    all.push_back({"in the order " + shown(listed), order});
  }
  return all;
}

std::vector<Reordering> other_references(const std::vector<std::string>& levels) {
  std::vector<Reordering> all;
  for (std::size_t level = 0; level < std::min(levels.size() - 1, kMostTriedLevels); ++level) {
    std::vector<std::size_t> order = own_order(levels.size());
    const auto moved = order.begin() + static_cast<long>(level);
    std::rotate(moved, moved + 1, order.end());
    all.push_back({fmt::format("with {} as the reference",
                               level == 0 ? "the first level" : shown(levels[level])),
                   order});
  }
  return all;
}

}  // namespace neuralspec::scoring
