// Where a report and its model go.
#pragma once

#include "neuralspec/options/plans.hpp"
#include "neuralspec/report/report.hpp"

namespace neuralspec {

// Call before the work starts. Throws if a file could not be written, or is one of `inputs`.
void check_report_output(const ReportOutput& output, const std::vector<std::string>& inputs);

void write_report(const Report& report, const ReportOutput& output);

}  // namespace neuralspec
