#include "neuralspec/jmp/twin_names.hpp"

#include <fmt/format.h>

#include <clocale>
#include <cwctype>

#include "neuralspec/io/table/cells.hpp"

namespace neuralspec {
namespace {

constexpr std::string_view kTwinMark = " (twin ";

// In doubt, two names are taken for one: that costs only a mark.
std::u32string twin_key(std::string_view name) {
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  std::u32string key;
  while (!name.empty()) {
    const char32_t letter = take_character(name);
    if (letter <= U' ' || letter == U'\u00a0') continue;
    key += static_cast<char32_t>(unicode != nullptr ? towlower_l(letter, unicode)
                                                    : std::towlower(letter));
  }
  return key;
}

}  // namespace

std::string JslNames::claim(const std::string& name) {
  // A name that ends like a mark gets one too, so that an import leaves it whole.
  if (without_twin_mark(name) == name && keys_.insert(twin_key(name)).second) return name;
  for (int twin = 2;; ++twin) {
    std::string marked = fmt::format("{}{}{})", name, kTwinMark, twin);
    if (!keys_.insert(twin_key(marked)).second) continue;
    notes.push_back(fmt::format(
        "JSL ignores case and spaces in names, so the column {:?} is named {:?}", name, marked));
    return marked;
  }
}

std::string without_twin_mark(std::string name) {
  const std::size_t mark = name.rfind(kTwinMark);
  if (mark != std::string::npos && name.ends_with(')') &&
      name.find_first_not_of("0123456789", mark + kTwinMark.size()) == name.size() - 1) {
    name.erase(mark);
  }
  return name;
}

}  // namespace neuralspec
