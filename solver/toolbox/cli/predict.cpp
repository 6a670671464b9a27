#include <fmt/format.h>

#include <csignal>
#include <iostream>

#include "neuralspec/command/output_files.hpp"
#include "neuralspec/io/model_file.hpp"
#include "neuralspec/options/wording.hpp"
#include "neuralspec/report/predictions/prediction_table.hpp"
#include "table_options.hpp"

namespace neuralspec {
namespace {

struct PredictCall {
  std::string model;
  std::string data;
  CsvOptions csv;
  std::vector<std::string> renames;
  PredictionOptions options;
};

int run_predict(const PredictCall& call) {
  std::signal(SIGPIPE, SIG_DFL);  // a reader such as `head` may leave, whatever the parent ignores
  check_output_files({}, {call.model, call.data});
  const Model model = load_model(call.model);
  TableReader reader(call.data, call.csv, columns_of(model));
  const std::vector<ColumnRequest> inputs = input_requests(model, reader, call.renames);
  print_notes(reader.notes());
  constexpr std::size_t kMostMessages = 20;
  std::size_t unscored = 0;
  const PredictionSummary summary =
      write_predictions(model, reader, inputs, call.options, [&](const Message& why) {
        if (++unscored > kMostMessages) return;
        std::cerr << "neuralref: no prediction: " + why.worded(in_command_line_words) + "\n";
      });
  if (call.options.strict && unscored > 0) {
    throw std::runtime_error(fmt::format(
        "{} of {} rows have no prediction, so --strict writes none", unscored, summary.rows));
  }
  print_notes(summary.notes);
  if (unscored > kMostMessages) {
    std::cerr << "neuralref: no prediction for " << unscored << " rows in all\n";
  }
  return 0;
}

Action define_predict(CLI::App& command) {
  const auto call = std::make_shared<PredictCall>();
  PredictionOptions& options = call->options;
  command.add_option("model", call->model, "A saved or imported model")
      ->required()
      ->type_name("MODEL");
  command.add_option("data", call->data, "The table, or - for standard input")
      ->required()
      ->type_name("DATA.csv");
  add_repeatable(command, "--column", call->renames, "NAME=COL",
                 "Read the model's input NAME from the column COL");
  CLI::Option* carry =
      add_repeatable(command, "--carry", options.carry, "COL", "Copy this column to the output");
  command.add_flag("--carry-all", options.carry_all, "Copy every column to the output")
      ->excludes(carry);
  command.add_flag("--transformed-inputs", options.transformed_inputs,
                   "Add the design row: the inputs as transformed and coded");
  command.add_flag("--component-scores", options.component_scores,
                   "Add the principal components of a model fitted with --pca");
  command.add_flag("--hidden-nodes", options.hidden_nodes, "Add the value of each hidden node");
  command.add_flag("--strict", options.strict,
                   "Fail, and write nothing, if any row has no prediction");
  command.add_flag("--verbatim", options.verbatim,
                   "Write no apostrophe before text that a spreadsheet would run, such as +ve");
  add_csv_options(command, call->csv);
  return [call] { return run_predict(*call); };
}

const Subcommand kPredict("predict", "Score each row of a table; CSV on standard output",
                          "neuralref predict model.json penguins.csv --carry species",
                          define_predict);

}  // namespace
}  // namespace neuralspec
