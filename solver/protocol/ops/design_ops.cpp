// The formula ops of spec/01-design.md and spec/02-johnson.md.
#include "neuralspec/formulas/design.hpp"
#include "neuralspec/formulas/johnson.hpp"
#include "neuralspec/formulas/scaling.hpp"
#include "neuralspec/protocol/arguments.hpp"
#include "neuralspec/protocol/ops/ops.hpp"

namespace neuralspec {
namespace {

Json design_levels_op(const Field& args) {
  const Column column = read_column(args["values"].items(), "values", Type::categorical);
  return {{"levels", levels_in(column, row_range(0, column.cells.n_elem))}};
}

Json design_rows_op(const Field& args) {
  const std::vector<Input> inputs = args["inputs"].list(read_input);
  const Table table = read_table_of(args["rows"], inputs);
  const Design design = design_rows(inputs, table, row_range(0, table.rows));
  for (arma::uword row = 0; row < table.rows; ++row) {
    if (const auto& cell = design.uncodable[row]) {
      throw Error(cell->reason, describe(*cell, table, row));
    }
  }
  return {{"design", matrix_json(design.rows)}};
}

Json design_coding_op(const Field& args) {
  Input input{.type = type_named(args["type"].text())};
  if (args.has("transform")) input.transform = read_transform(args["transform"]);
  std::vector<Field> cells = args["training"].items();
  const arma::vec frequencies = read_frequencies(args, cells.size());
  const std::vector<Field> validation = args["validation"].items();
  const arma::uvec training = arma::find(frequencies > 0);
  const arma::uvec rows = arma::join_cols(training, row_range(cells.size(), validation.size()));
  cells.insert(cells.end(), validation.begin(), validation.end());
  const Column column = read_column(cells, "", input.type);
  learn_missing_coding(input, column, frequencies, training, rows);
  if (input.type == Type::continuous) {
    return {{"mean", number_json(input.mean)}, {"indicator", input.indicator}};
  }
  return {{"levels", levels_in(column, rows)}, {"missing_level", input.missing_level}};
}

Json design_scaling_op(const Field& args) {
  const arma::mat design = read_matrix(args["design"]);
  const Scaling scaling = scaling_of(design, read_frequencies(args, design.n_rows));
  return {{"centers", vector_json(scaling.centers)},
          {"scales", vector_json(scaling.scales)},
          {"scaled", matrix_json(scaled_design(design, scaling))}};
}

Json design_unscale_op(const Field& args) {
  const Scaling scaling{read_vector(args["centers"]), read_vector(args["scales"])};
  const arma::mat weights = read_matrix(args["weights"], scaling.scales.n_elem + 1);
  return {{"weights", matrix_json(unscaled_weights(weights, scaling))}};
}

Json johnson_transform_op(const Field& args) {
  const Johnson transform = read_transform(args["transform"]);
  return {{"values", vector_json(transformed(transform, read_cells(args["values"])))}};
}

Json johnson_likelihood_op(const Field& args) {
  const arma::vec values = read_cells(args["values"]);
  return {{"nll", number_json(johnson_likelihood(read_transform(args["transform"]), values,
                                                 read_frequencies(args, values.n_elem)))}};
}

}  // namespace

Ops design_ops() {
  return {{"design.levels", design_levels_op},          {"design.rows", design_rows_op},
          {"design.coding", design_coding_op},          {"design.scaling", design_scaling_op},
          {"design.unscale", design_unscale_op},        {"johnson.transform", johnson_transform_op},
          {"johnson.likelihood", johnson_likelihood_op}};
}

}  // namespace neuralspec
