// What a run found, in sentences. The terminal and the certificate's page lay out the same ones.
#pragma once

#include "neuralspec/harness/certify/reports.hpp"

namespace neuralspec {

// As in "1 case" and "2 cases".
std::string count_text(std::size_t count, std::string_view one, std::string_view many);

// The clause's id, title and place.
std::string clause_text(const Suite& suite, const std::string& id);

// The first few ops of these cases.
std::string ops_text(const OutcomeList& outcomes);

// The cases with that status that no known failure excuses.
OutcomeList outcomes_with(const CheckRun& run, CaseStatus status);

// What a case of that status did, as in "crashed".
const char* verb_of(CaseStatus status);

struct CauseAccount {
  std::string text;
  std::vector<std::string> remarks;
};

// In order of harm.
std::vector<CauseAccount> cause_accounts(const Suite& suite, const CheckRun& run,
                                         const Diagnosis& diagnosis);

// One failure of each cause, then one of each further op, then the rest.
OutcomeList failures_by_interest(const Diagnosis& diagnosis);

struct LabelledLine {
  std::string label;
  std::string text;
};

// A failure's error output, less the lines that it repeats. If the report has shown that already,
// only the case that it is under.
std::string errors_text(const CaseOutcome& outcome, ShownErrors& shown);

// The clause that a case broke, and how: what was expected, and what came.
std::vector<LabelledLine> failure_lines(const Suite& suite, const CaseOutcome& outcome);

// Faults that cost no case: ops that the spec lacks, fits that passed without converging, and stale
// known failures.
std::vector<std::string> notices_of(const Suite& suite, const CheckRun& run);

}  // namespace neuralspec
