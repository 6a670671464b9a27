// Choosing cases, putting them to an implementation, and counting what came of it.
#pragma once

#include <set>

#include "neuralspec/harness/judge/judge.hpp"
#include "neuralspec/harness/suite/suite.hpp"
#include "neuralspec/harness/transport/implementation.hpp"

namespace neuralspec {

// A case must match one value of every list that is not empty. Ids and ops take shell wildcards.
struct CaseFilters {
  std::vector<std::string> kinds;
  std::vector<std::string> levels;
  std::vector<std::string> ids;
  std::vector<std::string> clauses;
  std::vector<std::string> ops;
};

struct RunOptions {
  std::string suite;
  std::string command;  // empty for the reference solver, or for files
  std::string requests;
  std::string replies;
  std::string tasks;  // a folder of tasks and their predictions
  std::string known_failures;
  std::string precision;  // empty for the one that the implementation declares
  double timeout = 60;
  CaseFilters filters;
  std::size_t generated = 0;  // for each op and level
  std::uint64_t seed = 0;
  bool keep_exchanges = false;
};

struct CaseOutcome {
  Case test;
  CaseStatus status = CaseStatus::pass;
  Verdict verdict;
  std::string message;  // why nothing was judged
  std::string errors;   // the adapter's standard error, unless the case passed
  std::vector<Json> replies;
  std::string exchange;
  std::string excuse;                        // the reason in the known failures
  std::optional<std::string> not_converged;  // the adapter's words, if it said so of a fit
  std::optional<Case> shrunk;
  // Of a failure, where its reply tells: the clauses that it breaks, and those that the case names
  // whose fields are all right.
  std::set<std::string> broken;
  std::set<std::string> upheld;
};

struct CheckRun {
  RunOptions options;
  Hello hello;
  Precision precision = Precision::double_precision;
  std::vector<CaseOutcome> outcomes;
  std::size_t withheld = 0;        // cases that need double precision
  std::vector<std::string> stale;  // a sentence for each known failure that is none
};

std::uint64_t fresh_seed();

bool is_generated(const Case& test);

// The committed and the generated cases that pass the filters. Throws if a filter matches nothing.
std::vector<Case> select_cases(const Suite& suite, const RunOptions& options);

// Their requests, for an implementation that runs elsewhere.
std::string selected_requests(const Suite& suite, const RunOptions& options);

// The file of replies that the options name, or their adapter, or else the reference solver.
Implementation open_implementation(const Suite& suite, const RunOptions& options);

CheckRun run_cases(const Suite& suite, const RunOptions& options, std::vector<Case> cases,
                   const Implementation& implementation);

// Shrinks the first failing generated case of each op: of every op if `all`, and otherwise of those
// where no committed case shows the fault. Each comes back with an id under which it can be kept.
std::vector<Case> shrink_failures(const Suite& suite, const Implementation& implementation,
                                  bool all, CheckRun& run);

// Failed, crashed, timed out or broke the protocol.
bool went_wrong(const CaseOutcome& outcome);
inline bool is_unexcused(const CaseOutcome& outcome) {
  return went_wrong(outcome) && outcome.excuse.empty();
}

// The clause that a difference or, failing that, the case names first.
const std::string& clause_at_fault(const CaseOutcome& outcome);

// A run tallies a case under its own level, and under `scoring` only if that was asked for.
bool is_tallied(const CheckRun& run, const Case& test, Level level);

// The level that a case was run for: its own, or `scoring` if only that was asked for.
Level level_run_for(const CheckRun& run, const Case& test);

struct Tally {
  std::size_t cases = 0;
  std::map<CaseStatus, std::size_t> statuses;  // has every status
  std::size_t excused = 0;
  std::optional<double> digits;  // the fewest correct, in any case that was judged
  double tolerance_used = 0;     // the most, in a case that passed
};

// The cases that say something of the clause. Those of error codes say nothing of any, and a
// failure that breaks another clause passes if it upholds this one.
Tally tally(const CheckRun& run, const Spec& spec, const std::string& clause);
Tally tally(const CheckRun& run, Level level);
Tally tally(const CheckRun& run);

// Something passed, whatever went wrong is excused, and no excuse is stale.
bool conforms(const CheckRun& run);

}  // namespace neuralspec
