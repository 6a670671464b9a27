#include "neuralspec/command/output_files.hpp"
#include "neuralspec/io/model_file.hpp"
#include "neuralspec/report/analysis/effects.hpp"
#include "neuralspec/report/document/text.hpp"
#include "neuralspec/report/html/page.hpp"
#include "neuralspec/report/legacy_report.hpp"
#include "neuralspec/report/progress_line.hpp"
#include "number_options.hpp"
#include "report_output.hpp"
#include "table_options.hpp"

namespace neuralspec {
namespace {

struct LegacyCall {
  TableOptions table;
  LegacyOptions options;
  bool estimates = false;
  bool importance = false;
  std::string model;
  std::string json;
  std::string html;
};

LegacySequence legacy_with_progress(const Data& data, LegacyOptions options) {
  ProgressLine line("preparing the rows");
  options.counter = line.counter();
  return fit_legacy(data, options);
}

int run_legacy(const LegacyCall& call) {
  LegacyOptions options = call.options;
  LegacySequence sequence;
  std::optional<Report> report;
  doc::Document document;
  const std::vector<OutputFile> files{
      {call.model, [&] { return model_text(report.value().model); }},
      {call.json, [&] { return legacy_json(report.value(), sequence, call.estimates); }},
      {call.html, [&] { return html::as_page(document); }}};
  check_output_files(files, {call.table.path});
  const LoadedTable table = load_and_tell(call.table);
  options.validation = table.validation;
  sequence = legacy_with_progress(table.data, options);
  report.emplace(report_of_legacy(table.data, sequence));
  report->invocation = {command_words(), call.model};
  report->source = table.source;
  report->notes = table.notes;
  if (call.importance) report->importance = total_effects(*report);
  document = legacy_document(*report, sequence, options, call.estimates);
  write_output_files(files, as_text(document));
  return 0;
}

Action define_legacy(CLI::App& command) {
  const auto call = std::make_shared<LegacyCall>();
  LegacyOptions& options = call->options;
  add_response_options(command, call->table);
  command.remove_option(command.get_option("--kfold"));
  command.get_option("--holdback")->description("Hold back this share of the rows (default: none)");
  add_list_option(command, "--nodes", options.nodes, "Numbers of tanh nodes to fit (default: 3)");
  add_list_option(command, "--lambda", options.lambdas, "Penalties to fit (default: 0.01)");
  add_count(command, "--tours", options.tours, 1, kMostTours,
            "Random starts for each fit; the lowest objective is kept (default: 1)");
  add_count(command, "--seed", options.seed, 0, std::numeric_limits<std::uint32_t>::max(),
            "For the starting weights and the holdback (default: 1)");
  add_count(command, "--threads", options.threads, 0, kMostThreads,
            "The model does not depend on it (default: all)");
  add_file_option(command, "--model", call->model, "Save the chosen model");
  add_file_option(command, "--json", call->json, "Write the report as JSON");
  add_file_option(command, "--html", call->html, "Write the report as one page, with plots");
  command.add_flag("--estimates", call->estimates, "Report every weight")->group("Output");
  add_table_options(command, call->table);
  add_importance_flag(command, call->importance);
  return [call] { return run_legacy(*call); };
}

const Subcommand kLegacy(
    "legacy", "Fit as the JMP 8 platform did: given penalties, to convergence",
    "neuralref legacy penguins.csv --y body_mass_g --nodes 1,2 --lambda 0.1,1 --holdback 0.3",
    define_legacy);

}  // namespace
}  // namespace neuralspec
