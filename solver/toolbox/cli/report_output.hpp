// Where a report and its model go.
#pragma once

#include "neuralspec/command/output_files.hpp"
#include "neuralspec/report/report.hpp"

namespace neuralspec {

struct ReportOutput {
  std::string model;  // an empty path is not written
  std::string json;
  std::string html;
  std::string sets;  // of a fit
  bool estimates = false;
  bool importance = false;
};

void add_importance_flag(CLI::App& command, bool& importance);

// --json, --html, --estimates and --importance; and --model, for a subcommand that makes one.
void add_output_options(CLI::App& command, ReportOutput& output, bool with_model);

// Call before the work starts. Throws if a file could not be written, or is one of `inputs`.
void check_report_output(const ReportOutput& output, const std::vector<std::string>& inputs);

void write_report(const Report& report, const ReportOutput& output);

}  // namespace neuralspec
