// The ways in which one suite differs from an earlier one.
#pragma once

#include "neuralspec/harness/suite/suite.hpp"

namespace neuralspec {

// In the order in which a reviewer should read them.
enum class Change {
  text,
  declared_wording,
  declared_beyond_goldens,
  text_without_golden,  // of a clause that has goldens, and is not declared
  text_undeclared,      // of a page, or of a clause that has none
  tolerance_loosened,
  tolerance_changed,  // tightened, or in a direction that depends on the request
  golden_moved,
  old_oracle_fails,  // a new or changed case, whose golden would therefore have moved
  golden_stale,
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
  std::vector<std::string> lines;  // for text: the sentences lost ("- ") and gained ("+ ")
  bool other_answer = false;       // for a golden: the old answer to its request is now wrong
};

using Findings = std::vector<Finding>;

void compare_text(const Suite& before, const Suite& after, Findings& findings);

// Those of spec/tolerances.yaml. compare_cases finds those that belong to one case.
void compare_tolerances(const Suite& before, const Suite& after, Findings& findings);

void compare_cases(const Suite& before, const Suite& after, Findings& findings);

// Adds, for each change of normative text, its declaration or what it lacks. `findings` must
// already hold the goldens that moved. Gives whether any of those changes could move a golden.
bool weigh_text_changes(const Suite& before, const Suite& after, Findings& findings);

}  // namespace neuralspec
