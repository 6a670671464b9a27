// The ops of spec/07-decisions.md, and johnson.choose.
#include <algorithm>

#include "neuralspec/fit/prepare/validation.hpp"
#include "neuralspec/protocol/arguments.hpp"
#include "neuralspec/protocol/ops/ops.hpp"

namespace neuralspec {
namespace {

Likelihoods read_likelihoods(const Field& field) {
  return {field["training"].likelihood(), field["validation"].likelihood()};
}

Json chosen_json(Choice choice) { return {{"chosen", choice_json(choice)}}; }

Json early_stopping_op(const Field& args) {
  const std::vector<double> validation = args["validation"].list(&Field::likelihood);
  require(validation.size() == args["training"].items().size(), Fault::shape_mismatch,
          "each iterate has a training and a validation likelihood");
  require(!validation.empty(), Fault::no_data, "there is no iterate");
  EarlyStopping stopping(args["patience"].integer());
  std::size_t seen = 0;
  while (seen < validation.size() && !stopping.should_stop()) stopping.observe(validation[seen++]);
  return {{"kept", choice_json(stopping.kept())}, {"last", seen - 1}};
}

Json search_penalty_op(const Field& args) {
  return chosen_json(choose_penalty(args["trials"].list(
      [](const Field& trial) { return std::vector{read_likelihoods(trial)}; })));
}

Json kfold_penalty_op(const Field& args) {
  return chosen_json(choose_penalty(args["trials"].list(
      [](const Field& trial) { return trial["folds"].list(read_likelihoods); })));
}

Json kfold_fold_op(const Field& args) {
  return chosen_json(choose_fold(
      args["folds"].list([](const Field& fold) { return fold["complete"].likelihood(); })));
}

Json search_tour_op(const Field& args) {
  return chosen_json(best_on_validation(args["tours"].list(read_likelihoods)));
}

Json boosting_stages_op(const Field& args) {
  return {{"kept", stages_kept(args["stages"].list(read_likelihoods), args["limit"].integer())}};
}

Json validation_column_op(const Field& args) {
  const std::vector<Field> cells = args["values"].items();
  const bool words =
      std::ranges::any_of(cells, [](const Field& cell) { return cell.json().is_string(); });
  const Validation validation = read_validation_column(
      read_column(cells, "values", words ? Type::categorical : Type::continuous));
  if (const auto* given = std::get_if<GivenSets>(&validation)) {
    return {{"sets", row_sets_json(given->sets)}};
  }
  return {{"folds", row_folds_json(std::get<GivenFolds>(validation).folds)}};
}

Json johnson_choose_op(const Field& args) {
  const std::optional<Family> family =
      choose_family(args["normal"].likelihood(), args["su"].likelihood(), args["sb"].likelihood());
  return {{"family", family ? name_of(*family) : "none"}};
}

}  // namespace

Ops decision_ops() {
  return {{"stopping.early", early_stopping_op},
          {"search.penalty", search_penalty_op},
          {"kfold.penalty", kfold_penalty_op},
          {"kfold.fold", kfold_fold_op},
          {"search.tour", search_tour_op},
          {"boosting.stages", boosting_stages_op},
          {"validation.column", validation_column_op},
          {"johnson.choose", johnson_choose_op}};
}

}  // namespace neuralspec
