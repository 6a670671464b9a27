// Whether a change is complete, what to do if it is not, and what that verdict rests on.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "neuralspec/harness/audit/audit.hpp"

namespace neuralspec {
namespace {

// The clauses and files that have such a finding, as a list in words. Empty if there is none.
std::string headings_with(const Audit& audit, Change change, const char* separator = ", ") {
  std::vector<std::string> headings;
  for (const Finding& finding : audit.findings) {
    if (finding.change != change || (!headings.empty() && headings.back() == finding.heading)) {
      continue;
    }
    headings.push_back(finding.heading);
  }
  return fmt::format("{}", fmt::join(headings, separator));
}

void add_text_problems(const Audit& audit, std::vector<AuditProblem>& problems) {
  if (const std::string names = headings_with(audit, Change::text_without_golden); !names.empty()) {
    problems.push_back(
        {fmt::format("no golden shows the change to {}", names),
         fmt::format("Make the oracle follow {}, and run `python3 golden/oracle write`. If no "
                     "golden moves, add a case that names the clause first and tells the new rule "
                     "from the old. If only the wording changed, audit again with "
                     "`--wording-only {} --reason TEXT`.",
                     names, headings_with(audit, Change::text_without_golden, ","))});
  }
  if (const std::string names = headings_with(audit, Change::text_undeclared); !names.empty()) {
    problems.push_back(
        {fmt::format("the change to {} is not declared", names),
         fmt::format("For each of {}, audit again with `--wording-only NAME --reason TEXT`. If its "
                     "meaning changed, use `--beyond-goldens NAME`, and give as the reason what "
                     "checks the new rule. A new clause needs only a case.",
                     names)});
  }
  if (audit.oracle_left_spec) {
    problems.push_back(
        {"the oracle gives other answers, but the spec's mathematics is as it was",
         "Change the clause of the goldens that moved, so that it states the new "
         "answer, and do not declare it wording only. Or undo the oracle's change."});
  }
}

void add_golden_problems(const Audit& audit, std::vector<AuditProblem>& problems) {
  if (!headings_with(audit, Change::golden_stale).empty()) {
    problems.push_back({"some goldens are not what the oracle gives",
                        "Run `python3 golden/oracle write`, and edit no golden by hand."});
  }
  if (audit.needs_oracle && !audit.oracle_fault.empty()) {
    problems.push_back({"the goldens could not be compared with the oracle",
                        "Get `python3 golden/oracle verify` to run: it needs mpmath and PyYAML. "
                        "`--python PROGRAM` names another Python."});
  }
}

void add_version_problems(const Audit& audit, std::vector<AuditProblem>& problems) {
  const std::string raise =
      fmt::format("Raise spec/VERSION above {}, and run `neuralcert lock`.", audit.old_version);
  if (audit.version != audit.old_version && !audit.version_raised) {
    problems.push_back({"spec/VERSION went back", raise});
  } else if (audit.normative && !audit.version_raised) {
    problems.push_back({"these changes need a higher spec/VERSION", raise});
  } else if (audit.lock_stale) {
    problems.push_back({"spec/lock.yaml is out of date", "Run `neuralcert lock`."});
  }
}

// What a verdict of "complete" leaves to the reviewer, as further sentences.
std::string audit_reservations(const Audit& audit) {
  std::string text;
  const auto add = [&](const char* label, Change change) {
    const std::string names = headings_with(audit, change);
    if (!names.empty()) text += fmt::format(" {}: {}.", label, names);
  };
  if (!audit.oracle_fault.empty()) text += " The goldens were not compared with the oracle.";
  add("Wording only, on the author's word", Change::declared_wording);
  add("Beyond the goldens, on the author's word", Change::declared_beyond_goldens);
  add("Tolerances are looser under", Change::tolerance_loosened);
  add("Cases were removed under", Change::case_removed);
  if (!audit.judge_files.empty()) text += " The code that judges replies changed.";
  return text;
}

}  // namespace

std::vector<AuditProblem> audit_problems(const Audit& audit) {
  std::vector<AuditProblem> problems;
  add_text_problems(audit, problems);
  add_golden_problems(audit, problems);
  if (!headings_with(audit, Change::solver_fails).empty()) {
    problems.push_back({"the solver does not pass the suite",
                        "Make the solver follow the clauses where it disagrees, and build it."});
  }
  add_version_problems(audit, problems);
  return problems;
}

std::string audit_verdict(const Audit& audit) {
  std::vector<std::string> faults;
  for (const AuditProblem& problem : audit_problems(audit)) faults.push_back(problem.what);
  if (!faults.empty()) return fmt::format("Incomplete: {}.", fmt::join(faults, "; "));
  if (audit.findings.empty()) {
    return "The suite is unchanged, and the solver passes it." + audit_reservations(audit);
  }
  return fmt::format("Complete{}: the solver passes the suite, and {}.{}",
                     audit.oracle_fault.empty() ? "" : " as far as checked",
                     audit.version_raised ? "the spec version is new" : "no new version is needed",
                     audit_reservations(audit));
}

}  // namespace neuralspec
