#include "neuralspec/harness/table/saved_formulas.hpp"

#include <fmt/format.h>

#include "neuralspec/fast/evaluator.hpp"
#include "neuralspec/harness/judge/compare.hpp"
#include "neuralspec/harness/record/report_file.hpp"
#include "neuralspec/harness/scorer/judgement_json.hpp"
#include "neuralspec/harness/table/fit_findings.hpp"
#include "neuralspec/io/table/declared.hpp"
#include "neuralspec/io/table/for_model.hpp"
#include "neuralspec/io/table/set_column.hpp"
#include "neuralspec/jmp/import.hpp"
#include "neuralspec/jmp/saved_models.hpp"
#include "neuralspec/options/wording.hpp"
#include "neuralspec/protocol/json/fit_json.hpp"
#include "neuralspec/protocol/json/model_json.hpp"

namespace neuralspec::scoring {
namespace {

// A reader of the named columns and the frequencies alone, since a table may hold hundreds of
// formulas and each needs few of its columns.
TableReader reader_of_columns(const JmpTable& table, const std::vector<std::string>& names) {
  auto part = std::make_shared<JmpTable>(
      JmpTable{.name = table.name, .rows = table.rows, .excluded = table.excluded});
  for (const JmpColumn& column : table.columns) {
    if (column.declaration.role == ColumnRole::frequency ||
        std::ranges::find(names, column.name) != names.end()) {
      part->columns.emplace_back(column).declaration.computed_from.clear();
    }
  }
  return TableReader(jmp_source(part));
}

ColumnNames stored_columns(const JmpTable& table, const SavedModel& saved) {
  ColumnNames names;
  for (const SavedOutput& output : saved.outputs) {
    const std::string& response = saved.model->responses[output.response].name;
    const std::string name =
        output.kind == SavedOutput::Kind::prediction    ? predicted_column(response)
        : output.kind == SavedOutput::Kind::probability ? probability_column(response, output.level)
                                                        : most_likely_column(response);
    names[name] = table.columns[output.column].name;
  }
  return names;
}

// A hidden node's formula is a small model of its own, which may read other nodes' columns.
Json checked_node(const JmpTable& table, const JmpColumn& column, const TableRules& rules) {
  const Model model =
      import_text(column.formula, column.name, {.response = column.name, .dialect = "jsl"}).model;
  std::vector<std::string> needed = columns_of(model);
  needed.push_back(column.name);
  TableReader reader = reader_of_columns(table, needed);
  const ColumnNames names{{predicted_column(model.responses[0].name), column.name}};
  return checked_rows(model, read_stored_rows(model, reader, names, {}), rules);
}

// The columns that measures need, as far as the table still has them.
struct MeasuredColumns {
  std::vector<ColumnRequest> requests;  // the responses, the frequencies and the sets, in order
  bool responses = false;
  std::string frequency;
  std::string validation;
};

MeasuredColumns measured_columns(const SavedModel& saved, const TableReader& reader) {
  MeasuredColumns columns;
  const std::vector<Response>& responses = saved.model->responses;
  columns.responses =
      std::ranges::all_of(responses, [&](const Response& it) { return reader.has(it.name); });
  for (std::size_t index = 0; columns.responses && index < responses.size(); ++index) {
    const Response& own = responses[index];
    columns.requests.push_back(
        {own.name, reader.position_of(own.name), own.type, own.levels, ColumnUse::match});
  }
  if (const std::optional<std::size_t> position = declared_frequencies(reader)) {
    columns.frequency = reader.header()[*position];
    columns.requests.push_back(
        {columns.frequency, *position, Type::continuous, {}, ColumnUse::match});
  }
  if (reader.has(saved.validation)) {
    columns.validation = saved.validation;
    columns.requests.push_back(validation_request(reader, reader.position_of(saved.validation)));
  }
  return columns;
}

// Each row's set, or else why all rows are measured as one.
struct StoredSets {
  std::vector<Set> sets;
  std::string why_pooled;
};

StoredSets stored_sets(const SavedModel& saved, const MeasuredColumns& columns, Table& others) {
  if (saved.validation.empty()) return {{}, "the formula names no validation column"};
  const std::string name = "the validation column " + shown(saved.validation);
  if (columns.validation.empty()) return {{}, "the table no longer has " + name};
  try {
    const Validation validation = sets_of(pop_column(others));
    if (const auto* given = std::get_if<GivenSets>(&validation)) return {given->sets, ""};
    return {{}, name + " holds folds, and the table does not say which was kept"};
  } catch (const Error& error) {
    return {{}, error.message.worded(in_command_line_words)};
  }
}

Json measures_in_sets(const Model& model, const Data& data, const neuralspec::Scores& scores,
                      const std::vector<Set>& sets, bool pooled) {
  Json rows = Json::array();
  const std::vector<MeasuresBySet> measures = measures_by_set(model, data, scores, sets);
  for (std::size_t index = 0; index < measures.size(); ++index) {
    for (const Set set : kSets) {
      const std::optional<Measures>& own = measures[index].at(static_cast<std::size_t>(set));
      if (!own) continue;
      rows.push_back(
          {{"response", model.responses[index].name}, {"set", pooled ? "all" : name_of(set)}});
      rows.back().update(measures_json(*own));
    }
  }
  return rows;
}

// Only the effect coding lies in the formula alone, where no later edit of the rows can reach it.
Json fit_finding_json(const FitFinding& finding) {
  constexpr std::array kOutcomes{"agrees", "differs", "not shown"};
  return {{"clause", finding.clause},
          {"subject", finding.subject},
          {"outcome", kOutcomes.at(static_cast<std::size_t>(finding.outcome))},
          {"decides", finding.clause == "DESIGN-EFFECT"},
          {"rows", text_or_null(finding.rows)},
          {"detail", finding.detail},
          {"figures", finding.figures}};
}

// Adds `sets`, `measures` and `fit`.
void add_fit(const SavedModel& saved, const MeasuredColumns& columns, StoredRows rows,
             const Allowances& allowances, Json& check) {
  const Model& model = *saved.model;
  auto [sets, why_pooled] = stored_sets(saved, columns, rows.others);
  FittedTable fitted{model, saved.title,
                     data_of(std::move(rows.others), columns.responses ? model.responses.size() : 0,
                             !columns.frequency.empty())};
  Data& data = fitted.data;
  data.inputs = std::move(rows.inputs);
  // A fit would refuse a negative frequency. Here it only keeps its row out of the measures.
  data.frequencies.transform([](double frequency) { return frequency > 0 ? frequency : 0; });
  const neuralspec::Scores scores = Evaluator{Engine::plain}.score(model, data.inputs);
  const bool pooled = sets.empty();
  sets.resize(data.inputs.rows, Set::training);
  std::vector<arma::uword> included;
  std::vector<arma::uword> complete;
  for (arma::uword row = 0; row < sets.size(); ++row) {
    const auto has_value = [row](const Column& it) { return !std::isnan(it.cells[row]); };
    const bool counts = !rows.excluded[row] && data.frequencies[row] > 0;
    const bool whole =
        counts && scores.outputs.row(row).is_finite() &&
        (!columns.responses || std::ranges::any_of(data.responses.columns, has_value));
    if (counts) included.push_back(row);
    if (whole) complete.push_back(row);
    if (!whole) sets[row] = Set::none;
  }
  fitted.included = included;
  fitted.complete = complete;
  if (!pooled && columns.responses) {
    fitted.training = rows_in(sets, Set::training);
    fitted.validation = rows_in(sets, Set::validation);
  }
  check["sets"] = {{"validation", text_or_null(pooled ? "" : columns.validation)},
                   {"why_pooled", text_or_null(why_pooled)},
                   {"frequency", text_or_null(columns.frequency)},
                   {"excluded", std::ranges::count(rows.excluded, true)}};
  check["measures"] =
      columns.responses ? measures_in_sets(model, data, scores, sets, pooled) : Json::array();
  const double tolerance = ToleranceBasis{allowances, 1}.tolerance(1, 1);
  for (const auto& findings :
       {title_findings(fitted), effect_findings(model, saved.imbalances, tolerance),
        johnson_findings(fitted), mean_findings(fitted), boosting_findings(fitted)}) {
    for (const FitFinding& finding : findings) check["fit"].push_back(fit_finding_json(finding));
  }
}

Json checked_formula(const JmpTable& table, const SavedModel& saved, TableRules rules) {
  const Model& model = *saved.model;
  const ColumnNames names = stored_columns(table, saved);
  std::vector<std::string> needed = columns_of(model);
  needed.push_back(saved.validation);
  for (const auto& [name, column] : names) needed.push_back(column);
  TableReader reader = reader_of_columns(table, needed);
  const MeasuredColumns columns = measured_columns(saved, reader);
  StoredRows rows = read_stored_rows(model, reader, names, {}, columns.requests);

  // JMP leaves a formula empty if it cannot evaluate it, as when an input's data type has changed.
  rules.may_be_empty = true;
  Json check = checked_rows(model, rows, rules);
  rules.may_be_empty = check["rows"] == 0;
  check["title"] = text_or_null(saved.title);
  check["hidden_nodes"] = Json::array();
  check["fit"] = Json::array();
  for (const std::size_t position : saved.hidden_nodes) {
    check["hidden_nodes"].push_back(checked_node(table, table.columns[position], rules));
  }
  add_fit(saved, columns, std::move(rows), rules.accuracy.allowances, check);
  const auto node_fails = [](const Json& node) { return node["failed"] > 0; };
  const auto fit_fails = [](const Json& it) {
    return it["decides"] == true && it["outcome"] == "differs";
  };
  if (std::ranges::any_of(check["hidden_nodes"], node_fails) ||
      std::ranges::any_of(check["fit"], fit_fails)) {
    check["verdict"] = verdict_word(/*fails=*/true, false);
  }
  return check;
}

}  // namespace

ColumnNames columns_saved_for(const Model& model, const JmpTable& table) {
  const Json wanted = network_json(model.network);
  for (const SavedModel& saved : saved_models(table)) {
    if (saved.model && network_json(saved.model->network) == wanted) {
      return stored_columns(table, saved);
    }
  }
  return {};
}

TableChecks checked_formulas(const JmpTable& table, const TableRules& rules,
                             const std::string& validation) {
  TableChecks checks;
  std::vector<std::string> without_formula;
  bool any_formula = false;
  for (SavedModel& saved : saved_models(table)) {
    if (!validation.empty()) saved.validation = validation;
    std::vector<std::string> columns;
    bool has_formula = false;
    for (const SavedOutput& output : saved.outputs) {
      columns.push_back(table.columns[output.column].name);
      has_formula = has_formula || !table.columns[output.column].formula.empty();
    }
    any_formula = any_formula || has_formula;
    if (!has_formula) without_formula.push_back(columns[0]);
    try {
      if (!saved.model) throw Error(Fault::invalid_argument, saved.refusal);
      checks.models.push_back(checked_formula(table, saved, rules));
    } catch (const Error& error) {
      checks.unchecked.push_back({{"columns", columns},
                                  {"has_formula", has_formula},
                                  {"why", error.message.worded(in_command_line_words)}});
    }
  }
  if (any_formula) return checks;
  throw Error(
      Fault::no_data,
      say("{} has no saved Neural formula{}. To check its predictions against a model "
          "that you have, give {}",
          table.name,
          without_formula.empty() ? "" : "; only values are left in " + shown(without_formula),
          Remedy{{"model"}, "MODEL"}));
}

}  // namespace neuralspec::scoring
