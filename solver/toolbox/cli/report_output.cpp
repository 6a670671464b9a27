#include "report_output.hpp"

#include <iostream>

#include "neuralspec/io/model_file.hpp"
#include "neuralspec/report/document/text.hpp"
#include "neuralspec/report/fit_report.hpp"
#include "neuralspec/report/html/page.hpp"
#include "neuralspec/report/json_report.hpp"

namespace neuralspec {

void add_importance_flag(CLI::App& command, bool& importance) {
  command.add_flag("--importance", importance, "Report each input's total effect")->group("Output");
}

void add_output_options(CLI::App& command, ReportOutput& output, bool with_model) {
  if (with_model) add_file_option(command, "--model", output.model, "Save the model");
  add_file_option(command, "--json", output.json,
                  "Write the report as JSON; - prints it in place of the text");
  add_file_option(command, "--html", output.html, "Write the report as one page, with plots");
  command.add_flag("--estimates", output.estimates, "Report every weight")->group("Output");
  add_importance_flag(command, output.importance);
}

void check_report_output(const ReportOutput& output, const std::vector<std::string>& inputs) {
  check_output_files({{output.model}, {output.json}, {output.html}, {output.sets}}, inputs);
}

void write_report(const Report& report, const ReportOutput& output) {
  if (!report.unscored.empty()) {
    const Unscored& first = report.unscored[0];
    std::cerr << "neuralref: note: the report counts rows that cannot be scored; in row "
              << first.first_row + 1 << ", " << why_unscored(first) << '\n';
  }
  const doc::Document document = fit_document(report, output.estimates);
  write_output_files({{output.model, [&] { return model_text(report.model); }},
                      {output.json, [&] { return json_report(report, output.estimates); }},
                      {output.html, [&] { return html::as_page(document); }},
                      {output.sets, [&] { return sets_csv(report.fit.value().fit); }}},
                     as_text(document));
}

}  // namespace neuralspec
