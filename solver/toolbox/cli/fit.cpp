#include <fmt/format.h>

#include "neuralspec/command/command.hpp"
#include "neuralspec/options/option_table.hpp"
#include "neuralspec/report/analysis/effects.hpp"
#include "neuralspec/report/progress_line.hpp"
#include "notes.hpp"
#include "report_output.hpp"
#include "script_option.hpp"

namespace neuralspec {
namespace {

struct FitCall : FitArguments {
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
  check_report_output(call.output, {call.table.path, call.exclusion_file, call.script});
  const LoadedTable table = load_and_tell(call.table);
  Notes on_plan;
  FitRecord record = planned_fit(call, table, on_plan);
  print_notes(on_plan);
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
  add_options(command, options_of(*call));
  add_table_path(command, call->table.path);
  add_script_option(command, call->script, *call, call->invocation);
  return [call] { return run_fit(*call); };
}

const Subcommand kFit("fit", "Fit a network to a table, and report on it",
                      "neuralref fit penguins.csv --y species --model model.json", define_fit);

}  // namespace
}  // namespace neuralspec
