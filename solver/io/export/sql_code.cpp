// Each step of the network is a common table expression. They are materialised, or SQLite would
// write a step's expressions out again at each use.
#include <algorithm>

#include "neuralspec/formulas/design.hpp"
#include "neuralspec/io/export/export.hpp"
#include "neuralspec/io/export/source_text.hpp"
#include "neuralspec/io/table/for_model.hpp"

namespace neuralspec {
namespace exporting {
namespace {

// SQLite's default limits are 2000 columns, 127 arguments and expressions 1000 deep.
constexpr std::size_t kMostSqlColumns = 2000;
constexpr std::size_t kSqlGroup = 100;

std::string sql_quoted(std::string_view text, char quote) {
  std::string result(1, quote);
  for (const char character : text) result.append(character == quote ? 2 : 1, character);
  return result + quote;
}

// A sum, or the arguments of `function`, bracketed in groups that stay within those limits.
std::string grouped(Texts terms, std::string_view separator, const std::string& function = "") {
  while (terms.size() > kSqlGroup) {
    Texts groups;
    for (auto first = terms.begin(); first != terms.end();) {
      const auto last = first + std::min(terms.end() - first, std::ptrdiff_t{kSqlGroup});
      groups.push_back(last - first == 1
                           ? *first
                           : function + '(' + joined(Texts(first, last), separator) + ')');
      first = last;
    }
    terms = std::move(groups);
  }
  return function + '(' + joined(terms, separator) + ')';
}

struct Query {
  std::string from;  // the table, and then the latest step
  Texts carried;     // columns that every further step passes on
  Texts steps;
};

void check_width(const Texts& columns) {
  require(columns.size() <= kMostSqlColumns, Fault::invalid_argument,
          "a step of this model needs more than the 2000 columns that SQLite allows");
}

void add_step(Query& query, std::string_view name, const Texts& own) {
  Texts columns = query.carried;
  columns.insert(columns.end(), own.begin(), own.end());
  if (columns.empty()) columns.emplace_back("1");
  check_width(columns);
  query.steps.push_back(fmt::format("neuralspec_{} AS MATERIALIZED (\n  SELECT\n    {}\n  FROM {})",
                                    name, joined(columns, ",\n    "), query.from));
  query.from = fmt::format("neuralspec_{}", name);
}

// A number, or the index of a level. Text that is no number is NULL, where CAST would make it 0.
// The name is qualified because SQLite takes an unknown one in quotes for a string.
std::string sql_cell(const Input& input) {
  const std::string cell = "given." + sql_quoted(input.name, '"');
  if (input.type == Type::continuous) {
    return fmt::format("CASE WHEN CAST({0} AS REAL) = {0} THEN CAST({0} AS REAL) END", cell);
  }
  std::string code = fmt::format("CASE coalesce(CAST({} AS TEXT), '') COLLATE BINARY", cell);
  for (std::size_t level = 0; level < input.levels.size(); ++level) {
    code += fmt::format(" WHEN {} THEN {}", sql_quoted(input.levels[level], '\''), level);
  }
  // A REAL column holds the level 4 as 4.0. An exact match comes first.
  for (std::size_t level = 0; level < input.levels.size(); ++level) {
    if (input.levels[level].find_first_not_of("-0123456789") != std::string::npos) continue;
    code += fmt::format(" WHEN '{}.0' THEN {}", input.levels[level], level);
  }
  return code + fmt::format(" WHEN '' THEN {} END",
                            input.missing_level ? std::to_string(input.levels.size()) : "NULL");
}

std::string sql_transformed(const Johnson& transform, std::string value) {
  if (const auto& clamp = transform.clamp) {
    value = fmt::format("min(max({}, {}), {})", value, literal((*clamp)[0]), literal((*clamp)[1]));
  }
  const std::string above = fmt::format("({} - {})", value, literal(transform.location));
  const std::string curve =
      transform.family == Family::su
          ? fmt::format("asinh({} / {})", above, literal(transform.scale))
          : fmt::format("CASE WHEN {0} > 0 AND {0} < {1} THEN ln({0} / ({1} - {0})) END", above,
                        literal(transform.scale));
  return fmt::format("{} + {} * {}", literal(transform.gamma), literal(transform.delta), curve);
}

Texts sql_design(const std::vector<Input>& inputs) {
  Texts columns;
  for (std::size_t index = 1; index <= inputs.size(); ++index) {
    const Input& input = inputs[index - 1];
    const std::string cell = fmt::format("x{}", index);
    std::string value = input.transform ? sql_transformed(*input.transform, cell) : cell;
    if (input.mean) {
      value = fmt::format("CASE WHEN {} IS NULL THEN {} ELSE {} END", cell, literal(*input.mean),
                          value);
    }
    columns.push_back(value == cell ? cell : fmt::format("{} AS {}", value, cell));
    if (input.indicator) columns.push_back(fmt::format("{} IS NULL AS missing{}", cell, index));
  }
  return columns;
}

// NULL in any term makes the sum NULL, and so every prediction of the row.
std::string sql_sum_on_inputs(const std::vector<Input>& inputs, const arma::rowvec& weights) {
  Texts terms;
  arma::uword column = 0;
  for (std::size_t index = 1; index <= inputs.size(); ++index) {
    const Input& input = inputs[index - 1];
    if (input.type == Type::categorical) {
      std::string term = fmt::format("CASE x{}", index);
      int level = 0;
      for (const double effect : level_effects(input, weights, column)) {
        term += fmt::format(" WHEN {} THEN {}", level++, literal(effect));
      }
      terms.push_back(term + " END");
    } else {
      terms.push_back(fmt::format("{} * x{}", literal(weights[column]), index));
    }
    if (input.indicator) {
      terms.push_back(fmt::format("{} * missing{}", literal(weights[column + 1]), index));
    }
    column += element_count(input);
  }
  terms.push_back(literal(weights[column]));
  return grouped(terms, " + ");
}

std::string sql_sum_on_nodes(const arma::rowvec& weights) {
  Texts terms;
  for (arma::uword node = 0; node + 1 < weights.n_elem; ++node) {
    terms.push_back(fmt::format("{} * h{}", literal(weights[node]), node + 1));
  }
  terms.push_back(literal(weights.back()));
  return grouped(terms, " + ");
}

// `sum` is in brackets.
std::string sql_node(Activation activation, const std::string& sum) {
  switch (activation) {
    case Activation::tanh:
      return "tanh" + sum;
    case Activation::linear:
      return sum;
    case Activation::gaussian:
      return fmt::format("exp(-pow({}, 2))", sum);
  }
  return {};
}

void add_layers(Query& query, const Model& model) {
  for (std::size_t index = 0; index < model.network.hidden.size(); ++index) {
    const Layer& layer = model.network.hidden[index];
    Texts nodes;
    for (arma::uword node = 0; node < layer.weights.n_rows; ++node) {
      const arma::rowvec weights = layer.weights.row(node);
      const std::string sum =
          index == 0 ? sql_sum_on_inputs(model.inputs, weights) : sql_sum_on_nodes(weights);
      nodes.push_back(fmt::format("{} AS h{}", sql_node(layer.activations[node], sum), node + 1));
    }
    add_step(query, fmt::format("layer{}", index + 1), nodes);
  }
}

// The columns of each step from the last layer to the predictions.
struct Ending {
  Texts outputs;
  Texts greatest;
  Texts odds;
  Texts totals;
  Texts results;
};

// NET-PROBABILITY, NET-MOST-LIKELY. The most likely level is the first whose odds are exp(0).
void add_categorical(Ending& ending, const Response& response, std::size_t number, Texts sums) {
  sums.emplace_back("0.0");
  const Texts columns = number_columns(response);
  Texts thetas;
  Texts odds;
  std::string choice;
  for (std::size_t level = 0; level < sums.size(); ++level) {
    thetas.push_back(fmt::format("theta{}_{}", number, level + 1));
    odds.push_back(fmt::format("odds{}_{}", number, level + 1));
    ending.outputs.push_back(fmt::format("{} AS {}", sums[level], thetas[level]));
    ending.greatest.push_back(thetas[level]);
    ending.odds.push_back(
        fmt::format("exp({} - greatest{}) AS {}", thetas[level], number, odds[level]));
    ending.totals.push_back(odds[level]);
    ending.results.push_back(
        fmt::format("{} / total{} AS {}", odds[level], number, sql_quoted(columns[level], '"')));
    choice +=
        fmt::format(" WHEN {} THEN {}", odds[level], sql_quoted(response.levels[level], '\''));
  }
  ending.greatest.push_back(fmt::format("{} AS greatest{}", grouped(thetas, ", ", "max"), number));
  ending.totals.push_back(fmt::format("{} AS total{}", grouped(odds, " + "), number));
  ending.results.push_back(fmt::format("CASE 1.0{} END AS {}", choice,
                                       sql_quoted(most_likely_column(response.name), '"')));
}

Texts add_responses(Query& query, const Model& model) {
  Ending ending;
  Texts continuous;
  arma::uword output = 0;
  for (std::size_t number = 1; number <= model.responses.size(); ++number) {
    const Response& response = model.responses[number - 1];
    Texts sums{sql_sum_on_nodes(model.network.output.row(output++))};
    while (sums.size() + 1 < response.levels.size()) {
      sums.push_back(sql_sum_on_nodes(model.network.output.row(output++)));
    }
    if (response.type == Type::categorical) {
      add_categorical(ending, response, number, sums);
      continue;
    }
    continuous.push_back(fmt::format("y{}", number));
    ending.outputs.push_back(fmt::format("{} AS y{}", sums[0], number));
    ending.results.push_back(
        fmt::format("y{} AS {}", number, sql_quoted(number_columns(response)[0], '"')));
  }
  add_step(query, "outputs", ending.outputs);
  query.carried.insert(query.carried.end(), continuous.begin(), continuous.end());
  if (!ending.odds.empty()) {
    add_step(query, "greatest", ending.greatest);
    add_step(query, "odds", ending.odds);
    add_step(query, "totals", ending.totals);
  }
  return ending.results;
}

std::string sql_query(const Model& model, const std::string& table, const Texts& kept) {
  Query query{.from = sql_quoted(table, '"') + " AS given"};
  Texts cells;
  Texts keys;
  Texts results;
  for (const std::string& name : kept) {
    keys.push_back(fmt::format("kept{}", keys.size() + 1));
    cells.push_back(fmt::format("given.{} AS {}", sql_quoted(name, '"'), keys.back()));
    results.push_back(fmt::format("{} AS {}", keys.back(), sql_quoted(name, '"')));
  }
  for (std::size_t index = 0; index < model.inputs.size(); ++index) {
    cells.push_back(fmt::format("{} AS x{}", sql_cell(model.inputs[index]), index + 1));
  }
  add_step(query, "cells", cells);
  query.carried = keys;
  add_step(query, "design", sql_design(model.inputs));
  add_layers(query, model);
  for (const std::string& column : add_responses(query, model)) results.push_back(column);
  check_width(results);
  return fmt::format(
      "-- A neural network, written by neuralref export for SQLite 3.35 or later.\n"
      "-- A missing cell is NULL or ''. A row that has no prediction gives NULL.\n"
      "WITH\n{}\nSELECT\n  {}\nFROM {};\n",
      joined(query.steps, ",\n"), joined(results, ",\n  "), query.from);
}

}  // namespace
}  // namespace exporting

std::string sql_code(const Model& model, const std::string& table,
                     const std::vector<std::string>& kept) {
  exporting::check_texts(model);
  return exporting::sql_query(model, table, kept);
}

}  // namespace neuralspec
