#include "neuralspec/harness/diagnose/diagnose.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "neuralspec/harness/diagnose/fit_causes.hpp"

namespace neuralspec {
namespace {

// What a run says for and against one mistake. An implementation may make a mistake in one op and
// not in another, so only the ops in which it was seen can count against it.
struct Evidence {
  const Mistake* mistake = nullptr;
  OutcomeList matches;
  std::set<std::string> ops;
  bool telling = false;          // a match that cannot be chance
  std::size_t passed = 0;        // cases of those ops that it would fail, but which passed
  std::size_t different = 0;     // or which failed in another way
  std::size_t elsewhere = 0;     // either of these, in other ops
  std::size_t all_failures = 0;  // of those ops, among the cases with recorded wrong replies
};

bool is_wrong_answer(const CaseOutcome& outcome) {
  return outcome.status == CaseStatus::fail && outcome.excuse.empty();
}

bool records(const Case& test, const std::string& mistake) {
  return test.kind != Kind::fit && test.golden && test.golden->mistakes.contains(mistake);
}

bool fit_check_names(const CaseOutcome& outcome, const std::string& mistake) {
  return std::ranges::count(outcome.verdict.differences, mistake, &Difference::mistake) > 0;
}

// An index, a count, a null or an error code may agree with a mistake's by chance. A real may not.
bool has_wrong_real(const CaseOutcome& outcome) {
  return std::ranges::any_of(outcome.verdict.differences, [](const Difference& difference) {
    if (!difference.actual.is_number()) return false;
    const double value = difference.actual.get<double>();
    return std::abs(value) > 1e-3 && 4 * value != std::floor(4 * value);
  });
}

Evidence evidence_for(const Suite& suite, const CheckRun& run, const Mistake& mistake) {
  Evidence evidence{.mistake = &mistake};
  for (const CaseOutcome& outcome : run.outcomes) {
    if (!is_wrong_answer(outcome)) continue;
    const Case& test = outcome.test;
    const bool recognised = fit_check_names(outcome, mistake.id);
    if (recognised || (records(test, mistake.id) &&
                       compare_replies(suite.tolerances, run.precision, test,
                                       test.golden->mistakes.at(mistake.id), outcome.replies.at(0))
                           .differences.empty())) {
      evidence.matches.push_back(&outcome);
      evidence.ops.insert(test.op);
      evidence.telling = evidence.telling || recognised || has_wrong_real(outcome);
    }
  }
  if (evidence.matches.empty()) return evidence;
  for (const CaseOutcome& outcome : run.outcomes) {
    const bool same_op = evidence.ops.contains(outcome.test.op);
    if (same_op && is_wrong_answer(outcome) && !is_generated(outcome.test)) ++evidence.all_failures;
    const bool passed = outcome.status == CaseStatus::pass;
    if ((!passed && !is_wrong_answer(outcome)) ||
        std::ranges::count(evidence.matches, &outcome) > 0 ||
        !catches(suite, run.precision, outcome.test, mistake.id)) {
      continue;
    }
    ++(!same_op ? evidence.elsewhere : passed ? evidence.passed : evidence.different);
  }
  return evidence;
}

// Matches that could be chance count only if nothing contradicts them, and they are either many or
// a good part of what fails.
bool is_credible(const Evidence& evidence) {
  const std::size_t matches = evidence.matches.size();
  if (evidence.telling) return true;
  return matches > 0 && evidence.passed == 0 && matches > evidence.different &&
         (matches >= 5 || 3 * matches >= evidence.all_failures);
}

// Smaller is better: uncontradicted, then explaining most, then predicting least that was not seen.
auto rank_of(const Evidence& evidence) {
  return std::tuple(evidence.passed > 0, -std::ssize(evidence.matches),
                    evidence.passed + evidence.different + evidence.elsewhere);
}

// Takes the best mistake, sets its failures aside, and goes on with the rest.
std::vector<RootCause> choose_causes(std::vector<Evidence> candidates) {
  std::vector<RootCause> causes;
  while (!candidates.empty()) {
    const Evidence best = *std::ranges::min_element(candidates, {}, rank_of);
    RootCause cause{best.mistake, best.matches, best.passed};
    for (Evidence& other : candidates) {
      if (other.mistake != best.mistake && other.matches == best.matches &&
          rank_of(other) == rank_of(best)) {
        cause.rivals.push_back(other.mistake->id);
      }
      std::erase_if(other.matches, [&](const CaseOutcome* outcome) {
        return std::ranges::count(best.matches, outcome) > 0;
      });
    }
    std::erase_if(candidates, [](const Evidence& other) { return other.matches.empty(); });
    causes.push_back(std::move(cause));
  }
  return causes;
}

// A generated case or a fit records no wrong replies, so its op or its clauses must do.
bool could_explain(const RootCause& cause, const CaseOutcome& outcome) {
  const Case& test = outcome.test;
  if (test.kind != Kind::fit && !is_generated(test)) return records(test, cause.mistake->id);
  if (!cause.mistake->signs.empty()) return follows_from(*cause.mistake, outcome);
  // A fit is built from the formulas, so a wrong one can show under any of its clauses.
  return std::ranges::count(cause.mistake->clauses, clause_at_fault(outcome)) > 0 ||
         std::ranges::any_of(cause.matches, [&](const CaseOutcome* match) {
           return match->test.op == test.op ||
                  (test.kind == Kind::fit && match->test.kind == Kind::formula);
         });
}

}  // namespace

bool catches(const Suite& suite, Precision precision, const Case& test,
             const std::string& mistake) {
  return records(test, mistake) &&
         !judge(suite.tolerances, precision, test, {test.golden->mistakes.at(mistake)})
              .differences.empty();
}

Diagnosis diagnose(const Suite& suite, const CheckRun& run) {
  std::vector<Evidence> candidates;
  for (const Mistake& mistake : suite.mistakes) {
    Evidence evidence = evidence_for(suite, run, mistake);
    if (is_credible(evidence)) candidates.push_back(std::move(evidence));
  }
  Diagnosis diagnosis{.causes = choose_causes(std::move(candidates))};
  std::ranges::move(fit_causes(suite, run), std::back_inserter(diagnosis.causes));
  // A wrong error code does the least harm.
  std::ranges::stable_partition(diagnosis.causes, [](const RootCause& cause) {
    return !std::ranges::all_of(
        cause.matches, [](const CaseOutcome* match) { return asks_for_an_error(match->test); });
  });
  for (const CaseOutcome& outcome : run.outcomes) {
    if (!is_unexcused(outcome)) continue;
    const auto matches = [&](const RootCause& cause) {
      return std::ranges::count(cause.matches, &outcome) > 0;
    };
    const auto explains = [&](const RootCause& cause) { return could_explain(cause, outcome); };
    if (outcome.status != CaseStatus::fail) {
      diagnosis.faults.push_back(&outcome);
    } else if (std::ranges::none_of(diagnosis.causes, matches)) {
      (std::ranges::any_of(diagnosis.causes, explains) ? diagnosis.related : diagnosis.unmatched)
          .push_back(&outcome);
    }
  }
  std::ranges::stable_sort(diagnosis.unmatched, {}, [&](const CaseOutcome* outcome) {
    return std::pair(asks_for_an_error(outcome->test),
                     find_clause(suite.spec, clause_at_fault(*outcome)));
  });
  return diagnosis;
}

}  // namespace neuralspec
