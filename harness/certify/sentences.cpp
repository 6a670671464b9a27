#include "neuralspec/harness/certify/sentences.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "neuralspec/harness/transport/plain_text.hpp"

namespace neuralspec {
namespace {

constexpr std::size_t kShownDifferences = 3;
constexpr std::size_t kShownOps = 6;
constexpr std::size_t kShownFields = 4;

CauseAccount mistake_account(const Suite& suite, const RootCause& cause) {
  const Mistake& mistake = *cause.mistake;
  CauseAccount account{
      fmt::format("{} `{}`{}: clause {}; {}.",
                  count_text(cause.matches.size(), "failure matches", "failures match"), mistake.id,
                  cause.another_constant ? " with another constant" : "",
                  clause_text(suite, mistake.clauses.front()), mistake.fix),
      {mistake.mistake}};
  std::vector<std::string>& remarks = account.remarks;
  if (cause.another_constant) {
    remarks.push_back(fmt::format("Here the constant lies between {:g} and {:g}.",
                                  cause.another_constant->first, cause.another_constant->second));
  }
  if (cause.contradictions > 0) {
    remarks.push_back(fmt::format("A weaker match: {} that this mistake would fail passed.",
                                  count_text(cause.contradictions, "case", "cases")));
  }
  if (!cause.rivals.empty()) {
    remarks.push_back(
        fmt::format("These cases match `{}` equally.", fmt::join(cause.rivals, "`, `")));
  }
  return account;
}

// As in "3 failures in measures.errors, with `mad` wrong and as few as 2.0 correct digits".
std::string measured_text(const OutcomeList& failures) {
  std::set<std::string> names;
  std::optional<double> digits;
  for (const CaseOutcome* failure : failures) {
    for (const auto& [path, field] : failure->verdict.wrong_fields) {
      names.insert(path.substr(path.rfind('/') + 1));
      if (field.digits > 0 || field.has_real) {
        digits = std::min(field.digits, digits.value_or(field.digits));
      }
    }
  }
  std::string text =
      count_text(failures.size(), "failure in ", "failures in ") + ops_text(failures);
  if (names.empty()) return text;
  text += names.size() > kShownFields
              ? fmt::format(", with {} fields wrong", names.size())
              : fmt::format(", with `{}` wrong", clipped(fmt::to_string(fmt::join(names, "`, `"))));
  return digits ? fmt::format("{} and as few as {} correct digits", text, digits_text(digits))
                : text;
}

CauseAccount unmatched_account(const Suite& suite, const Diagnosis& diagnosis) {
  const OutcomeList& unmatched = diagnosis.unmatched;
  const auto clause = [&](const CaseOutcome* outcome) {
    return find_clause(suite.spec, clause_at_fault(*outcome));
  };
  const bool most_basic = std::ranges::min_element(unmatched, {}, clause) == unmatched.begin();
  CauseAccount account{fmt::format("{}. No catalogued mistake fits. The most basic {} is {}.",
                                   measured_text(unmatched),
                                   most_basic ? "failing clause" : "clause of the worst failures",
                                   clause_text(suite, clause_at_fault(*unmatched.front()))),
                       {}};
  if (!diagnosis.unmatched_fields.empty()) {
    account.remarks.push_back(
        fmt::format("Where a mistake above explains part of a reply, it leaves `{}`.",
                    clipped(fmt::to_string(fmt::join(diagnosis.unmatched_fields, "`, `")))));
  }
  return account;
}

OutcomeList unconverged_with(const CheckRun& run, CaseStatus status) {
  OutcomeList outcomes = outcomes_with(run, status);
  std::erase_if(outcomes, [](const CaseOutcome* it) { return !it->not_converged; });
  return outcomes;
}

CauseAccount convergence_account(const OutcomeList& failures) {
  return {
      fmt::format("{} a fit that did not converge, in {}; raise the limit on iterations, "
                  "check the gradient, and scale the inputs and responses.",
                  count_text(failures.size(), "failure has", "failures have"), ops_text(failures)),
      {"The adapter says: " + failures.front()->not_converged.value_or("")}};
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
  return fmt::format("{}: {}", difference.path.empty() ? "the reply" : clipped(difference.path),
                     fmt::join(parts, "; "));
}

}  // namespace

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

const char* verb_of(CaseStatus status) {
  switch (status) {
    case CaseStatus::pass:
      return "passed";
    case CaseStatus::fail:
      return "failed";
    case CaseStatus::unsupported:
      return "unsupported";
    case CaseStatus::crash:
      return "crashed";
    case CaseStatus::timeout:
      return "timed out";
    case CaseStatus::protocol_error:
      return "broke the protocol";
  }
  return "";
}

std::vector<CauseAccount> cause_accounts(const Suite& suite, const CheckRun& run,
                                         const Diagnosis& diagnosis) {
  std::vector<CauseAccount> accounts;
  accounts.reserve(diagnosis.causes.size());
  for (const RootCause& cause : diagnosis.causes) accounts.push_back(mistake_account(suite, cause));
  if (const OutcomeList failures = unconverged_with(run, CaseStatus::fail); !failures.empty()) {
    accounts.push_back(convergence_account(failures));
  }
  if (!diagnosis.related.empty()) {
    accounts.push_back({count_text(diagnosis.related.size(), "more failure", "more failures") +
                            " may follow from the above.",
                        {}});
  }
  if (!diagnosis.unmatched.empty()) accounts.push_back(unmatched_account(suite, diagnosis));
  for (const auto status : {CaseStatus::crash, CaseStatus::timeout, CaseStatus::protocol_error}) {
    const OutcomeList faults = outcomes_with(run, status);
    if (faults.empty()) continue;
    accounts.push_back({fmt::format("{} {}, in {}.", count_text(faults.size(), "case", "cases"),
                                    verb_of(status), ops_text(faults)),
                        {}});
  }
  return accounts;
}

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

std::string errors_text(const CaseOutcome& outcome, ShownErrors& shown) {
  std::vector<std::string_view> lines = lines_of(outcome.errors);
  lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  const auto [first, is_new] =
      shown.try_emplace(fmt::to_string(fmt::join(lines, "\n")), outcome.test.id);
  return is_new || lines.empty() ? first->first : fmt::format("(as for {})", first->second);
}

std::vector<LabelledLine> failure_lines(const Suite& suite, const CaseOutcome& outcome) {
  const Case& test = outcome.test;
  const std::string& clause = clause_at_fault(outcome);
  std::vector<LabelledLine> lines{{"clause", clause_text(suite, clause)}};
  // A case can break a clause that it was not written for, which its own line would not describe.
  const bool as_written = test.kind == Kind::fit ? std::ranges::count(test.clauses, clause) > 0
                                                 : clause == test.clauses.front();
  if (!is_generated(test) && as_written) {
    lines.push_back({"case", "written to catch " + test.catches});
  }
  if (!outcome.message.empty()) lines.push_back({"why", outcome.message});
  if (outcome.not_converged) {
    lines.push_back({"fit", "did not converge: " + *outcome.not_converged});
  }
  const std::vector<Difference>& differences = outcome.verdict.differences;
  for (std::size_t index = 0; index < std::min(differences.size(), kShownDifferences); ++index) {
    lines.push_back({"at", difference_text(differences[index], clause)});
  }
  if (differences.size() > kShownDifferences) {
    lines.push_back({"", fmt::format("and {} more", differences.size() - kShownDifferences)});
  }
  if (outcome.shrunk) lines.push_back({"shrunk", one_line(outcome.shrunk->args)});
  if (!outcome.excuse.empty()) lines.push_back({"known", outcome.excuse});
  return lines;
}

std::vector<std::string> notices_of(const Suite& suite, const CheckRun& run) {
  std::vector<std::string> notices;
  std::vector<std::string> unknown = run.hello.ops;
  std::erase_if(unknown,
                [&](const auto& op) { return op == "hello" || suite.spec.ops.contains(op); });
  if (!unknown.empty()) {
    notices.push_back(fmt::format("Offered, but not ops of the spec: {}.",
                                  clipped(fmt::to_string(fmt::join(unknown, ", ")))));
  }
  if (const OutcomeList passes = unconverged_with(run, CaseStatus::pass); !passes.empty()) {
    notices.push_back(fmt::format("{} every check, although a fit did not converge.",
                                  count_text(passes.size(), "case met", "cases met")));
  }
  for (const std::string& stale : run.stale) {
    notices.push_back(
        fmt::format("Stale known failure: {}; delete the entry, or narrow it.", stale));
  }
  return notices;
}

}  // namespace neuralspec
