// The options that `check` and `certify` share.
#pragma once

#include <iostream>
#include <limits>

#include "neuralspec/command/command.hpp"
#include "neuralspec/command/output_files.hpp"
#include "neuralspec/formulas/names.hpp"
#include "neuralspec/harness/cli/suite_option.hpp"
#include "neuralspec/harness/jmp/tasks/task_folder.hpp"
#include "neuralspec/harness/run/load_suite.hpp"
#include "neuralspec/harness/run/run.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec {

struct RunArguments {
  RunOptions run;
  std::optional<std::uint64_t> seed;
  std::string write_requests;
  std::string json;
  std::size_t shown = 10;
};

inline std::string is_duration(const std::string& text) {
  const double seconds = std::strtod(text.c_str(), nullptr);
  return seconds > 0 && seconds <= 1e6 ? "" : "must be above 0 and at most 1000000 seconds";
}

inline CLI::Option* add_seed(CLI::App& command, std::optional<std::uint64_t>& seed,
                             std::string help) {
  constexpr long kMostSeed = 1L << 53U;  // JSON holds no larger one exactly
  return add_option(command, {{"seed"}, count_slot(seed, 0, kMostSeed), std::move(help)});
}

inline void add_run_options(CLI::App& command, RunArguments& arguments) {
  RunOptions& run = arguments.run;
  auto* impl = command.add_option("--impl", run.command, "The adapter, as a shell command");
  impl->type_name("COMMAND")->check(has_text);
  command.add_option("--level", run.filters.levels, "Only this level; repeatable")
      ->check(CLI::IsMember(every_name<Level>()));
  command.add_option("--precision", run.precision, "Judge at this precision, not the declared one")
      ->check(CLI::IsMember({"double", "single"}));
  add_seed(command, arguments.seed, "Seed of the generated cases (default: a fresh one)");
  command.add_option("--timeout", run.timeout, "How long to wait for each reply")
      ->type_name("SECONDS")
      ->check(is_duration)
      ->capture_default_str();
  add_option(command, {.option = {"show"},
                       .slot = count_slot(arguments.shown, 0, std::numeric_limits<long>::max()),
                       .help = "How many failures to print in full"})
      ->default_str(std::to_string(arguments.shown));
  const auto file = [&](const char* name, std::string& path, const char* help) {
    return command.add_option(name, path, help)->type_name("FILE")->check(has_text);
  };
  auto* json = file("--json", arguments.json, "Write the results as JSON");
  file("--known-failures", run.known_failures, "YAML that lists cases expected to fail, and why");
  auto* requests = file("--requests", run.requests, "The file that --write-requests wrote");
  auto* replies = file("--replies", run.replies, "Judge these replies to it, and start no adapter");
  requests->needs(replies);
  replies->needs(requests)->excludes(impl);
  file("--write-requests", arguments.write_requests, "Only write the requests, to answer elsewhere")
      ->excludes(impl, replies, json);
  file("--tasks", run.tasks, "Judge the predictions in a folder from `certify --write-tasks`")
      ->type_name("DIR")
      ->excludes(impl, replies, "--write-requests");
  add_suite_option(command, run.suite);
}

// Settles the seed, refuses outputs that would overwrite an input, and loads the suite.
inline Suite prepare_run(RunArguments& arguments, std::vector<std::filesystem::path> outputs,
                         const std::string& earlier_certificate = "") {
  RunOptions& run = arguments.run;
  if (run.generated > 0 && !run.replies.empty() && !arguments.seed) {
    throw std::runtime_error("--replies needs the --seed that --write-requests printed");
  }
  std::vector<std::filesystem::path> inputs;
  if (!run.tasks.empty()) inputs = adopt_task_folder(run, arguments.seed);
  run.seed = arguments.seed.value_or(fresh_seed());
  const std::filesystem::path root = find_suite(run.suite);
  std::ranges::move(suite_paths(root), std::back_inserter(inputs));
  inputs.insert(inputs.end(), {run.known_failures, run.requests, run.replies, earlier_certificate});
  outputs.insert(outputs.end(), {arguments.json, arguments.write_requests});
  check_outputs(outputs, inputs);
  return load_suite(root);
}

inline Implementation implementation_under_test(const Suite& suite, const RunOptions& options) {
  return options.tasks.empty() ? open_implementation(suite, options)
                               : task_implementation(suite, options);
}

inline int write_requests(const Suite& suite, const RunArguments& arguments) {
  write_file(arguments.write_requests, selected_requests(suite, arguments.run));
  std::cerr << "Wrote " << arguments.write_requests << ". To judge the replies, repeat the other "
            << "options and add --requests " << arguments.write_requests << " --replies FILE";
  if (arguments.run.generated > 0 && !arguments.seed) std::cerr << " --seed " << arguments.run.seed;
  std::cerr << '\n';
  return 0;
}

}  // namespace neuralspec
