#include "neuralspec/harness/certify/diagnose/fit_causes.hpp"

#include <algorithm>

namespace neuralspec {
namespace {

bool accounts_for(const Mistake& mistake, const std::string& sign) {
  return std::ranges::count(mistake.signs, sign) + std::ranges::count(mistake.explains, sign) +
             std::ranges::count(mistake.explains, "any") >
         0;
}

OutcomeList outcomes_showing(const CheckRun& run, const std::string& sign) {
  OutcomeList outcomes;
  for (const CaseOutcome& outcome : run.outcomes) {
    if (is_unexcused(outcome) &&
        std::ranges::count(outcome.verdict.differences, sign, &Difference::sign) > 0) {
      outcomes.push_back(&outcome);
    }
  }
  return outcomes;
}

}  // namespace

std::vector<RootCause> fit_causes(const Suite& suite, const CheckRun& run) {
  std::vector<RootCause> causes;
  for (const Mistake& mistake : suite.fit_mistakes) {
    const auto seen = [&](const std::string& sign) { return !outcomes_showing(run, sign).empty(); };
    const auto came_first = [&](const RootCause& cause) {
      return accounts_for(*cause.mistake, mistake.signs[0]);
    };
    if (std::ranges::all_of(mistake.signs, seen) && std::ranges::none_of(mistake.unless, seen) &&
        std::ranges::none_of(causes, came_first)) {
      causes.push_back({.mistake = &mistake, .matches = outcomes_showing(run, mistake.signs[0])});
    }
  }
  return causes;
}

bool follows_from(const Mistake& mistake, const CaseOutcome& outcome) {
  return outcome.test.kind == Kind::fit &&
         std::ranges::any_of(outcome.verdict.differences, [&](const Difference& difference) {
           return accounts_for(mistake, difference.sign) ||
                  (difference.sign.empty() &&
                   std::ranges::count(mistake.clauses, difference.clause) > 0);
         });
}

}  // namespace neuralspec
