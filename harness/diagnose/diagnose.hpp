// From many failures to a few causes, by the wrong replies that are recorded with the goldens.
#pragma once

#include "neuralspec/harness/run/run.hpp"

namespace neuralspec {

using OutcomeList = std::vector<const CaseOutcome*>;

struct RootCause {
  const Mistake* mistake = nullptr;
  OutcomeList matches;  // failures whose reply is the mistake's, and no earlier cause's
  // Cases of the same ops that the mistake would fail, but which passed. Any make the match weaker.
  std::size_t contradictions = 0;
  std::vector<std::string> rivals;  // mistakes that these cases cannot tell from it
};

// Points into the suite and the run. Excused cases are left out.
struct Diagnosis {
  std::vector<RootCause> causes;  // formulas', then fits', then error codes'
  // Failures that match no mistake, but that the causes could explain: a case that two mistakes
  // touch, or a generated case, has no recorded reply to match.
  OutcomeList related;
  OutcomeList unmatched;  // the other failures, those of the most basic clause first
  OutcomeList faults;     // crashes, timeouts and protocol errors
};

Diagnosis diagnose(const Suite& suite, const CheckRun& run);

// Whether the case fails an implementation that makes the mistake.
bool catches(const Suite& suite, Precision precision, const Case& test, const std::string& mistake);

}  // namespace neuralspec
