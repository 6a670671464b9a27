// The options that say how to read a table, for every subcommand that reads one.
#pragma once

#include "neuralspec/command/command.hpp"
#include "neuralspec/io/table/load.hpp"

namespace neuralspec {

// An option that takes one value each time it is given, so that it never swallows a file name.
CLI::Option* add_repeatable(CLI::App& command, const std::string& name,
                            std::vector<std::string>& values, const std::string& placeholder,
                            const std::string& help);

// --encoding, --delimiter, --decimal, --thousands, --header-line, --missing and --keep-*.
void add_csv_options(CLI::App& command, CsvOptions& options);

// Those, with DATA, --x, --exclude, --freq, --categorical, --continuous and --levels.
void add_table_options(CLI::App& command, TableOptions& options);

// --y, which is required, and one of --validation-column, --holdback and --kfold.
void add_response_options(CLI::App& command, TableOptions& options);

// Writes each note to standard error.
void print_notes(const Notes& notes);

// load_table(), then print_notes().
LoadedTable load_and_tell(const TableOptions& options);

}  // namespace neuralspec
