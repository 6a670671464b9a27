#include "neuralspec/protocol/arguments.hpp"

#include <fmt/format.h>

#include <cmath>
#include <unordered_map>

#include "neuralspec/fit/prepare/validation.hpp"
#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/predict.hpp"
#include "neuralspec/formulas/probability.hpp"

namespace neuralspec {
namespace {

arma::mat known_actual(const std::vector<Response>& responses, const Table& table) {
  for (std::size_t index = 0; index < responses.size(); ++index) {
    const Column& column = table.columns[index];
    const arma::uvec unknown =
        arma::find_nonfinite(level_of_label(column, responses[index].levels));
    if (!unknown.empty()) {
      throw Error(Fault::unknown_level, fmt::format("the response \"{}\" has no level \"{}\"",
                                                    column.name, column.labels[unknown[0]]));
    }
  }
  return actual_values(responses, table, row_range(0, table.rows));
}

}  // namespace

Column read_column(const std::vector<Field>& cells, const std::string& name, Type type) {
  Column column{.name = name, .type = type, .cells = arma::vec(cells.size())};
  std::unordered_map<std::string, double> index_of;
  for (std::size_t row = 0; row < cells.size(); ++row) {
    if (cells[row].is_null()) {
      column.cells[row] = kMissing;
    } else if (type == Type::continuous) {
      column.cells[row] = cells[row].number();
    } else {
      const auto [entry, added] = index_of.emplace(cells[row].text(), index_of.size());
      if (added) column.labels.push_back(entry->first);
      column.cells[row] = entry->second;
    }
  }
  return column;
}

arma::vec read_cells(const Field& list) {
  return read_column(list.items(), "", Type::continuous).cells;
}

Table read_table(const Field& rows, std::vector<Column> columns) {
  std::vector<std::vector<Field>> cells(columns.size());
  const std::vector<Field> listed = rows.items();
  for (const Field& row : listed) {
    const std::vector<Field> items = row.items();
    if (items.size() != columns.size()) {
      throw Error(Fault::shape_mismatch, fmt::format("{} has {} cells for {} columns", row.path(),
                                                     items.size(), columns.size()));
    }
    for (std::size_t index = 0; index < items.size(); ++index) cells[index].push_back(items[index]);
  }
  for (std::size_t index = 0; index < columns.size(); ++index) {
    columns[index] = read_column(cells[index], columns[index].name, columns[index].type);
  }
  return {listed.size(), std::move(columns)};
}

arma::mat read_actual(const Field& rows, const std::vector<Response>& responses) {
  return known_actual(responses, read_table_of(rows, responses));
}

arma::vec read_actual(const Field& cells, const Response& response) {
  const Column column = read_column(cells.items(), response.name, response.type);
  return known_actual({response}, {column.cells.n_elem, {column}});
}

Response read_levels(const Field& args) {
  Response response{"actual", Type::categorical, false, args["levels"].list(&Field::text)};
  check_response(response);
  return response;
}

arma::vec read_frequencies(const Field& args, arma::uword rows) {
  if (!args.has("frequencies")) return arma::ones(rows);
  arma::vec frequencies = read_vector(args["frequencies"]);
  check_frequencies(frequencies, rows);
  return frequencies;
}

std::vector<Set> read_sets(const Field& list) {
  return list.list(
      [](const Field& set) { return set.is_null() ? Set::none : set_named(set.text()); });
}

arma::mat read_probabilities(const Field& rows, arma::uword levels_if_empty) {
  arma::mat probabilities = read_matrix(rows, levels_if_empty);
  check_probabilities(probabilities);
  return probabilities;
}

std::vector<Edge> read_edges(const Field& owner) {
  if (!owner.has("exclude")) return {};
  return owner["exclude"].list([](const Field& row) {
    const std::vector<long> indices = row.list(&Field::integer);
    require(indices.size() == 3, Fault::shape_mismatch, "a row of exclude is [layer, from, to]");
    return Edge{indices[0], indices[1], indices[2]};
  });
}

Constraints read_constraints(const Field& owner) {
  Constraints constraints{read_edges(owner), std::nullopt};
  if (owner.has("constants")) constraints.constants = read_vector(owner["constants"]);
  return constraints;
}

arma::mat read_design(const Field& args, const Network& network) {
  arma::mat design =
      read_matrix(args["design"], network.hidden.empty() ? 1 : network.hidden[0].weights.n_cols);
  check_network(network, design.n_cols);
  return design;
}

ObjectiveArguments read_objective(const Field& args) {
  const Objective objective{
      .responses = args["responses"].list(read_response),
      .penalty = args.has("penalty") ? penalty_named(args["penalty"].text()) : Penalty::squared,
      .lambda = args["lambda"].number()};
  const Network network = read_network(args);
  Rows rows{read_design(args, network), read_actual(args["actual"], objective.responses), {}, {}};
  rows.frequencies = read_frequencies(args, rows.design.n_rows);
  if (args.has("offsets")) {
    rows.offsets = read_matrix(args["offsets"], network.output.n_rows);
    require(rows.offsets.n_rows == rows.design.n_rows && rows.offsets.n_cols > 0,
            Fault::shape_mismatch, "each design row needs its offsets");
  }
  check_objective(objective, network, rows);
  return {objective, network, rows};
}

Json choice_json(Choice choice) { return choice ? Json(*choice) : Json(); }

Json gradient_json(const Network& gradient) {
  Json hidden = Json::array();
  for (const Layer& layer : gradient.hidden) hidden.push_back(matrix_json(layer.weights));
  return {{"hidden", hidden}, {"output", matrix_json(gradient.output)}};
}

Json predictions_json(const Model& model, const Scores& scores) {
  const std::vector<arma::mat> values = predictions_of(model.responses, scores.outputs);
  Json predictions = Json::array();
  Json reasons = Json::array();
  for (arma::uword row = 0; row < scores.outputs.n_rows; ++row) {
    const std::optional<Uncodable>& cell = scores.uncodable[row];
    reasons.push_back(cell ? Json(name_of(cell->reason)) : Json());
    Json& own = predictions.emplace_back();
    for (const arma::mat& response : values) {
      if (cell) break;
      own.push_back(response.n_cols == 1 ? number_json(response(row, 0))
                                         : vector_json(response.row(row).t()));
    }
  }
  return {{"predictions", predictions}, {"reasons", reasons}};
}

Json row_sets_json(const std::vector<Set>& sets) {
  Json list = Json::array();
  for (const Set set : sets) list.push_back(set == Set::none ? Json() : Json(name_of(set)));
  return list;
}

Json row_folds_json(const std::vector<long>& folds) {
  Json list = Json::array();
  for (const long fold : folds) list.push_back(fold == kNoFold ? Json() : Json(fold));
  return list;
}

}  // namespace neuralspec
