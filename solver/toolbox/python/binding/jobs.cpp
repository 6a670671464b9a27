#include "jobs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fit_options.hpp"
#include "gil.hpp"
#include "neuralspec/formulas/design.hpp"
#include "neuralspec/io/table/set_column.hpp"
#include "neuralspec/report/analysis/effects.hpp"
#include "number_options.hpp"

namespace neuralspec::python {
namespace {

constexpr const char* kSource = "the rows from Python";

struct FitCall {
  TableOptions table;
  FitArguments arguments;
  std::optional<long> outer_folds;
  bool importance = false;
};

FitCall parsed_call(std::vector<std::string> words) {
  FitCall call;
  CLI::App command;
  add_response_options(command, call.table);
  command.get_option("--y")->required(false);
  add_network_options(command, call.arguments);
  add_preparation_options(command, call.arguments);
  add_engine_option(command, call.arguments.options.engine);
  add_count(command, "--cross-validate", call.outer_folds, 0, kMostOuterFolds, "");
  command.add_flag("--criteria", call.arguments.options.criteria);
  command.add_flag("--importance", call.importance);
  std::ranges::reverse(words);  // as CLI11 takes them
  try {
    command.parse(words);
  } catch (const CLI::ParseError& error) {
    throw Error(Fault::invalid_argument, error.what());
  }
  return call;
}

void check_level_counts(const Table& table, std::size_t most) {
  for (const Column& column : table.columns) {
    if (column.labels.size() <= most) continue;
    throw Error(Fault::invalid_argument,
                fmt::format("column {} has {} levels; the limit is {}", shown(column.name),
                            column.labels.size(), most));
  }
}

Data read_data(const GivenData& given, Notes& notes) {
  const CsvOptions rules{.missing = given.missing, .keep_levels = given.keep_levels};
  Data data = frame_data(given.inputs, given.responses, rules, notes);
  if (given.frequencies) data.frequencies = column_of(*given.frequencies, rules, notes).cells;
  if (const arma::uvec lacking = arma::find_nonfinite(data.frequencies); !lacking.empty()) {
    refuse_cell("sample_weight", lacking[0], "the weight is missing; give 0 to leave a row out");
  }
  if (const arma::uvec negative = arma::find(data.frequencies < 0, 1); !negative.empty()) {
    refuse_cell("sample_weight", negative[0], "the weight is negative");
  }
  require(arma::any(data.frequencies > 0), Fault::no_data, "every sample weight is zero");
  return data;
}

void complete_report(Report& report, Notes notes, bool importance) {
  if (importance) report.importance = total_effects(report);
  // The command line prints its report, which tells of these rows. Here nobody need look at it.
  const auto note = [&](arma::uword rows, std::string_view what) {
    if (rows > 0) notes.push_back(fmt::format("{} of {} rows {}", rows, report.sets.size(), what));
  };
  note(report.left_out.missing_input,
       "lack an input, and are left out; --informative-missing would keep them");
  note(report.left_out.no_response, "have no response, and are left out");
  note(report.left_out.no_set, "have no set, and are left out");
  arma::uword unscored = 0;
  for (const Unscored& entry : report.unscored) unscored += entry.rows;
  if (unscored > 0) note(unscored, "are not measured: " + why_unscored(report.unscored[0]));
  report.source = kSource;
  report.notes = std::move(notes);
}

}  // namespace

std::unique_ptr<Outcome> fit_columns(const GivenData& given, const std::optional<GivenColumn>& sets,
                                     std::vector<std::string> words) {
  if (sets) words.emplace_back("--validation-column=validation");
  const FitCall call = parsed_call(std::move(words));
  Notes notes;
  const NoteTaker tell = [&notes](const Notes& more) {
    notes.insert(notes.end(), more.begin(), more.end());
  };
  LoadedTable table{read_data(given, notes), call.table.validation};
  check_level_counts(table.data.inputs, kMostLevels);
  check_level_counts(table.data.responses, kMostResponseLevels);
  if (sets) table.validation = sets_of(column_of(*sets, {.missing = given.missing}, notes));
  for (const Column& column : table.data.inputs.columns) check_levels(column.name, column.labels);
  FitRecord record = planned_fit(call.arguments, table, tell);
  auto outcome = std::make_unique<Outcome>();
  outcome->data = std::move(table.data);
  interruptibly([&](const Checkpoint& checkpoint) {
    FitOptions options = record.options;
    options.progress = [&](const Progress&) { checkpoint(); };
    options.counter = [&](std::string_view, std::size_t, std::size_t) { checkpoint(); };
    tell(complete_fit(outcome->data, options, call.outer_folds, record));
    outcome->report.emplace(report_of_fit(outcome->data, std::move(record)));
    complete_report(*outcome->report, notes, call.importance);
  });
  return outcome;
}

std::unique_ptr<Outcome> evaluate_columns(const Model& model, const GivenData& given,
                                          bool importance) {
  Notes notes;
  auto outcome = std::make_unique<Outcome>();
  outcome->data = read_data(given, notes);
  without_gil([&] {
    outcome->report.emplace(report_of_model(outcome->data, model, {}));
    complete_report(*outcome->report, notes, importance);
  });
  return outcome;
}

Predictions predict_columns(const Model& model, const std::vector<GivenColumn>& inputs) {
  Notes notes;  // of no use here: a cell that is read as missing is told below
  const Table table = table_of(inputs, {.missing = model.missing_codes}, notes);
  Predictions predictions;
  without_gil([&] {
    Scores scores = Evaluator().score(model, table);
    std::vector<arma::uword> unscored;
    for (arma::uword row = 0; row < table.rows; ++row) {
      if (!scores.outputs.row(row).is_finite()) unscored.push_back(row);
    }
    const arma::uvec rows(unscored);
    scores.outputs.rows(rows).zeros();
    predictions.values = predictions_of(model.responses, scores.outputs);
    if (rows.empty()) return;
    for (arma::mat& values : predictions.values) values.rows(rows).fill(kMissing);
    const std::optional<Uncodable>& cell = scores.uncodable[rows[0]];
    predictions.unscored = fmt::format(
        "{} of {} rows have no prediction. In the first, at position {}, {}", rows.n_elem,
        table.rows, rows[0], cell ? describe(*cell, table, rows[0]) : "the network overflows");
  });
  return predictions;
}

}  // namespace neuralspec::python
