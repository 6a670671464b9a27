// Options that take numbers.
#pragma once

#include "neuralspec/command/command.hpp"

namespace neuralspec {

inline constexpr long kMostThreads = 1024;

// A whole number within bounds, stored in any integer or optional one.
CLI::Option* add_count(CLI::App& command, const std::string& name, auto& target, long least,
                       long most, const std::string& help) {
  return command
      .add_option_function<long>(
          name, [&target](long count) { target = count; }, help)
      ->check(CLI::Range(least, most).description(""))
      ->type_name("N");
}

// Numbers with commas between. The option may be repeated, and never swallows a file name.
template <typename Number>
void add_list_option(CLI::App& command, const std::string& name, std::vector<Number>& values,
                     const std::string& help) {
  command.add_option(name, values, help)
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::Range(0.0, 1e12).description(""))
      ->type_name("A,B,...");
}

}  // namespace neuralspec
