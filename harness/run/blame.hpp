// Which clauses a failure breaks, from the fields that are wrong: `fields` in spec/ops.yaml.
#pragma once

#include "neuralspec/harness/run/run.hpp"

namespace neuralspec {

// Sets `broken` and `upheld` in each failure, and the clause of each of its differences.
//
// A wrong field breaks its own clause, unless it is computed from another wrong field. The request
// may also use a clause that has no field, such as that of frequencies. This takes the blame if the
// field is mostly right without it, and a case that is mainly about it fails. So does the
// clause of a catalogued mistake that gives the same reply, if the case names it.
void assign_blame(const Suite& suite, CheckRun& run);

}  // namespace neuralspec
