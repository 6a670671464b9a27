#include "neuralspec/harness/audit/audit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <set>

#include "neuralspec/harness/audit/content.hpp"
#include "neuralspec/harness/audit/lock.hpp"
#include "neuralspec/harness/audit/oracle.hpp"
#include "neuralspec/harness/audit/revision.hpp"
#include "neuralspec/harness/audit/text_evidence.hpp"
#include "neuralspec/harness/judge/behaviour/experiments.hpp"
#include "neuralspec/harness/run/catches.hpp"
#include "neuralspec/harness/run/load_suite.hpp"
#include "neuralspec/harness/run/run.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/io/temporary_folder.hpp"

namespace neuralspec {
namespace {

Suite load_old_suite(const std::filesystem::path& folder, const std::string& revision) {
  try {
    return load_suite(folder);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("at {}, {}", revision, error.what()));
  }
}

std::string disagreement_text(const CaseOutcome& outcome) {
  if (outcome.status != CaseStatus::fail) {
    return fmt::format("{}: {}", name_of(outcome.status), clipped(unwrapped(outcome.message)));
  }
  const Difference& first = outcome.verdict.differences.front();
  std::vector<std::string> parts{first.path, first.message};
  if (!first.expected.is_null() || !first.actual.is_null()) {
    parts.push_back(fmt::format("expected {}, got {}", clipped(one_line(first.expected)),
                                clipped(one_line(first.actual))));
  }
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, ": "));
}

Findings disagreements(const Suite& suite, std::vector<Case> cases, const Implementation& solver,
                       Change change) {
  const CheckRun run = run_cases(suite, {}, std::move(cases), solver);
  Findings findings;
  for (const CaseOutcome& outcome : run.outcomes) {
    if (outcome.status == CaseStatus::pass) continue;
    findings.push_back(
        {clause_at_fault(outcome), change, outcome.test.id, disagreement_text(outcome)});
  }
  return findings;
}

// The old cases that could tell more than the new ones did: those that changed or are gone, and
// under other tolerances also those that now pass.
std::vector<Case> cases_to_retry(const Suite& before, const Digests& was, const Digests& now,
                                 bool other_tolerances, const Findings& failures) {
  std::vector<Case> cases;
  for (const Case& test : before.cases) {
    if (is_superseded(test)) continue;  // today's case is all that can be run
    const std::string item = "case " + test.id;
    const bool same = now.contains(item) && now.at(item) == was.at(item);
    const bool fails = std::ranges::count(failures, test.id, &Finding::subject) > 0;
    if (!same || (other_tolerances && !fails)) cases.push_back(test);
  }
  return cases;
}

// Files come first, then the clauses in order of dependence, then any that were removed.
void sort_findings(const Suite& before, const Suite& after, Audit& audit) {
  std::map<std::string, std::size_t> ranks;
  for (const Suite* suite : {&after, &before}) {
    for (const Clause& clause : suite->spec.clauses) {
      ranks.try_emplace(clause.id, ranks.size() + 1);
      audit.titles.try_emplace(clause.id, clause.title);
    }
  }
  std::ranges::stable_sort(audit.findings, {}, [&](const Finding& finding) {
    return std::tie(ranks[finding.heading], finding.heading, finding.change);
  });
}

// A new request has no golden that could move, so the revision's oracle stands in for one.
Findings old_oracle_failures(const Suite& before, const Suite& after, const std::string& python) {
  std::set<std::string> edited;
  for (const TextChange& change : text_changes(before, after)) {
    if (!change.was.empty()) edited.insert(change.name);
  }
  std::vector<Case> cases;
  for (const Case& test : after.cases) {
    if (test.kind == Kind::fit || !edited.contains(test.clauses.front())) continue;
    const auto old = std::ranges::find(before.cases, test.id, &Case::id);
    if (old == before.cases.end() || Sorted(old->args) != Sorted(test.args)) cases.push_back(test);
  }
  if (cases.empty()) return {};
  const std::optional<Implementation> oracle = oracle_server(before, python);
  if (!oracle) return {};
  Findings findings = disagreements(after, std::move(cases), *oracle, Change::old_oracle_fails);
  for (Finding& finding : findings) finding.other_answer = true;
  return findings;
}

