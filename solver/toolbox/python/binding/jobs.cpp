#include "jobs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gil.hpp"
#include "neuralspec/formulas/design.hpp"
#include "neuralspec/io/table/set_column.hpp"
#include "neuralspec/options/option_table.hpp"
#include "neuralspec/report/analysis/effects.hpp"

namespace neuralspec::python {
namespace {

constexpr const char* kSource = "the rows from Python";

// The fit would refuse it too, but scikit-learn asks for a message that speaks of classes.
void check_classes(const Data& data) {
  for (const Column& column : data.responses.columns) {
    if (column.type != Type::categorical) continue;
    const arma::vec cells = column.cells(arma::find(data.frequencies > 0));
    const arma::vec classes = arma::unique(cells(arma::find_finite(cells)));
    if (classes.n_elem != 1) continue;
    throw Error(Fault::invalid_argument,
                fmt::format("the categorical response {} needs two classes or more, and has 1",
                            shown(column.name)));
  }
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
  const auto note = [&](arma::uword rows, const Message& what) {
    if (rows > 0) notes.push_back(say("{} of {} rows {}", rows, report.sets.size(), what));
  };
  note(report.left_out.missing_input,
       say("lack an input, and are left out; {} would keep them", option::kInformativeMissing));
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
                                     Parameters parameters) {
  if (sets) parameters["validation"] = {sets->name};
  FitArguments call;
  set_parameters(options_of(call), parameters);
  Notes notes;
  LoadedTable table{read_data(given, notes), call.table.validation};
  check_level_counts(table.data.inputs, kMostLevels);
  check_level_counts(table.data.responses, kMostResponseLevels);
  if (sets) table.validation = sets_of(column_of(*sets, {.missing = given.missing}, notes));
  for (const Column& column : table.data.inputs.columns) check_levels(column.name, column.labels);
  check_classes(table.data);
  FitRecord record = planned_fit(call, table, notes);
  auto outcome = std::make_unique<Outcome>();
  outcome->data = std::move(table.data);
  interruptibly([&](const Checkpoint& checkpoint) {
    FitOptions options = record.options;
    options.progress = [&](const Progress&) { checkpoint(); };
    options.counter = [&](std::string_view, std::size_t, std::size_t) { checkpoint(); };
    const Notes on_fit = complete_fit(outcome->data, options, call.outer_folds, record);
    notes.insert(notes.end(), on_fit.begin(), on_fit.end());
    outcome->report.emplace(report_of_fit(outcome->data, std::move(record)));
    complete_report(*outcome->report, notes, call.output.importance);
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
