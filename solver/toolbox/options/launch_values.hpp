// The arguments of one setting in a launch script, as the values of an option. Each function throws
// Refusal, saying what the setting takes, for any other arguments.
#pragma once

#include "neuralspec/jmp/phrases.hpp"

namespace neuralspec::importing {

struct OptionValues {
  std::string option;
  std::vector<std::string> values;

  bool operator==(const OptionValues&) const = default;
};

[[noreturn]] void refuse_setting(const Piece& setting, std::string_view why);

std::vector<std::string> setting_columns(const Piece& setting);
std::vector<std::string> setting_column(const Piece& setting);
std::vector<std::string> setting_switch(const Piece& setting);  // on, if it has no argument
std::vector<std::string> setting_count(const Piece& setting);
std::vector<std::string> setting_rate(const Piece& setting);
std::vector<std::string> setting_penalty(const Piece& setting);

// These two also choose the option.
OptionValues validation_method(const Piece& setting);
OptionValues modeling_type(const Piece& setting, const std::string& column);

}  // namespace neuralspec::importing
