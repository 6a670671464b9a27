#include "script_option.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "neuralspec/jmp/launch.hpp"

namespace neuralspec {
namespace {

// The options that settle the same thing as this one. The types of columns add up instead.
std::vector<std::string> rivals_of(const std::string& option) {
  std::vector<std::string> layers{"--group"};
  for (const std::string& kind : every_name<Activation>()) {
    layers.insert(layers.end(), {"--" + kind, "--then-" + kind});
  }
  const std::vector<std::string> sets{"--validation-column", "--holdback", "--kfold"};
  for (const auto& family : {layers, sets}) {
    if (std::ranges::count(family, option) > 0) return family;
  }
  if (option == "--categorical" || option == "--continuous") return {};
  return {option};
}

// The setting as one would type it.
void add_words(const LaunchOption& given, bool is_flag, std::vector<std::string>& words) {
  for (const std::string& value : given.values) {
    if (is_flag && value == "0") continue;
    words.push_back(given.option);
    if (!is_flag) words.push_back(value);
  }
}

void apply_script(CLI::App& command, const std::string& path, TableOptions& table,
                  Invocation& invocation) {
  const Launch launch = read_launch_script(path, table.csv.encoding);
  for (const LaunchOption& given : launch.options) {
    for (const std::string& rival : rivals_of(given.option)) {
      if (command.count(rival) == 0) continue;
      throw std::runtime_error(fmt::format(
          "{} sets what {} sets; give it in the script or on the command line, and not in both",
          given.origin, rival));
    }
  }
  for (const LaunchOption& given : launch.options) {
    try {
      CLI::Option* option = command.get_option(given.option);
      option->add_result(given.values)->run_callback();
      add_words(given, option->get_items_expected_max() == 0, invocation.script_words);
    } catch (const CLI::ParseError& error) {
      throw std::runtime_error(fmt::format("{} is refused as {}", given.origin, error.what()));
    }
  }
  // JMP never takes a column for the validation column by its name alone.
  if (!table.validation && table.validation_column.empty()) {
    table.validation = Holdback();
    invocation.script_words.insert(invocation.script_words.end(),
                                   {"--holdback", fmt::to_string(Holdback().proportion)});
  }
  invocation.script_notes = launch.notes;
  print_notes(launch.notes);
}

}  // namespace

void add_script_option(CLI::App& command, std::string& path, TableOptions& table,
                       Invocation& invocation) {
  command
      .add_option_function<std::string>(
          "--script",
          [&command, &path, &table, &invocation](const std::string& given) {
            path = given;
            apply_script(command, path, table, invocation);
          },
          "Take --y and other options from a JMP script that launches Neural")
      ->type_name("FILE.jsl");
}

}  // namespace neuralspec
