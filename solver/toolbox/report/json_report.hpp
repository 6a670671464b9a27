#pragma once

#include "neuralspec/report/report.hpp"

namespace neuralspec {

inline constexpr int kReportVersion = 1;

// The report as the text of a JSON file: docs/fitting.md lists its fields.
std::string json_report(const Report& report, bool with_estimates = false);

}  // namespace neuralspec
