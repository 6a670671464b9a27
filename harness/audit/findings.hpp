// The ways in which one suite differs from an earlier one.
#pragma once

#include "neuralspec/harness/suite/suite.hpp"

namespace neuralspec {

// In the order in which a reviewer should read them.
enum class Change {
  text,
  equations,
  equation_wrong,  // it cannot be read, or does not give a golden or its worked example
  declared_wording,
  declared_freedom,
  declared_beyond_goldens,
  declaration_refused,
  unchecked,            // a part of a change that is declared, or whose equations moved
  text_without_golden,  // of a clause that has goldens, and is not declared
  text_undeclared,      // of a page, or of a clause that has none
  tolerance_loosened,
  tolerance_changed,  // tightened, or in a direction that depends on the request
  golden_moved,
  old_oracle_fails,  // a new or changed case, whose golden would therefore have moved
  golden_stale,
  mistake_uncaught,
  case_removed,
  case_changed,
  case_added,
  solver_fails,      // a case of the working tree
  solver_fails_old,  // a case as the revision had it, with the revision's tolerances
};

struct Finding {
  std::string heading;  // a clause's id, or a file for what belongs to no one clause
  Change change = Change::text;
  std::string subject;  // a case's id, or the path of a tolerance; empty for text
  std::string detail;
  std::vector<std::string> lines;  // text or equations lost ("- ") and gained ("+ "), and values
  bool other_answer = false;       // for a golden: the old answer to its request is now wrong
};

using Findings = std::vector<Finding>;

void compare_text(const Suite& before, const Suite& after, Findings& findings);

// Those of spec/tolerances.yaml. compare_cases finds those that belong to one case.
void compare_tolerances(const Suite& before, const Suite& after, Findings& findings);

void compare_cases(const Suite& before, const Suite& after, Findings& findings);

}  // namespace neuralspec
