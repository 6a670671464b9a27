#include "script_option.hpp"

#include "neuralspec/options/launch.hpp"
#include "neuralspec/options/option_table.hpp"
#include "neuralspec/options/wording.hpp"
#include "notes.hpp"

namespace neuralspec {
namespace {

// The setting as one would type it.
void add_words(const LaunchOption& given, std::vector<std::string>& words) {
  for (const OptionValue& value : given.values) {
    if (value == OptionValue(false)) continue;
    words.push_back(in_command_line_words({given.option}));
    if (value != OptionValue(true)) words.push_back(spelt(value));
  }
}

void apply_script(CLI::App& command, const std::string& path, FitArguments& fit,
                  Invocation& invocation) {
  const OptionTable table = options_of(fit);
  std::vector<Option> typed;
  for (const OptionRow& row : table) {
    if (added_option(command, row.option)->count() > 0) typed.push_back(row.option);
  }
  const Launch launch = read_launch_script(path, fit.table.csv.encoding, table);
  apply_launch(launch, table, typed);
  for (const LaunchOption& given : launch.options) {
    add_words(given, invocation.script_words);
    // What the script gives need not be typed.
    CLI::Option* option = added_option(command, given.option)->required(false);
    for (CLI::Option* other : command.get_options()) other->remove_needs(option);
  }
  // JMP never takes a column for the validation column by its name alone.
  if (!fit.table.validation && fit.table.validation_column.empty()) {
    fit.table.validation = Holdback();
    add_words({option::kHoldback, {Holdback().proportion}}, invocation.script_words);
  }
  invocation.script_notes = launch.notes;
  print_notes(launch.notes);
}

}  // namespace

void add_script_option(CLI::App& command, std::string& path, FitArguments& fit,
                       Invocation& invocation) {
  command
      .add_option_function<std::string>(
          "--script",
          [&command, &path, &fit, &invocation](const std::string& given) {
            path = given;
            apply_script(command, path, fit, invocation);
          },
          "Take --y and other options from a JMP script that launches Neural")
      ->type_name("FILE.jsl");
}

}  // namespace neuralspec
