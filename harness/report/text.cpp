#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <set>

#include "neuralspec/harness/report/reports.hpp"
#include "neuralspec/harness/talk/plain_text.hpp"

namespace neuralspec {
namespace {

constexpr std::size_t kShownDifferences = 3;
constexpr std::size_t kShownOps = 6;

std::string count_text(std::size_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string clause_text(const Suite& suite, const std::string& id) {
  const Clause* clause = find_clause(suite.spec, id);
  return clause == nullptr ? id : fmt::format("{} ({}, {})", id, clause->title, clause->where);
}

std::string ops_text(const OutcomeList& outcomes) {
  std::set<std::string> distinct;
  for (const CaseOutcome* outcome : outcomes) distinct.insert(outcome->test.op);
  std::vector<std::string> ops(distinct.begin(), distinct.end());
  if (ops.size() > kShownOps) {
    ops.resize(kShownOps);
    ops.back() = fmt::format("{} more ops", distinct.size() - kShownOps + 1);
  }
  return fmt::to_string(fmt::join(ops, ", "));
}

OutcomeList outcomes_with(const CheckRun& run, CaseStatus status) {
  OutcomeList outcomes;
  for (const CaseOutcome& outcome : run.outcomes) {
    if (outcome.status == status && outcome.excuse.empty()) outcomes.push_back(&outcome);
  }
  return outcomes;
}

std::string cause_text(const Suite& suite, const RootCause& cause) {
  const Mistake& mistake = *cause.mistake;
  std::string text =
      fmt::format("  {} `{}`{}: clause {}; {}.\n    {}\n",
                  count_text(cause.matches.size(), "failure matches", "failures match"), mistake.id,
                  cause.another_constant ? " with another constant" : "",
                  clause_text(suite, mistake.clauses.front()), mistake.fix, mistake.mistake);
  if (cause.another_constant) {
    text += fmt::format("    Here the constant lies between {:g} and {:g}.\n",
                        cause.another_constant->first, cause.another_constant->second);
  }
  if (cause.contradictions > 0) {
    text += fmt::format("    A weaker match: {} that this mistake would fail passed.\n",
                        count_text(cause.contradictions, "case", "cases"));
  }
  if (!cause.rivals.empty()) {
    text += fmt::format("    These cases match `{}` equally.\n", fmt::join(cause.rivals, "`, `"));
  }
  return text;
}

std::string unmatched_text(const Suite& suite, const Diagnosis& diagnosis) {
  const OutcomeList& unmatched = diagnosis.unmatched;
  const auto clause = [&](const CaseOutcome* outcome) {
    return find_clause(suite.spec, clause_at_fault(*outcome));
  };
  const bool most_basic = std::ranges::min_element(unmatched, {}, clause) == unmatched.begin();
  std::string text =
      fmt::format("  {} no catalogued mistake. The most basic {} is {}.\n",
                  count_text(unmatched.size(), "failure points to", "failures point to"),
                  most_basic ? "failing clause" : "clause of the worst failures",
                  clause_text(suite, clause_at_fault(*unmatched.front())));
  if (!diagnosis.unmatched_fields.empty()) {
    text += fmt::format("    Where a mistake above explains part of a reply, it leaves `{}`.\n",
                        clipped(fmt::to_string(fmt::join(diagnosis.unmatched_fields, "`, `"))));
  }
  return text;
}

std::string root_causes_text(const Suite& suite, const CheckRun& run, const Diagnosis& diagnosis) {
  std::string text;
  for (const RootCause& cause : diagnosis.causes) text += cause_text(suite, cause);
  if (!diagnosis.related.empty()) {
    text += fmt::format("  {} may follow from the above.\n",
                        count_text(diagnosis.related.size(), "more failure", "more failures"));
  }
  if (!diagnosis.unmatched.empty()) text += unmatched_text(suite, diagnosis);
  for (const auto& [status, verb] : {std::pair{CaseStatus::crash, "crashed"},
                                     {CaseStatus::timeout, "timed out"},
                                     {CaseStatus::protocol_error, "broke the protocol"}}) {
    const OutcomeList faults = outcomes_with(run, status);
    if (faults.empty()) continue;
    text += fmt::format("  {} {}, in {}.\n", count_text(faults.size(), "case", "cases"), verb,
                        ops_text(faults));
  }
  return text.empty() ? text : "Root causes\n" + text + "\n";
}

// One failure of each cause, then one of each further op, then the rest.
OutcomeList failures_by_interest(const Diagnosis& diagnosis) {
  std::vector<OutcomeList> groups;
  for (const RootCause& cause : diagnosis.causes) groups.push_back(cause.matches);
  groups.insert(groups.end(), {diagnosis.unmatched, diagnosis.faults, diagnosis.related});
  std::array<OutcomeList, 3> tiers;
  std::set<std::pair<std::string, CaseStatus>> seen;
  for (const OutcomeList& group : groups) {
    for (const CaseOutcome* outcome : group) {
      const bool fresh = seen.emplace(outcome->test.op, outcome->status).second || outcome->shrunk;
      tiers.at(outcome == group.front() ? 0 : fresh ? 1 : 2).push_back(outcome);
    }
  }
  OutcomeList failures;
  std::set<const CaseOutcome*> listed;  // one failure may have several causes
  for (const OutcomeList& tier : tiers) {
    std::ranges::copy_if(tier, std::back_inserter(failures),
                         [&](const CaseOutcome* outcome) { return listed.insert(outcome).second; });
  }
  return failures;
}

std::string difference_text(const Difference& difference, const std::string& clause_shown) {
  std::vector<std::string> parts;
  if (!difference.message.empty()) parts.push_back(difference.message);
  if (!difference.expected.is_null() || !difference.actual.is_null()) {
    parts.push_back(fmt::format("expected {}, actual {}", clipped(one_line(difference.expected)),
                                clipped(one_line(difference.actual))));
  }
  if (difference.digits) parts.push_back(digits_text(difference.digits) + " correct digits");
  if (difference.tolerance) parts.push_back(fmt::format("tolerance {:.2g}", *difference.tolerance));
  if (!difference.clause.empty() && difference.clause != clause_shown) {
    parts.push_back("clause " + difference.clause);
  }
  return fmt::format("  at       {}: {}\n",
                     difference.path.empty() ? "the reply" : clipped(difference.path),
                     fmt::join(parts, "; "));
}

std::string tally_row(std::string_view name, const Tally& sum) {
  std::string row = fmt::format("{:<13}  {:>5}", name, sum.cases);
  for (const CaseStatus status : kStatuses) {
    row += fmt::format("  {:>{}}", sum.statuses.at(status),
                       std::max<std::size_t>(name_of(status).size(), 5));
  }
  return row + fmt::format("  {:>13}  {:>13.3g}%\n", digits_text(sum.digits),
                           std::round(1e4 * sum.tolerance_used) / 100);
}

std::string table_text(const CheckRun& run) {
  std::string text = "level          cases";
  for (const CaseStatus status : kStatuses) text += fmt::format("  {:>5}", name_of(status));
  text += "  fewest digits  tolerance used\n";
  for (const Level level : kLevels) {
    const Tally sum = tally(run, level);
    if (sum.cases > 0) text += tally_row(name_of(level), sum);
  }
  return text + tally_row("all", tally(run));
}

std::string notes_text(const Suite& suite, const CheckRun& run) {
  std::string text;
  const OutcomeList unsupported = outcomes_with(run, CaseStatus::unsupported);
  if (!unsupported.empty())
    text += fmt::format("Unsupported: cases of {}.\n", ops_text(unsupported));
  std::vector<std::string> unknown = run.hello.ops;
  std::erase_if(unknown,
                [&](const auto& op) { return op == "hello" || suite.spec.ops.contains(op); });
  if (!unknown.empty()) {
    text += fmt::format("Offered, but not ops of the spec: {}.\n",
                        clipped(fmt::to_string(fmt::join(unknown, ", "))));
  }
  if (run.withheld > 0) {
    text += fmt::format("Not run: {} double precision.\n",
                        count_text(run.withheld, "case that needs", "cases that need"));
  }
  if (const std::size_t excused = tally(run).excused; excused > 0) {
    text += fmt::format("Excused: {}.\n", count_text(excused, "known failure", "known failures"));
  }
  for (const std::string& stale : run.stale) {
    text += fmt::format("Stale known failure: {}; delete the entry.\n", stale);
  }
  if (run.options.generated > 0) text += fmt::format("Seed: {}.\n", run.options.seed);
  return text;
}

}  // namespace

std::string digits_text(std::optional<double> digits) {
  return digits ? fmt::format("{:.1f}", std::floor(*digits * 10) / 10) : "-";
}

std::string implementation_words(const RunOptions& options) {
  std::string words;
  for (const auto& [option, value] : {std::pair{"--suite", options.suite},
                                      {"--impl", options.command},
                                      {"--requests", options.requests},
                                      {"--tasks", options.tasks},
                                      {"--replies", options.replies}}) {
    if (!value.empty()) words += fmt::format(" {} {}", option, shell_word(value));
  }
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

std::string failure_text(const Suite& suite, const CheckRun& run, const CaseOutcome& outcome) {
  const Case& test = outcome.test;
  const std::string& clause = clause_at_fault(outcome);
  std::string text =
      fmt::format("{}: {}{}\n  clause   {}\n", name_of(outcome.status), test.id,
                  test.where.empty() ? "" : " (" + test.where + ")", clause_text(suite, clause));
  // Any fit case can break any clause of a fit, which its own line would not describe.
  if (!is_generated(test) && std::ranges::count(test.clauses, clause) > 0) {
    text += fmt::format("  catches  {}\n", test.catches);
  }
  if (!outcome.message.empty()) text += fmt::format("  why      {}\n", outcome.message);
  const std::vector<Difference>& differences = outcome.verdict.differences;
  for (std::size_t index = 0; index < std::min(differences.size(), kShownDifferences); ++index) {
    text += difference_text(differences[index], clause);
  }
  if (differences.size() > kShownDifferences) {
    text += fmt::format("           and {} more\n", differences.size() - kShownDifferences);
  }
  if (outcome.shrunk) text += fmt::format("  shrunk   {}\n", one_line(outcome.shrunk->args));
  if (!outcome.errors.empty()) {
    text += fmt::format("  stderr\n{}\n", indented(outcome.errors, "    | "));
  }
  return defused(text + fmt::format("  rerun    {}\n", rerun_command(run, test)));
}

std::string check_text(const Suite& suite, const CheckRun& run, const Diagnosis& diagnosis,
                       std::size_t shown) {
  std::string text = root_causes_text(suite, run, diagnosis);
  const OutcomeList failures = failures_by_interest(diagnosis);
  for (std::size_t index = 0; index < std::min(failures.size(), shown); ++index) {
    text += failure_text(suite, run, *failures[index]) + "\n";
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
  text += fmt::format("{} {} against spec {}, in {} precision\n", run.hello.name, run.hello.version,
                      suite.spec.version, name_of(run.precision));
  return defused(text + table_text(run) + notes_text(suite, run));
}

}  // namespace neuralspec
