// The option of every subcommand that reads a suite.
#pragma once

#include "neuralspec/command/command.hpp"

namespace neuralspec {

// An unset shell variable must not pass for an option's default.
inline std::string has_text(const std::string& text) { return text.empty() ? "is empty" : ""; }

inline void add_suite_option(CLI::App& command, std::string& suite) {
  command
      .add_option("--suite", suite,
                  "The folder that holds spec/, cases/ and golden/ (default: the checkout you are "
                  "in, or else the installed suite)")
      ->type_name("DIR")
      ->check(has_text);
}

}  // namespace neuralspec
