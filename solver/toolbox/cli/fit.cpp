#include <fmt/format.h>

#include "fit_options.hpp"
#include "neuralspec/report/analysis/effects.hpp"
#include "neuralspec/report/progress_line.hpp"
#include "number_options.hpp"
#include "report_output.hpp"
#include "script_option.hpp"

namespace neuralspec {
namespace {

struct FitCall {
  TableOptions table;
  FitArguments arguments;
  ReportOutput output;
  std::optional<long> outer_folds;
  std::string script;
  Invocation invocation;
};

std::string progress_text(const Progress& progress) {
  const std::string outer =
      progress.outer_fold ? fmt::format("outer {}, ", *progress.outer_fold + 1) : "";
  return fmt::format("{}stage {}, tour {}, fold {}, lambda {:.3g}, iterate {}: validation {:.6g}",
                     outer, progress.stage + 1, progress.tour + 1, progress.fold + 1,
                     progress.lambda, progress.iterates, progress.validation);
}

// Gives notes for the user.
Notes fit_with_progress(const Data& data, std::optional<long> outer_folds, FitRecord& record) {
  ProgressLine line("preparing the rows");
  FitOptions options = record.options;
  if (line.on_terminal()) {
    options.progress = [&line](const Progress& progress) { line.show(progress_text(progress)); };
    options.counter = line.counter();
  }
  return complete_fit(data, options, outer_folds, record);
}

int run_fit(const FitCall& call) {
  check_report_output(call.output, {call.table.path, call.arguments.exclusion_file, call.script});
  const LoadedTable table = load_and_tell(call.table);
  FitRecord record = planned_fit(call.arguments, table);
  const Notes notes = fit_with_progress(table.data, call.outer_folds, record);
  print_notes(notes);
  Report report = report_of_fit(table.data, std::move(record));
  report.invocation = call.invocation;
  report.invocation.words = command_words();
  report.invocation.model_file = call.output.model;
  report.source = table.source;
  report.notes = table.notes;
  report.notes.insert(report.notes.end(), notes.begin(), notes.end());
  if (call.output.importance) report.importance = total_effects(report);
  write_report(report, call.output);
  return 0;
}

Action define_fit(CLI::App& command) {
  const auto call = std::make_shared<FitCall>();
  add_response_options(command, call->table);
  add_network_options(command, call->arguments);
  add_preparation_options(command, call->arguments);
  add_engine_option(command, call->arguments.options.engine)->group("Fitting");
  add_output_options(command, call->output, /*with_model=*/true);
  add_file_option(command, "--save-sets", call->output.sets,
                  "Write each row's set and fold as CSV");
  add_count(command, "--cross-validate", call->outer_folds, 0, kMostOuterFolds,
            "Repeat the whole fit in K outer folds, and measure it on them; 0 for none (default: "
            "5, if there is no test set and fewer than 200 rows validate)")
      ->check([](const std::string& text) { return text == "1" ? "must be 0, or 2 or more" : ""; })
      ->type_name("K")
      ->group("Output");
  command
      .add_flag("--criteria", call->arguments.options.criteria,
                "Report degrees of freedom, AIC, BIC and GIC")
      ->group("Output");
  add_table_options(command, call->table);
  add_script_option(command, call->script, call->table, call->invocation);
  return [call] { return run_fit(*call); };
}

const Subcommand kFit("fit", "Fit a network to a table, and report on it",
                      "neuralref fit penguins.csv --y species --model model.json", define_fit);

}  // namespace
}  // namespace neuralspec
