#include "neuralspec/command/command.hpp"

#include <csignal>
#include <cstdio>
#include <iostream>
#include <map>
#include <set>

#include "neuralspec/fast/threads.hpp"
#include "neuralspec/formulas/error.hpp"
#include "neuralspec/options/wording.hpp"
#include "neuralspec/version.hpp"

namespace neuralspec {
namespace {

struct Definition {
  const char* summary;
  const char* example;
  Action (*define)(CLI::App& command);
};

std::map<std::string, Definition>& definitions() {
  static std::map<std::string, Definition> by_name;
  return by_name;
}

std::vector<std::string>& given_words() {
  static std::vector<std::string> words;
  return words;
}

// CLI11 would read 010 as octal. An option takes whole numbers if its help shows one of these.
void read_as_decimal(CLI::Option& option) {
  const std::string type = option.get_type_name();
  const std::set<std::string> whole{"N", "K", "A,B,...", "INT", "UINT"};
  if (!whole.contains(type.substr(0, type.find(':')))) return;
  option.transform([](std::string text) {
    const std::size_t first = text.find_first_not_of(" \t+-");
    while (first < text.size() && text[first] == '0' && text[first + 1] >= '0' &&
           text[first + 1] <= '9') {
      text.erase(first, 1);
    }
    return text;
  });
}

int parse_and_run(CLI::App& app, int argc, char** argv) {
  app.set_version_flag("--version", app.get_name() + " " + std::string(kVersion));
  app.footer("neuralspec is independent of JMP and SAS.");
  app.require_subcommand(0, 1);
  std::map<const CLI::App*, Action> actions;
  for (const auto& [name, definition] : definitions()) {
    CLI::App* command = app.add_subcommand(name, definition.summary);
    command->footer(std::string("Example:\n  ") + definition.example);
    actions[command] = definition.define(*command);
    for (CLI::Option* option : command->get_options()) read_as_decimal(*option);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return 2;
  }
  return actions.at(app.get_subcommands().front())();
}

}  // namespace

Subcommand::Subcommand(const char* name, const char* summary, const char* example,
                       Action (*define)(CLI::App& command)) noexcept {
  definitions()[name] = {summary, example, define};
}

const std::vector<std::string>& command_words() { return given_words(); }

int run_program(const std::string& name, const std::string& summary, int status_on_error, int argc,
                char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // so that a limit on file size is an error with a message
  keep_blas_to_one_thread();
  try {
    given_words() = {name};
    for (int index = 1; index < argc; ++index) given_words().emplace_back(argv[index]);
    CLI::App app(summary, name);
    const int status = parse_and_run(app, argc, argv);
    if (std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    std::cerr << name << ": cannot write to standard output\n";
  } catch (const std::bad_alloc&) {
    std::cerr << name << ": out of memory\n";
  } catch (const Error& error) {
    std::cerr << name << ": " << error.message.worded(in_command_line_words) << '\n';
  } catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
  }
  return status_on_error;
}

}  // namespace neuralspec
