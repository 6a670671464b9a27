#include "neuralspec/report/html/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <kainjow/mustache.hpp>
#include <map>

#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/report/document/text.hpp"

namespace neuralspec::html {
namespace {

using Letters = std::vector<std::string>;

Letters letters_of(std::string_view text) {
  Letters letters;
  while (!text.empty()) {
    const char* start = text.data();
    take_character(text);
    letters.emplace_back(start, text.data());
  }
  return letters;
}

// As many letters from `first` on as fit in `room`, going forward or backward.
std::string fitting(const Letters& letters, std::ptrdiff_t first, int direction, double room) {
  std::string text;
  for (auto index = first; index >= 0 && index < std::ssize(letters); index += direction) {
    room -= text_width(letters[index]);
    if (room < 0) break;
    text.insert(direction > 0 ? text.size() : 0, letters[index]);
  }
  return text;
}

std::string without_middle(const std::string& text, double room) {
  if (text_width(text) <= room) return text;
  const Letters letters = letters_of(text);
  return fitting(letters, 0, 1, (room - 1) / 2) + "…" +
         fitting(letters, std::ssize(letters) - 1, -1, (room - 1) / 2);
}

// The start of the text, and the part around the last place where it parts from one of its rivals.
std::string around_difference(const std::string& text, const std::vector<std::string>& rivals,
                              double room) {
  const Letters letters = letters_of(text);
  std::ptrdiff_t shared = 0;
  for (const std::string& rival : rivals) {
    if (rival == text) continue;
    const Letters other = letters_of(rival);
    shared = std::max(shared, std::ranges::mismatch(letters, other).in1 - letters.begin());
  }
  const std::string after = fitting(letters, shared, 1, room / 3);
  return fitting(letters, 0, 1, room / 3 - 1) + "…" +
         fitting(letters, shared - 1, -1, room / 3 - 1) + after +
         (std::ssize(letters_of(after)) < std::ssize(letters) - shared ? "…" : "");
}

// Hebrew, Arabic and their neighbours; and the controls that change the direction of what follows.
bool turns_the_text(char32_t letter) {
  constexpr std::array<std::array<char32_t, 2>, 8> kRanges{{{0x590, 0x8FF},
                                                            {0x200F, 0x200F},
                                                            {0x202A, 0x202E},
                                                            {0x2066, 0x2068},
                                                            {0xFB1D, 0xFDFF},
                                                            {0xFE70, 0xFEFC},
                                                            {0x10800, 0x10FFF},
                                                            {0x1E800, 0x1EFFF}}};
  return std::ranges::any_of(
      kRanges, [&](const auto& range) { return range[0] <= letter && letter <= range[1]; });
}

// A right-to-left phrase ends before a Latin letter, or a mark that our own text puts between
// names.
std::string_view phrase_at(std::string_view text) {
  const auto ends_it = [](char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           std::string_view(",:;='\"").find(byte) != std::string_view::npos;
  };
  text = {text.begin(), std::ranges::find_if(text, ends_it)};
  const bool opened = text.find('(') != std::string_view::npos;
  return text.substr(0, text.find_last_not_of(opened ? " -.(" : " -.)") + 1);
}

}  // namespace

std::string escaped(const std::string& text) { return kainjow::mustache::html_escape(text); }

std::string prose(const std::string& text) {
  std::string markup;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view from = rest;
    if (turns_the_text(take_character(rest))) {
      const std::string_view phrase = phrase_at(from);
      markup += "<bdi>" + escaped(std::string(phrase)) + "</bdi>";
      rest = from.substr(phrase.size());
    } else {
      markup += escaped({from.data(), rest.data()});
    }
  }
  return markup;
}

std::vector<std::string> distinct_labels(const std::vector<std::string>& names, std::size_t most) {
  const auto room = static_cast<double>(most);
  std::vector<std::string> labels;
  std::map<std::string, std::vector<std::string>> bearers;
  for (const std::string& name : names) {
    bearers[labels.emplace_back(without_middle(name, room))].push_back(name);
  }
  std::map<std::string, int> uses;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::vector<std::string>& rivals = bearers[labels[index]];
    if (rivals.size() > 1 && labels[index] != names[index]) {
      labels[index] = around_difference(names[index], rivals, room);
    }
    ++uses[labels[index]];
  }
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (uses[labels[index]] > 1) labels[index] += fmt::format(" #{}", index + 1);
  }
  return labels;
}

double text_width(const std::string& text) {
  const auto broad = std::ranges::count_if(text, [](unsigned char byte) {
    const bool starts_two_bytes = byte >= 0xC0U && byte < 0xE0U;  // as Greek and Cyrillic do
    return (byte >= '@' && byte <= 'Z') || byte == 'm' || byte == 'w' || byte == '%' ||
           starts_two_bytes;
  });
  return static_cast<double>(terminal_width(text)) + 0.5 * static_cast<double>(broad);
}

}  // namespace neuralspec::html