// A mistake whose formula the spec has taken up is one of these, since no case catches it any more.
Findings uncaught_mistakes(const Suite& before, const Suite& after) {
  Findings findings;
  for (const Mistake& mistake : after.mistakes) {
    const std::size_t catches = cases_catching(after, mistake.id).size();
    if (catches >= kLeastCatches) continue;
    const bool is_new = std::ranges::count(before.mistakes, mistake.id, &Mistake::id) == 0;
    if (!is_new && catches >= cases_catching(before, mistake.id).size()) continue;
    findings.push_back({mistake.clauses.front(), Change::mistake_uncaught, mistake.id,
                        fmt::format("caught by {} of the {} cases needed: {}", catches,
                                    kLeastCatches, mistake.mistake)});
  }
  return findings;
}

void add_findings(Audit& audit, const Findings& findings) {
  audit.findings.insert(audit.findings.end(), findings.begin(), findings.end());
}

// The first if an implementation that passed may now fail, the second if one that failed may pass
// or a clause is new, and else the third.
std::size_t number_to_raise(const Suite& before, const Suite& after, const Findings& findings) {
  std::size_t number = 2;
  for (const Clause& clause : after.spec.clauses) {
    const Clause* old = find_clause(before.spec, clause.id);
    if (old == nullptr) number = 1;
    if (old != nullptr && old->level != clause.level) return 0;
  }
  for (const Finding& finding : findings) {
    if (finding.other_answer || finding.change == Change::tolerance_changed) return 0;
    if (finding.change == Change::tolerance_loosened ||
        finding.change == Change::declared_freedom) {
      number = 1;
    }
  }
  return number;
}

void check_against_oracle(const Suite& suite, const std::string& python, Audit& audit) {
  const bool touched = !files_changed(suite.root, audit.commit, {"cases", "golden"}).empty();
  audit.needs_oracle = touched && (has_oracle(suite) || !audit.oracle_files.empty());
  try {
    add_findings(audit, stale_goldens(suite, python, !touched));
  } catch (const std::runtime_error& error) {
    audit.oracle_fault = error.what();
  }
}

}  // namespace

Audit audit_against(const std::filesystem::path& root, const AuditOptions& options) {
  Audit audit{
      .suite = root, .revision = options.revision, .commit = commit_named(root, options.revision)};
  const Suite after = load_suite(root);
  auto folder = std::make_unique<TemporaryFolder>();
  extract_suite(root, audit.commit, folder->path());
  const Suite before = load_old_suite(folder->path(), options.revision);
  const Digests was = digests_of(before);
  const Digests now = digests_of(after);

  audit.old_version = before.spec.version;
  audit.version = after.spec.version;
  audit.raised = number_raised(audit.old_version, audit.version);
  audit.normative = !normative_changes(was, now).empty();
  audit.lock_stale =
      exists(root / kLockFile) ? !check_lock(after).succeeded : exists(before.root / kLockFile);
  audit.equations = check_equations(before, after, options.python);
  record_declarations(before, after, audit.equations, options.declare);
  audit.judge_files =
      files_changed(root, audit.commit, {"harness/judge", "harness/suite/tolerances.*"});
  audit.oracle_files = files_changed(root, audit.commit, {kOracleFolder});
  audit.checker_files = files_changed(root, audit.commit, {kCheckerFolder});
  audit.untracked_files = files_untracked(root, {"spec", "cases", "golden", "solver", "harness"});
  compare_text(before, after, audit.findings);
  compare_tolerances(before, after, audit.findings);
  compare_cases(before, after, audit.findings);
  add_findings(audit, audit.equations.findings);
  add_findings(audit, uncaught_mistakes(before, after));
  add_findings(audit, old_oracle_failures(before, after, options.python));
  const std::set<std::string> unexplained =
      weigh_text_changes(before, after, audit.equations, audit.findings);
  if (!audit.oracle_files.empty()) audit.oracle_left = unexplained;
  audit.must_rise = number_to_raise(before, after, audit.findings);
  const bool other_tolerances = tolerances_of(before) != tolerances_of(after);
  folder.reset();  // it holds back Ctrl-C, and a solver may take long

  const Implementation solver = open_implementation(after, {.command = options.solver});
  audit.solver = fmt::format("{} {}", solver.hello.name, solver.hello.version);
  audit.cases = static_cast<std::size_t>(std::ranges::count_if(after.cases, [&](const Case& test) {
    return !test.double_only || solver.hello.precision == Precision::double_precision;
  }));
  const Findings failures = disagreements(after, after.cases, solver, Change::solver_fails);
  add_findings(audit, failures);
  add_findings(audit,
               disagreements(before, cases_to_retry(before, was, now, other_tolerances, failures),
                             solver, Change::solver_fails_old));
  check_against_oracle(after, options.python, audit);
  sort_findings(before, after, audit);
  return audit;
}

}  // namespace neuralspec
