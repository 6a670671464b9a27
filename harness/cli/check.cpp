#include "neuralspec/harness/certify/reports.hpp"
#include "neuralspec/harness/cli/run_options.hpp"
#include "neuralspec/harness/record/report_file.hpp"
#include "neuralspec/harness/suite/yaml.hpp"

namespace neuralspec {
namespace {

struct CheckArguments : RunArguments {
  std::string junit;
  std::string write_cases;
};

const char* conclusion_of(const CheckRun& run) {
  const Tally sum = tally(run);
  const std::size_t passed = sum.statuses.at(CaseStatus::pass);
  if (passed == 0) return "Does not conform: nothing passed.";
  if (!conforms(run)) return "Does not conform.";
  return passed == sum.cases ? "Every case passed."
                             : "No unexpected failure; not every case passed.";
}

int run_check(CheckArguments& arguments) {
  const Suite suite = prepare_run(arguments, {arguments.junit, arguments.write_cases});
  if (!arguments.write_requests.empty()) return write_requests(suite, arguments);
  std::vector<Case> cases = select_cases(suite, arguments.run);
  const Implementation implementation = implementation_under_test(suite, arguments.run);
  CheckRun run = run_cases(suite, arguments.run, std::move(cases), implementation);
  const bool keep = !arguments.write_cases.empty();
  const std::vector<Case> found = shrink_failures(suite, implementation, keep, run);
  const Diagnosis diagnosis = diagnose(suite, run);
  const std::string cases_file = found.empty() ? "" : arguments.write_cases;
  write_output_files(
      {{arguments.json, [&] { return report_file_text(check_json(suite, run, diagnosis)); }},
       {arguments.junit, [&] { return check_junit(suite, run); }},
       {cases_file, [&] { return cases_yaml(found); }}},
      check_text(suite, run, diagnosis, arguments.shown) +
          (cases_file.empty() ? "" : "Wrote " + cases_file + ".\n") + conclusion_of(run) + '\n');
  return conforms(run) ? 0 : 1;
}

Action define_check(CLI::App& command) {
  const auto arguments = std::make_shared<CheckArguments>();
  add_run_options(command, *arguments);
  CaseFilters& filters = arguments->run.filters;
  command.add_option("--kind", filters.kinds, "Only this kind of case; repeatable")
      ->check(CLI::IsMember({"formula", "decision", "fit"}));
  command.add_option("--case", filters.ids, "Only cases with such an id; repeatable")
      ->type_name("GLOB");
  command.add_option("--clause", filters.clauses, "Only cases that name such a clause; repeatable")
      ->type_name("GLOB");
  command.add_option("--op", filters.ops, "Only cases of such an op; repeatable")
      ->type_name("GLOB");
  command.add_flag("--exchange", arguments->run.keep_exchanges, "Print each request and reply");
  command.add_option("--junit", arguments->junit, "Write the results as JUnit XML")
      ->type_name("FILE")
      ->excludes("--write-requests");
  add_option(command,
             {.option = {"generated"},
              .slot = count_slot(arguments->run.generated, 1, 1000),
              .help = "Add N random cases for each op and level, and each fit on a new seed"});
  command
      .add_option("--write-cases", arguments->write_cases,
                  "Write failing generated cases, shrunk, as YAML")
      ->type_name("FILE")
      ->needs("--generated")
      ->excludes("--write-requests");
  command.get_option("--seed")->needs("--generated");
  return [arguments] { return run_check(*arguments); };
}

const Subcommand kCheck("check", "Run cases against an implementation (default: neuralref serve)",
                        "neuralcert check --impl 'python3 adapter.py' --level core", define_check);

}  // namespace
}  // namespace neuralspec
