#include <fmt/format.h>

#include "neuralspec/command/command.hpp"
#include "neuralspec/options/option_table.hpp"
#include "neuralspec/report/analysis/effects.hpp"
#include "neuralspec/report/comparison_report.hpp"
#include "neuralspec/report/progress_line.hpp"
#include "notes.hpp"
#include "report_output.hpp"
#include "script_option.hpp"

namespace neuralspec {
namespace {

struct FitCall : FitArguments {
  Script script;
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

Report fitted_report(const FitArguments& fit, const LoadedTable& table) {
  Notes on_plan;
  FitRecord record = planned_fit(fit, table, on_plan);
  print_notes(on_plan);
  const Notes notes = fit_with_progress(table.data, fit.outer_folds, record);
  print_notes(notes);
  Report report = report_of_fit(table.data, std::move(record));
  report.notes.insert(report.notes.end(), on_plan.begin(), on_plan.end());
  report.notes.insert(report.notes.end(), notes.begin(), notes.end());
  if (fit.output.importance) report.importance = total_effects(report);
  return report;
}

// Each fit keeps the fold that suits it, so no rows validate them all, and none is the best.
void check_one_can_be_saved(const ReportOutput& output, const LoadedTable& table) {
  if ((output.model.empty() && output.sets.empty()) || has_one_split(table.validation.value()))
    return;
  throw Error(
      Fault::invalid_argument,
      say("under K-fold the script's fits validate on different rows, so none is chosen "
          "for {}; compare them without it, and then pick one with {}",
          output.model.empty() ? option::kSaveSets : option::kModel, Remedy{option::kFit, "N"}));
}

void compare_fits(const FitCall& call, const LoadedTable& table) {
  const ReportOutput& output = call.output;
  check_one_can_be_saved(output, table);
  std::vector<ComparedFit> fits;
  for (const ScriptedFit& fit : call.script.fits) {
    try {
      fits.push_back({fitted_report(fit.arguments, table), fit.words});
    } catch (const Error& error) {
      throw Error(error.fault, say("fit {}: {}", fits.size() + 1, error.message));
    }
    record_origin(fits.back().report, table, {});
  }
  const std::optional<std::size_t> best = best_on_validation(fits);
  Report& kept = fits[best.value_or(0)].report;
  kept.invocation.model_file = output.model;
  write_report(
      kept, comparison_document(fits, call.script.invocation, output.estimates),
      [&] { return comparison_json(fits, output.estimates); }, output);
}

int run_fit(FitCall& call) {
  const Script& script = call.script;
  check_report_output(call.output, {call.table.path, call.exclusion_file, script.file});
  const LoadedTable table = load_for_script(call.table, call.script);
  if (script.fits.size() > 1) {
    compare_fits(call, table);
    return 0;
  }
  Report report = fitted_report(script.fits.empty() ? call : script.fits[0].arguments, table);
  report.invocation = script.invocation;
  record_origin(report, table, call.output);
  write_report(report, call.output);
  return 0;
}

Action define_fit(CLI::App& command) {
  const auto call = std::make_shared<FitCall>();
  add_options(command, options_of(*call));
  add_table_path(command, call->table.path);
  add_script_options(command, *call, call->script);
  return [call] { return run_fit(*call); };
}

const Subcommand kFit("fit", "Fit a network to a table, and report on it",
                      "neuralref fit penguins.csv --y species --model model.json", define_fit);

}  // namespace
}  // namespace neuralspec
