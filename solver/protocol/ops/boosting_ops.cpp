// The formula ops of spec/08-boosting.md.
#include "neuralspec/formulas/boosting.hpp"
#include "neuralspec/protocol/arguments.hpp"
#include "neuralspec/protocol/ops/ops.hpp"

namespace neuralspec {
namespace {

arma::vec read_start(const Field& args, arma::uword outputs) {
  return args.has("start") ? read_vector(args["start"]) : arma::vec(outputs, arma::fill::zeros);
}

// Adds one stage after another, as a fit does. `finished` gives the model, and not the next
// offsets.
arma::mat stage_by_stage(const std::vector<arma::mat>& stages, const arma::vec& start, double rate,
                         bool finished) {
  check_learning_rate(rate);
  require(!stages.empty(), Fault::no_data, "there is no stage");
  arma::mat offsets = starting_offsets(start, stages[0].n_rows);
  for (std::size_t stage = 0; stage < stages.size(); ++stage) {
    offsets = next_offsets(offsets, stages[stage],
                           finished ? stage_rate(stage, stages.size(), rate) : rate);
  }
  return offsets;
}

Json combined_stages(const Field& args, bool finished) {
  const arma::uword listed = read_start(args, 0).n_elem;
  const std::vector<arma::mat> stages =
      args["stages"].list([&](const Field& stage) { return read_matrix(stage, listed); });
  const arma::vec start = read_start(args, stages.empty() ? 0 : stages[0].n_cols);
  return matrix_json(stage_by_stage(stages, start, args["rate"].number(), finished));
}

Json offsets_op(const Field& args) {
  return {{"offsets", combined_stages(args, /*finished=*/false)}};
}

Json combine_op(const Field& args) {
  return {{"outputs", combined_stages(args, /*finished=*/true)}};
}

Json working_response_op(const Field& args) {
  const arma::mat offsets = stage_by_stage(
      args["stages"].list([](const Field& stage) { return arma::mat(read_vector(stage)); }),
      {args.has("start") ? args["start"].number() : 0.0}, args["rate"].number(),
      /*finished=*/false);
  return {{"working", vector_json(residuals_of(read_cells(args["actual"]), offsets))}};
}

Json flatten_op(const Field& args) {
  const std::vector<Network> stages = args["stages"].list(read_network);
  const arma::vec start = read_start(args, stages.empty() ? 0 : stages[0].output.n_rows);
  return network_json(flattened(stages, args["rate"].number(), start));
}

}  // namespace

Ops boosting_ops() {
  return {{"boosting.offsets", offsets_op},
          {"boosting.combine", combine_op},
          {"boosting.working_response", working_response_op},
          {"boosting.flatten", flatten_op}};
}

}  // namespace neuralspec
