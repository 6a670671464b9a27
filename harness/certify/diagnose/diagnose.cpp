#include "neuralspec/harness/certify/diagnose/diagnose.hpp"

#include <algorithm>

#include "neuralspec/harness/certify/diagnose/evidence.hpp"
#include "neuralspec/harness/certify/diagnose/fit_causes.hpp"

namespace neuralspec {
namespace {

// With this many correct digits, a wrong number still reads right in most reports.
constexpr double kReadableDigits = 4;

// Whether one of these wrong fields has done more than lose digits.
bool is_gross(const CaseOutcome& outcome, const FieldSet& fields) {
  const auto& known = outcome.verdict.wrong_fields;
  return std::ranges::any_of(fields, [&](const std::string& field) {
    return !known.contains(field) || known.at(field).digits < kReadableDigits;
  });
}

// Smaller is worse: a gross error before lost digits, and then the more basic clause.
std::pair<bool, const Clause*> harm_of(const Suite& suite, const Evidence& evidence) {
  const auto gross = [](const auto& match) { return is_gross(*match.first, match.second); };
  return {std::ranges::none_of(evidence.matches, gross),
          find_clause(suite.spec, evidence.suspect.mistake->clauses.front())};
}

struct NamedMistake {
  Evidence evidence;
  std::vector<std::string> rivals;
};

// Takes the best mistake, sets the fields that it explains aside, and goes on with the rest.
std::vector<NamedMistake> name_mistakes(const Suite& suite, const CheckRun& run) {
  std::vector<Evidence> candidates;
  for (const Mistake& mistake : suite.mistakes) {
    if (auto evidence = credible_evidence(suite, run, mistake)) {
      candidates.push_back(std::move(*evidence));
    }
  }
  std::vector<NamedMistake> named;
  while (!candidates.empty()) {
    NamedMistake best{.evidence = *std::ranges::min_element(candidates, {}, rank_of)};
    std::vector<Evidence> rest;
    for (Evidence& other : candidates) {
      if (other.suspect.mistake != best.evidence.suspect.mistake &&
          other.matches == best.evidence.matches && rank_of(other) == rank_of(best.evidence)) {
        best.rivals.push_back(other.suspect.mistake->id);
      }
      if (set_aside(suite, run, best.evidence, other)) rest.push_back(std::move(other));
    }
    candidates = std::move(rest);
    named.push_back(std::move(best));
  }
  std::ranges::stable_sort(named, {},
                           [&](const NamedMistake& it) { return harm_of(suite, it.evidence); });
  return named;
}

RootCause root_cause_of(const NamedMistake& named) {
  const Evidence& evidence = named.evidence;
  const Suspect& suspect = evidence.suspect;
  RootCause cause{suspect.mistake, {}, evidence.passed, named.rivals};
  for (const auto& match : evidence.matches) cause.matches.push_back(match.first);
  if (evidence.another_constant) {
    const std::vector<double>& constants = suspect.mistake->constants;
    cause.another_constant = {constants.at(*suspect.range + 1), constants.at(*suspect.range)};
  }
  return cause;
}

// A generated case or a fit records no wrong replies, so its op or its clauses must do.
bool could_explain(const RootCause& cause, const CaseOutcome& outcome) {
  const Case& test = outcome.test;
  if (!cause.mistake->signs.empty()) return follows_from(*cause.mistake, outcome);
  // A fit is built from the formulas, so a wrong one can show under any of its clauses.
  return std::ranges::count(cause.mistake->clauses, clause_at_fault(outcome)) > 0 ||
         std::ranges::any_of(cause.matches, [&](const CaseOutcome* match) {
           return match->test.op == test.op ||
                  (test.kind == Kind::fit && match->test.kind == Kind::formula);
         });
}

// The wrong fields of a failure that no cause matches, and those of them that none could explain.
struct FieldsLeft {
  FieldSet unmatched;
  FieldSet unexplained;
};

FieldsLeft fields_left(const Suite& suite, Precision precision,
                       const std::vector<NamedMistake>& named, const std::vector<RootCause>& causes,
                       const CaseOutcome& failure) {
  FieldSet wrong = fields_at_fault(failure.verdict);
  if (failure.test.kind == Kind::fit || is_generated(failure.test)) {
    const auto matches = [&](const RootCause& cause) {
      return std::ranges::count(cause.matches, &failure) > 0;
    };
    const auto explains = [&](const RootCause& cause) { return could_explain(cause, failure); };
    if (std::ranges::any_of(causes, matches)) return {};
    return {wrong, std::ranges::any_of(causes, explains) ? FieldSet() : wrong};
  }
  for (const NamedMistake& it : named) {
    if (!it.evidence.matches.contains(&failure)) continue;
    for (const std::string& field : it.evidence.matches.at(&failure)) wrong.erase(field);
  }
  FieldsLeft left{wrong, wrong};
  std::erase_if(left.unexplained, [&](const std::string& field) {
    return std::ranges::any_of(named, [&](const NamedMistake& it) {
      return changes_field(suite, precision, it.evidence.suspect, failure.test, field);
    });
  });
  return left;
}

}  // namespace

Diagnosis diagnose(const Suite& suite, const CheckRun& run) {
  const std::vector<NamedMistake> named = name_mistakes(suite, run);
  Diagnosis diagnosis;
  std::ranges::transform(named, std::back_inserter(diagnosis.causes), root_cause_of);
  std::ranges::move(fit_causes(suite, run), std::back_inserter(diagnosis.causes));
  // A wrong error code does the least harm.
  std::stable_partition(diagnosis.causes.begin(), diagnosis.causes.end(), [](const auto& cause) {
    return !std::ranges::all_of(
        cause.matches, [](const CaseOutcome* match) { return asks_for_an_error(match->test); });
  });
  std::map<const CaseOutcome*, bool> lost_digits_only;
  for (const CaseOutcome& outcome : run.outcomes) {
    if (!is_unexcused(outcome)) continue;
    if (outcome.status != CaseStatus::fail) {
      diagnosis.faults.push_back(&outcome);
      continue;
    }
    const FieldsLeft left = fields_left(suite, run.precision, named, diagnosis.causes, outcome);
    const bool partly_matched = left.unmatched != fields_at_fault(outcome.verdict);
    if (left.unexplained.empty()) {
      if (!partly_matched) diagnosis.related.push_back(&outcome);
      continue;
    }
    diagnosis.unmatched.push_back(&outcome);
    lost_digits_only[&outcome] = !is_gross(outcome, left.unexplained);
    if (!partly_matched) continue;
    for (const std::string& field : left.unexplained) {
      diagnosis.unmatched_fields.insert(field.substr(field.rfind('/') + 1));
    }
  }
  std::ranges::stable_sort(diagnosis.unmatched, {}, [&](const CaseOutcome* outcome) {
    return std::tuple(asks_for_an_error(outcome->test), lost_digits_only.at(outcome),
                      find_clause(suite.spec, clause_at_fault(*outcome)));
  });
  return diagnosis;
}

}  // namespace neuralspec
