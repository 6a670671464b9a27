// One row of the table of options, and how a front end gives it a value.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "neuralspec/formulas/names.hpp"

namespace neuralspec {

// A number may also be given as the text that spells it, which is read as decimal.
using OptionValue = std::variant<bool, long, double, std::string>;
using OptionValues = std::vector<OptionValue>;

std::string spelt(const OptionValue& value);

// An option's type and bounds, and the place where it is stored. The place must outlive the slot.
struct Slot {
  enum class Kind { flag, count, number, text, choice, character, file };
  struct Bounds {
    long least = 0;
    long most = 0;
  };

  Kind kind = Kind::text;
  std::string placeholder;  // for the value, in the help
  bool repeats = false;     // it takes any number of values
  std::optional<Bounds> bounds;
  std::vector<std::string> choices;  // of a choice or a character
  // What the place held when the slot was made. Until a value is stored, that is the default.
  std::optional<OptionValue> held;
  std::function<void(const OptionValues&)> store;  // is given only values that have been checked
};

// An option as a message to JMP's Neural platform.
struct JslMessage {
  // Where JMP reads it: among the launch's arguments, anywhere before the fit, or inside Fit.
  enum class Scope { launch, model, fit };

  std::vector<std::string> names;  // none, if a launch script cannot set the option
  Scope scope = Scope::model;
  std::vector<std::string> choices;  // JMP's word for each of the slot's
};

// An option in the report of a fit.
struct Reported {
  std::string_view json;   // its key; empty if the JSON report has none
  std::string_view title;  // of its line in the text and the page, if it is not at its default
  bool always = false;     // the JSON report has it even at its default
};

struct OptionRow {
  Option option;  // the command line spells it with dashes
  Slot slot;
  std::string help;        // {} stands for the default
  std::string_view group;  // the heading in the help
  bool required = false;
  std::vector<Option> needs;     // these two name earlier rows
  std::vector<Option> excludes;  // and this holds both ways
  std::string_view python;       // its name there, if that is another
  JslMessage jsl;
  Reported reported;
};

using OptionTable = std::vector<OptionRow>;

// The rows, each in that group.
OptionTable under_heading(std::string_view group, OptionTable rows);
OptionTable one_table(const std::vector<OptionTable>& parts);

// Throws Error if the table has no such row.
const OptionRow& row_of(const OptionTable& table, std::string_view name);

// With the default filled in.
std::string help_of(const OptionRow& row);

// Checks the values and stores them. Throws Error, naming the option, for what it cannot take.
void set_option(const OptionRow& row, const OptionValues& values);

// Throws Error if one of the options that were given excludes another, or needs one that was not.
void check_together(const OptionTable& table, const std::vector<Option>& given);

Slot flag_slot(bool& place);
Slot number_slot(double& place, std::string placeholder);
Slot text_slot(std::string& place, std::string placeholder = "TEXT");
Slot file_slot(std::string& path);

// Values are added to those that the place holds.
Slot texts_slot(std::vector<std::string>& place, std::string placeholder);

// One of these characters. A tab and a space may be spelt out.
Slot character_slot(char& place, std::string_view allowed);

// One of these words. The help lists them after the placeholder, or in its place if there is none.
Slot word_slot(std::function<void(const std::string&)> store, std::vector<std::string> words,
               const std::string& placeholder);
Slot word_slot(std::string& place, std::vector<std::string> words);

// The same for an enumeration, with a word for each of its values.
template <typename Enum>
Slot choice_slot(Enum& place, const std::string& placeholder = "",
                 const std::vector<std::string>& words = every_name<Enum>()) {
  const auto store = [&place, words](const std::string& word) {
    place = static_cast<Enum>(std::ranges::find(words, word) - words.begin());
  };
  Slot slot = word_slot(store, words, placeholder);
  slot.held = words.at(static_cast<std::size_t>(place));
  return slot;
}

// A whole number, in any integer or optional one.
template <typename Place>
Slot count_slot(Place& place, long least, long most, const char* placeholder = "N") {
  Slot slot{.kind = Slot::Kind::count,
            .placeholder = placeholder,
            .bounds = Slot::Bounds{least, most},
            .store = [&place](const OptionValues& values) { place = std::get<long>(values[0]); }};
  if constexpr (std::integral<Place>) slot.held = static_cast<long>(place);
  return slot;
}

// A list of longs or of doubles, none negative, which replaces the one that the place holds.
template <typename Number>
Slot list_slot(std::vector<Number>& place) {
  Slot slot{.kind = std::integral<Number> ? Slot::Kind::count : Slot::Kind::number,
            .placeholder = "A,B,...",
            .repeats = true,
            .bounds = Slot::Bounds{0, 1'000'000'000'000},
            .store = [&place](const OptionValues& values) {
              place.clear();
              for (const OptionValue& value : values) place.push_back(std::get<Number>(value));
            }};
  if (place.size() == 1) slot.held = place[0];
  return slot;
}

}  // namespace neuralspec
