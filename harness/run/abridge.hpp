#pragma once

#include "neuralspec/harness/run/run.hpp"

namespace neuralspec {

// A failure is kept until the run ends, and goes into its reports. If its replies, of `bytes` in
// all, are far longer than a right one, this keeps only the start of each thing that was wrong.
void abridge_failure(CaseOutcome& failure, std::size_t bytes);

}  // namespace neuralspec
