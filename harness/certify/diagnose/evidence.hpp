// What a run says for and against one catalogued mistake in a formula or a decision.
#pragma once

#include "neuralspec/harness/certify/diagnose/wrong_reply.hpp"

namespace neuralspec {

// An implementation may make a mistake in one op and not in another, so only the ops in which it
// was seen can count against it.
struct Evidence {
  Suspect suspect;
  bool another_constant = false;                   // the catalogued constant does not fit the run
  std::map<const CaseOutcome*, FieldSet> matches;  // the fields explained, in the run's order
  std::size_t passed = 0;     // cases of those ops that it would fail, but which passed
  std::size_t different = 0;  // or which failed in another way
  std::size_t elsewhere = 0;  // either of these, in other ops
};

// Nothing if no failure matches the mistake, or if the matches could be chance.
std::optional<Evidence> credible_evidence(const Suite& suite, const CheckRun& run,
                                          const Mistake& mistake);

// Smaller is better: uncontradicted, then explaining most fields, then predicting least that was
// not seen, then as catalogued.
std::tuple<bool, std::ptrdiff_t, std::size_t, bool> rank_of(const Evidence& evidence);

// Takes the fields that `cause` explains out of `other`. Returns whether the rest is still
// credible.
bool set_aside(const Suite& suite, const CheckRun& run, const Evidence& cause, Evidence& other);

}  // namespace neuralspec
