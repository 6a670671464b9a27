// What `check` prints.
#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cmath>

#include "neuralspec/formulas/names.hpp"
#include "neuralspec/harness/certify/sentences.hpp"
#include "neuralspec/harness/record/report_file.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"

namespace neuralspec {
namespace {

std::string root_causes_text(const Suite& suite, const CheckRun& run, const Diagnosis& diagnosis) {
  std::string text;
  for (const CauseAccount& cause : cause_accounts(suite, run, diagnosis)) {
    text += fmt::format("  {}\n", cause.text);
    for (const std::string& remark : cause.remarks) text += fmt::format("    {}\n", remark);
  }
  return text.empty() ? text : "Root causes\n" + text + "\n";
}

std::string tally_row(std::string_view name, const Tally& sum) {
  std::string row = fmt::format("{:<13}  {:>5}", name, sum.cases);
  for (const CaseStatus status : every<CaseStatus>()) {
    row += fmt::format("  {:>{}}", sum.statuses.at(status),
                       std::max<std::size_t>(name_of(status).size(), 5));
  }
  return row + fmt::format("  {:>13}  {:>13.3g}%\n", digits_text(sum.digits),
                           std::round(1e4 * sum.tolerance_used) / 100);
}

std::string table_text(const CheckRun& run) {
  std::string text = "level          cases";
  for (const CaseStatus status : every<CaseStatus>())
    text += fmt::format("  {:>5}", name_of(status));
  text += "  fewest digits  tolerance used\n";
  for (const Level level : every<Level>()) {
    const Tally sum = tally(run, level);
    const std::vector<std::string>& asked = run.options.filters.levels;
    if ((asked.empty() || std::ranges::count(asked, name_of(level)) > 0) && sum.cases > 0) {
      text += tally_row(name_of(level), sum);
    }
  }
  return text + tally_row("all", tally(run));
}

std::string notes_text(const Suite& suite, const CheckRun& run) {
  std::string text;
  const OutcomeList unsupported = outcomes_with(run, CaseStatus::unsupported);
  if (!unsupported.empty())
    text += fmt::format("Unsupported: cases of {}.\n", ops_text(unsupported));
  if (run.withheld > 0) {
    text += fmt::format("Not run: {} double precision.\n",
                        count_text(run.withheld, "case that needs", "cases that need"));
  }
  if (const std::size_t excused = tally(run).excused; excused > 0) {
    text += fmt::format("Excused: {}.\n", count_text(excused, "known failure", "known failures"));
  }
  for (const std::string& notice : notices_of(suite, run)) text += notice + '\n';
  if (run.options.generated > 0) text += fmt::format("Seed: {}.\n", run.options.seed);
  return text;
}

}  // namespace

std::string digits_text(std::optional<double> digits) {
  return digits ? fmt::format("{:.1f}", std::floor(*digits * 10) / 10) : "-";
}

std::string implementation_words(const RunOptions& options) {
  std::string words = option_words({{"--suite", options.suite},
                                    {"--impl", options.command},
                                    {"--requests", options.requests},
                                    {"--tasks", options.tasks},
                                    {"--replies", options.replies}});
  if (options.timeout != RunOptions().timeout)
    words += fmt::format(" --timeout {}", options.timeout);
  return words;
}

std::string rerun_command(const CheckRun& run, const Case& test) {
  const RunOptions& options = run.options;
  std::string command =
      shell_word(program_invocation_name) + " check" + implementation_words(options);
  if (!options.precision.empty()) command += " --precision " + options.precision;
  if (is_generated(test)) {
    command += fmt::format(" --generated {} --seed {}", options.generated, options.seed);
  }
  return command + " --case " + shell_word(test.id);
}

std::string failure_text(const Suite& suite, const CheckRun& run, const CaseOutcome& outcome,
                         ShownErrors& shown) {
  const Case& test = outcome.test;
  std::string text = fmt::format("{}: {}{}\n", name_of(outcome.status), test.id,
                                 test.where.empty() ? "" : " (" + test.where + ")");
  for (const LabelledLine& line : failure_lines(suite, outcome)) {
    text += fmt::format("  {:<8} {}\n", line.label, line.text);
  }
  if (!outcome.errors.empty()) {
    text += fmt::format("  stderr\n{}\n", indented(errors_text(outcome, shown), "    | "));
  }
  return defused(text + fmt::format("  rerun    {}\n", rerun_command(run, test)));
}

std::string check_text(const Suite& suite, const CheckRun& run, const Diagnosis& diagnosis,
                       std::size_t shown) {
  std::string text = root_causes_text(suite, run, diagnosis);
  const OutcomeList failures = failures_by_interest(diagnosis);
  ShownErrors errors;
  for (std::size_t index = 0; index < std::min(failures.size(), shown); ++index) {
    text += failure_text(suite, run, *failures[index], errors) + "\n";
  }
  if (failures.size() > shown) {
    text +=
        fmt::format("{} not shown; --show {} shows all.\n\n",
                    count_text(failures.size() - shown, "more is", "more are"), failures.size());
  }
  for (const CaseOutcome& outcome : run.outcomes) {
    if (outcome.exchange.empty()) continue;
    text += fmt::format("Exchange of {} ({})\n{}\n", outcome.test.id, name_of(outcome.status),
                        outcome.exchange);
  }
  text +=
      fmt::format("Suite: {}\n{} {} against spec {}, in {} precision\n", suite.root.string(),
                  run.hello.name, run.hello.version, suite.spec.version, name_of(run.precision));
  return defused(text + table_text(run) + notes_text(suite, run));
}

}  // namespace neuralspec
