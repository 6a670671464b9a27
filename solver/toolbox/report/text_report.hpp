#pragma once

#include "neuralspec/report/report.hpp"

namespace neuralspec {

// The report in the manner of JMP's, for a terminal. It holds no time, so a fit gives it again.
std::string text_report(const Report& report, bool with_estimates = false);

}  // namespace neuralspec
