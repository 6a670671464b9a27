// The frame of both programs. Each subcommand is one file that defines a `Subcommand` constant.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>
#include <vector>

#include "neuralspec/options/option_row.hpp"

namespace neuralspec {

// Runs a subcommand whose options have been parsed, and gives the exit status.
using Action = std::function<int()>;

struct Subcommand {
  // `define` adds the options to `command`, and returns the action. --help ends with `example`.
  Subcommand(const char* name, const char* summary, const char* example,
             Action (*define)(CLI::App& command)) noexcept;
};

// Puts a row of the table of options on the command line. What it refuses is a wrong call.
CLI::Option* add_option(CLI::App& command, const OptionRow& row);
void add_options(CLI::App& command, const OptionTable& table);

// The positional argument that names the table.
void add_table_path(CLI::App& command, std::string& path);

// The row as it stands on the command line.
CLI::Option* added_option(CLI::App& command, Option option);

// Parses the arguments and runs the subcommand. A wrong call exits with 2. An exception, or a
// standard output that could not be written, is reported and exits with `status_on_error`.
int run_program(const std::string& name, const std::string& summary, int status_on_error, int argc,
                char** argv);

// The running program's name, and its arguments as they were given.
const std::vector<std::string>& command_words();

}  // namespace neuralspec
