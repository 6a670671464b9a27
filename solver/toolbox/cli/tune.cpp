#include "fit_options.hpp"
#include "neuralspec/command/output_files.hpp"
#include "neuralspec/io/model_file.hpp"
#include "neuralspec/report/document/text.hpp"
#include "neuralspec/report/html/page.hpp"
#include "neuralspec/report/progress_line.hpp"
#include "neuralspec/report/tuning_report.hpp"
#include "number_options.hpp"

namespace neuralspec {
namespace {

struct TuneCall {
  TableOptions table;
  FitArguments arguments{.options = TuneOptions().fit};
  TuneOptions options;
  std::string strategy = "penalty";
  std::vector<long> nodes;
  std::vector<long> layers;
  std::vector<double> lambdas;
  std::string model;
  std::string json;
  std::string html;
};

// A strategy is a set of defaults for the three lists.
TuneOptions planned_tuning(TuneCall call, const LoadedTable& table) {
  const bool grid = call.strategy == "grid";
  if (call.nodes.empty())
    call.nodes = grid ? std::vector{1L, 2L, 3L, 4L, 6L, 8L} : std::vector{10L};
  if (call.layers.empty()) call.layers = grid ? std::vector{1L, 2L} : std::vector{1L};
  if (call.lambdas.empty()) {
    call.lambdas =
        grid ? std::vector{0.0} : std::vector{0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0};
  }
  TuneOptions options = call.options;
  options.shapes = tuning_grid(call.nodes, call.layers);
  options.lambdas = call.lambdas;
  options.fit = planned_fit(call.arguments, table).options;
  if (options.fit.penalty == Penalty::none) options.lambdas = {0};
  return options;
}

Tuning tune_with_progress(const Data& data, TuneOptions options) {
  ProgressLine line("preparing the rows");
  options.fit.counter = line.counter();
  return tune(data, options);
}

// The best candidate's model, measured on the rows that it was fitted to and on any test rows.
Report report_of_best(const Tuning& tuning, const LoadedTable& table, const TuneCall& call) {
  Report report = report_of_model(table.data, tuning.model, tuning.sets);
  report.left_out = tuning.left_out;
  report.source = table.source;
  report.notes = table.notes;
  report.invocation = {command_words(), call.model};
  return report;
}

int run_tune(const TuneCall& call) {
  Tuning tuning;
  TuneOptions options;
  LoadedTable table;
  const auto page = [&] {
    const Report best = report_of_best(tuning, table, call);
    return html::as_page(tuning_document(tuning, options, &best));
  };
  const std::vector<OutputFile> files{{call.model, [&] { return model_text(tuning.model); }},
                                      {call.json, [&] { return tuning_json(tuning, options); }},
                                      {call.html, page}};
  check_output_files(files, {call.table.path});
  table = load_and_tell(call.table);
  options = planned_tuning(call, table);
  tuning = tune_with_progress(table.data, options);
  write_output_files(files, as_text(tuning_document(tuning, options, nullptr)));
  return 0;
}

Action define_tune(CLI::App& command) {
  const auto call = std::make_shared<TuneCall>();
  add_response_options(command, call->table);
  command
      .add_option(
          "--strategy", call->strategy,
          "penalty: 10 nodes under 8 penalties (default); grid: 1 to 8 nodes in one and two "
          "layers, with no penalty")
      ->check(CLI::IsMember({"penalty", "grid"}));
  const std::vector<std::string> estimates{"cv", "aic", "bic", "gic"};
  command
      .add_option_function<std::string>(
          "--by",
          [call, estimates](const std::string& name) {
            call->options.estimate =
                static_cast<RiskEstimate>(std::ranges::find(estimates, name) - estimates.begin());
          },
          "How the risk is estimated (default: cv, over 5 folds)")
      ->check(CLI::IsMember(estimates));
  add_list_option(command, "--nodes", call->nodes, "Totals of tanh nodes to try");
  add_list_option(command, "--layers", call->layers, "Numbers of layers to try: 1, 2 or both");
  add_list_option(command, "--lambda", call->lambdas, "Penalties to try");
  add_count(command, "--starts", call->options.starts, 1, kMostTours,
            "Random starts for each candidate (default: 5)");
  add_preparation_options(command, call->arguments);
  add_file_option(command, "--model", call->model,
                  "Save the best candidate, fitted on all its rows");
  add_file_option(command, "--json", call->json, "Write the ranking as JSON");
  add_file_option(command, "--html", call->html,
                  "Write the ranking and the best model as one page");
  add_table_options(command, call->table);
  return [call] { return run_tune(*call); };
}

const Subcommand kTune(
    "tune", "Rank network sizes or penalties by cross-validation or a criterion",
    "neuralref tune penguins.csv --y body_mass_g --strategy grid --nodes 1,2,4 --by bic",
    define_tune);

}  // namespace
}  // namespace neuralspec
