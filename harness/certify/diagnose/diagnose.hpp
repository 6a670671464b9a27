// From many failures to a few causes, by the wrong replies that are recorded with the goldens.
#pragma once

#include <set>

#include "neuralspec/harness/run/run.hpp"

namespace neuralspec {

using OutcomeList = std::vector<const CaseOutcome*>;

struct RootCause {
  const Mistake* mistake = nullptr;
  OutcomeList matches;  // failures with a wrong field that has this mistake's value
  // Cases of the same ops that the mistake would fail, but which passed. Any make the match weaker.
  std::size_t contradictions = 0;
  std::vector<std::string> rivals;  // mistakes that these cases cannot tell from it
  // If its constant is not the catalogued one: the least and the most that it may be.
  std::optional<std::pair<double, double>> another_constant;
};

// Points into the suite and the run. Excused cases are left out.
struct Diagnosis {
  std::vector<RootCause> causes;  // formulas' in order of harm, then fits', then error codes'
  // Failures that match no mistake, but that the causes could explain: a field that two mistakes
  // touch, or a generated case, has no recorded reply to match.
  OutcomeList related;
  // Failures with a wrong field that no cause could explain, in order of harm: gross errors, lost
  // digits, error codes, and within each the most basic clause first.
  OutcomeList unmatched;
  // The names of those fields, where a cause matches another field of the same reply.
  std::set<std::string> unmatched_fields;
  OutcomeList faults;  // crashes, timeouts and protocol errors
};

Diagnosis diagnose(const Suite& suite, const CheckRun& run);

}  // namespace neuralspec
