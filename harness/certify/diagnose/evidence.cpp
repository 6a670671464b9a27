#include "neuralspec/harness/certify/diagnose/evidence.hpp"

#include <algorithm>

namespace neuralspec {
namespace {

// One number can lie in a range by chance.
constexpr std::size_t kFewestRangeMatches = 2;

bool is_wrong_answer(const CaseOutcome& outcome) {
  return outcome.status == CaseStatus::fail && outcome.excuse.empty();
}

bool fit_check_names(const CaseOutcome& outcome, const std::string& mistake) {
  return std::ranges::count(outcome.verdict.differences, mistake, &Difference::mistake) > 0;
}

std::set<std::string> ops_matched(const Evidence& evidence) {
  std::set<std::string> ops;
  for (const auto& match : evidence.matches) ops.insert(match.first->test.op);
  return ops;
}

// The fields that are wrong with the suspect, whatever its constant within its range.
FieldSet fields_spoilt(const Suite& suite, Precision precision, const Suspect& suspect,
                       const Case& test) {
  const auto reply = test.golden ? wrong_reply(suspect, test, test.golden->reply) : std::nullopt;
  return reply ? fields_at_fault(judge(suite.tolerances, precision, test, {*reply})) : FieldSet();
}

Evidence evidence_for(const Suite& suite, const CheckRun& run, const Suspect& suspect) {
  Evidence evidence{.suspect = suspect, .another_constant = suspect.range.has_value()};
  for (const CaseOutcome& outcome : run.outcomes) {
    if (!is_wrong_answer(outcome)) continue;
    FieldSet fields = fit_check_names(outcome, suspect.mistake->id)
                          ? fields_at_fault(outcome.verdict)
                          : fields_explained(suite, run.precision, suspect, outcome);
    if (!fields.empty()) evidence.matches[&outcome] = std::move(fields);
  }
  if (evidence.matches.empty()) return evidence;
  const std::set<std::string> ops = ops_matched(evidence);
  for (const CaseOutcome& outcome : run.outcomes) {
    const bool passed = outcome.status == CaseStatus::pass;
    if ((!passed && !is_wrong_answer(outcome)) || evidence.matches.contains(&outcome) ||
        fields_spoilt(suite, run.precision, suspect, outcome.test).empty()) {
      continue;
    }
    const bool same_op = ops.contains(outcome.test.op);
    ++(!same_op ? evidence.elsewhere : passed ? evidence.passed : evidence.different);
  }
  return evidence;
}

// An index, a count, a null or an error code may agree with a mistake's by chance, and so may a
// rate beside fields where the mistake's values are not found. Any other real may not.
bool is_telling(const Suite& suite, Precision precision, const Suspect& suspect,
                const CaseOutcome& failure, const FieldSet& explained) {
  if (fit_check_names(failure, suspect.mistake->id)) return true;
  const FieldSet spoilt = fields_spoilt(suite, precision, suspect, failure.test);
  bool has_real = false;
  for (const auto& [name, field] : failure.verdict.wrong_fields) {
    if (explained.contains(name)) {
      has_real = has_real || field.has_real;
    } else if (spoilt.contains(name)) {
      return false;
    }
  }
  return has_real;
}

bool explains_a_number_without_digits(const Evidence& evidence) {
  for (const auto& [outcome, fields] : evidence.matches) {
    for (const auto& [name, field] : outcome->verdict.wrong_fields) {
      if (fields.contains(name) && field.digits < 1) return true;
    }
  }
  return false;
}

// The failures of the ops matched, among the cases with recorded wrong replies.
std::size_t failures_beside(const CheckRun& run, const Evidence& evidence) {
  const std::set<std::string> ops = ops_matched(evidence);
  return static_cast<std::size_t>(std::ranges::count_if(run.outcomes, [&](const CaseOutcome& it) {
    return ops.contains(it.test.op) && is_wrong_answer(it) && !is_generated(it.test);
  }));
}

bool is_uncontradicted(const Evidence& evidence) {
  return evidence.passed == 0 && evidence.matches.size() > evidence.different;
}

// Matches that could be chance count only if nothing contradicts them, and they are either many or
// a good part of what fails.
bool is_credible(const Suite& suite, const CheckRun& run, const Evidence& evidence) {
  for (const auto& [outcome, fields] : evidence.matches) {
    if (is_telling(suite, run.precision, evidence.suspect, *outcome, fields)) return true;
  }
  const std::size_t matches = evidence.matches.size();
  return is_uncontradicted(evidence) &&
         (matches >= 5 || 3 * matches >= failures_beside(run, evidence));
}

// Even a real may lie in a range by chance, above all a range that starts at the right value. So a
// range must also explain a number with no correct digit, or else nearly all that fails.
bool is_credible_range(const CheckRun& run, const Evidence& evidence) {
  const std::size_t matches = evidence.matches.size();
  return matches >= kFewestRangeMatches && is_uncontradicted(evidence) &&
         (explains_a_number_without_digits(evidence) ||
          4 * matches >= 3 * failures_beside(run, evidence));
}

}  // namespace

std::optional<Evidence> credible_evidence(const Suite& suite, const CheckRun& run,
                                          const Mistake& mistake) {
  std::optional<Evidence> best_range;
  for (std::size_t range = 0; range + 1 < mistake.constants.size(); ++range) {
    Evidence evidence = evidence_for(suite, run, {&mistake, range});
    if (is_credible_range(run, evidence) &&
        (!best_range || rank_of(evidence) < rank_of(*best_range))) {
      best_range = std::move(evidence);
    }
  }
  Evidence catalogued = evidence_for(suite, run, {.mistake = &mistake});
  if (!is_credible(suite, run, catalogued)) return best_range;
  if (!best_range) return catalogued;
  // The range also holds the changes that are too small to be recorded for the catalogued constant.
  best_range->another_constant = !is_uncontradicted(catalogued);
  return best_range;
}

std::tuple<bool, std::ptrdiff_t, std::size_t, bool> rank_of(const Evidence& evidence) {
  std::ptrdiff_t fields = 0;
  for (const auto& match : evidence.matches) fields += std::ssize(match.second);
  return {evidence.passed > 0, -fields, evidence.passed + evidence.different + evidence.elsewhere,
          evidence.another_constant};
}

bool set_aside(const Suite& suite, const CheckRun& run, const Evidence& cause, Evidence& other) {
  for (const auto& [outcome, fields] : cause.matches) {
    const auto shared = other.matches.find(outcome);
    if (shared == other.matches.end()) continue;
    for (const std::string& field : fields) shared->second.erase(field);
    if (shared->second.empty()) other.matches.erase(shared);
  }
  return other.suspect.range ? is_credible_range(run, other) : is_credible(suite, run, other);
}

}  // namespace neuralspec
