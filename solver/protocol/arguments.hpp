// The arguments that several ops share: spec/model.md.
#pragma once

#include "neuralspec/fit/decisions.hpp"
#include "neuralspec/formulas/constraints.hpp"
#include "neuralspec/formulas/objective.hpp"
#include "neuralspec/formulas/predict.hpp"
#include "neuralspec/protocol/json/matrix_json.hpp"
#include "neuralspec/protocol/json/model_json.hpp"

namespace neuralspec {

// Numbers or strings, by `type`, and nulls.
Column read_column(const std::vector<Field>& cells, const std::string& name, Type type);
arma::vec read_cells(const Field& list);  // numbers and nulls

// `rows` or `actual`: one list of cells for each row. `columns` gives each cell's name and type.
Table read_table(const Field& rows, std::vector<Column> columns);

// The same, for a list of inputs or responses.
template <typename Described>
Table read_table_of(const Field& rows, const std::vector<Described>& described) {
  std::vector<Column> columns;
  columns.reserve(described.size());
  for (const Described& one : described) columns.push_back({.name = one.name, .type = one.type});
  return read_table(rows, std::move(columns));
}

// Actual values as the likelihoods read them. A label that is no level throws unknown_level.
arma::mat read_actual(const Field& rows, const std::vector<Response>& responses);
arma::vec read_actual(const Field& cells, const Response& response);

// The categorical response with the op's `levels`.
Response read_levels(const Field& args);

// `frequencies`, or ones.
arma::vec read_frequencies(const Field& args, arma::uword rows);

std::vector<Set> read_sets(const Field& list);
arma::mat read_probabilities(const Field& rows, arma::uword levels_if_empty);
std::vector<Edge> read_edges(const Field& owner);  // its `exclude`, if any
Constraints read_constraints(const Field& owner);

// `design`, which may have no row, for the op's network. Checks the two against each other.
arma::mat read_design(const Field& args, const Network& network);

// The arguments of objective.value, checked. A missing `penalty` is the squared one.
struct ObjectiveArguments {
  Objective objective;
  Network network;
  Rows rows;
};
ObjectiveArguments read_objective(const Field& args);

Json choice_json(Choice choice);
Json gradient_json(const Network& gradient);  // {hidden, output}, as bare matrices
Json predictions_json(const Model& model, const Scores& scores);  // as model.predict gives them
Json row_sets_json(const std::vector<Set>& sets);
Json row_folds_json(const std::vector<long>& folds);

}  // namespace neuralspec
