#include "neuralspec/harness/judge/asked_fit.hpp"

#include <algorithm>

namespace neuralspec {
namespace {

// Labels are numbered in order of appearance.
double asked_cell(const Field& cell, Column& column) {
  if (cell.is_null()) return kMissing;
  if (column.type == Type::continuous) return cell.number();
  const auto index = std::ranges::find(column.labels, cell.text()) - column.labels.begin();
  if (index == std::ssize(column.labels)) column.labels.push_back(cell.text());
  return static_cast<double>(index);
}

Validation asked_validation(const Field& field) {
  if (field.has("sets")) {
    return GivenSets{field["sets"].list(
        [](const Field& set) { return set.is_null() ? Set::none : set_named(set.text()); })};
  }
  if (field.has("folds")) {
    return GivenFolds{field["folds"].list(
        [](const Field& fold) { return fold.is_null() ? kNoFold : fold.integer(); })};
  }
  if (field.has("kfold")) return KFold{field["kfold"].integer()};
  return Holdback{field["holdback"].number()};
}

Constraints asked_constraints(const Field& field) {
  Constraints constraints;
  for (const Field& edge : field["exclude"].items()) {
    const std::vector<long> place = edge.list(&Field::integer);
    if (place.size() != 3) edge.refuse("must be [layer, from, to]");
    constraints.exclude.push_back({.layer = place[0], .from = place[1], .to = place[2]});
  }
  if (field.has("constants")) constraints.constants = asked_numbers(field["constants"]);
  return constraints;
}

}  // namespace

arma::vec asked_numbers(const Field& list) {
  Column numbers;
  return list.list([&](const Field& cell) { return asked_cell(cell, numbers); });
}

arma::vec asked_frequencies(const Field& args, arma::uword rows) {
  arma::vec frequencies = arma::ones(rows);
  if (args.has("frequencies")) frequencies = asked_numbers(args["frequencies"]);
  check_frequencies(frequencies, rows);
  return frequencies;
}

Table asked_table(const Field& headings, const Field& cells) {
  const std::vector<Field> rows = cells.items();
  Table table{rows.size(), headings.list([&](const Field& heading) {
                return Column{heading["name"].text(), type_named(heading["type"].text()),
                              arma::vec(rows.size())};
              })};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::vector<Field> own = rows[row].items();
    if (own.size() != table.columns.size()) rows[row].refuse("needs one cell for each column");
    for (std::size_t index = 0; index < own.size(); ++index) {
      table.columns[index].cells[row] = asked_cell(own[index], table.columns[index]);
    }
  }
  return table;
}

Data asked_data(const Field& args) {
  return {.inputs = asked_table(args["inputs"], args["rows"]),
          .responses = asked_table(args["responses"], args["actual"]),
          .frequencies = asked_frequencies(args, args["rows"].json().size())};
}

FitOptions asked_options(const Field& args) {
  FitOptions options{.hidden = {},
                     .penalty = penalty_named(args["penalty"].text()),
                     .validation = asked_validation(args["validation"]),
                     .tours = args.has("tours") ? args["tours"].integer() : 1,
                     .informative_missing = args.flag("informative_missing"),
                     .transform_covariates = args.flag("transform_covariates"),
                     .seed = static_cast<std::uint64_t>(args["seed"].integer())};
  for (const Field& layer : args["hidden"].items()) {
    options.hidden.push_back(
        layer.list([](const Field& node) { return activation_named(node.text()); }));
  }
  for (const Field& response : args["responses"].items()) {
    if (response.flag("robust")) options.robust.push_back(response["name"].text());
  }
  if (args.has("boosting")) {
    options.boosting = Boosting{.limit = args["boosting"]["limit"].integer(),
                                .rate = args["boosting"]["rate"].number()};
  }
  if (args.has("constraints")) options.constraints = asked_constraints(args["constraints"]);
  return options;
}

}  // namespace neuralspec
