// What bears out a change of text: the goldens, or its author's declaration.
#pragma once

#include <set>

#include "neuralspec/harness/audit/equations.hpp"

namespace neuralspec {

// Adds, for each change of normative text, its declaration or what it lacks. `findings` must
// already hold the goldens that moved. Gives the clauses of those that no such change bears on.
std::set<std::string> weigh_text_changes(const Suite& before, const Suite& after,
                                         const Equations& equations, Findings& findings);

}  // namespace neuralspec
