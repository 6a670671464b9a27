// The ops of spec/03-network.md.
#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/predict.hpp"
#include "neuralspec/formulas/probability.hpp"
#include "neuralspec/protocol/arguments.hpp"
#include "neuralspec/protocol/ops/ops.hpp"

namespace neuralspec {
namespace {

Json activation_op(const Field& args, const Evaluator& evaluator) {
  const Activation activation = activation_named(args["activation"].text());
  return {{"values", vector_json(evaluator.activate(activation, read_vector(args["values"])))}};
}

Json forward_op(const Field& args, const Evaluator& evaluator) {
  const Network network = read_network(args);
  const Pass pass = evaluator.forward(network, {{.design = read_design(args, network)}});
  Json nodes = Json::array();
  for (const arma::mat& layer : pass.nodes) nodes.push_back(matrix_json(layer));
  return {{"nodes", nodes}, {"outputs", matrix_json(pass.outputs)}};
}

Json probabilities_op(const Field& args) {
  return {{"probabilities", matrix_json(probabilities_of(read_matrix(args["log_odds"], 1)))}};
}

Json log_odds_op(const Field& args) {
  return {{"log_odds", matrix_json(log_odds_of(read_probabilities(args["probabilities"], 2)))}};
}

Json most_likely_op(const Field& args) {
  const arma::mat probabilities = read_probabilities(args["probabilities"], 2);
  Json indices = Json::array();
  for (arma::uword row = 0; row < probabilities.n_rows; ++row) {
    indices.push_back(most_likely(probabilities, row));
  }
  return {{"indices", indices}};
}

Json predict_op(const Field& args, const Evaluator& evaluator) {
  const Model model = read_model(args["model"]);
  return predictions_json(model, evaluator.score(model, read_table_of(args["rows"], model.inputs)));
}

}  // namespace

Ops network_ops() {
  return {{"network.activation", activation_op},       {"network.forward", forward_op},
          {"network.probabilities", probabilities_op}, {"network.log_odds", log_odds_op},
          {"network.most_likely", most_likely_op},     {"model.predict", predict_op}};
}

}  // namespace neuralspec
