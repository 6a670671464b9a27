// The ops of spec/04-likelihood.md and spec/05-objective.md.
#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/penalty.hpp"
#include "neuralspec/formulas/predict.hpp"
#include "neuralspec/protocol/arguments.hpp"
#include "neuralspec/protocol/ops/ops.hpp"

namespace neuralspec {
namespace {

Json one_likelihood(const Field& args, const Response& response, const arma::mat& outputs,
                    const Evaluator& evaluator) {
  const arma::vec actual = read_actual(args["actual"], response);
  const Loss loss =
      evaluator.losses_of({response}, actual, outputs, read_frequencies(args, actual.n_elem))[0];
  return {{"nll", number_json(likelihood_of(response, loss.sum, loss.n))}};
}

Json gaussian_op(const Field& args, const Evaluator& evaluator) {
  return one_likelihood(args, {}, read_vector(args["predicted"]), evaluator);
}

Json laplacian_op(const Field& args, const Evaluator& evaluator) {
  return one_likelihood(args, {.robust = true}, read_vector(args["predicted"]), evaluator);
}

Json multinomial_op(const Field& args, const Evaluator& evaluator) {
  const Response response = read_levels(args);
  return one_likelihood(args, response, read_matrix(args["log_odds"], output_count(response)),
                        evaluator);
}

Json total_op(const Field& args, const Evaluator& evaluator) {
  const std::vector<Response> responses = args["responses"].list(read_response);
  const arma::mat actual = read_actual(args["actual"], responses);
  const arma::vec likelihoods = likelihoods_of(
      responses,
      evaluator.losses_of(responses, actual, read_matrix(args["outputs"], output_count(responses)),
                          read_frequencies(args, actual.n_rows)));
  return {{"nll", number_json(arma::accu(likelihoods))}, {"by_response", vector_json(likelihoods)}};
}

Json penalty_op(const Field& args) {
  const Network network = read_network(args);
  check_network(network, network.hidden.empty() ? 1 : network.hidden[0].weights.n_cols);
  return {{"value", number_json(penalty_value(penalty_named(args["penalty"].text()), network))}};
}

Json objective_value_op(const Field& args, const Evaluator& evaluator) {
  const auto [objective, network, rows] = read_objective(args);
  const double nll = misfit(objective, evaluator.losses_on(objective.responses, network, {rows}));
  const double penalty = penalty_value(objective.penalty, network);
  return {{"nll", number_json(nll)},
          {"penalty", number_json(penalty)},
          {"objective", number_json(objective_value(objective, nll, penalty))}};
}

Json objective_gradient_op(const Field& args, const Evaluator& evaluator) {
  const auto [objective, network, rows] = read_objective(args);
  return gradient_json(evaluator.evaluate(objective, network, {rows}).gradient);
}

}  // namespace

Ops likelihood_ops() {
  return {{"likelihood.gaussian", gaussian_op},
          {"likelihood.laplacian", laplacian_op},
          {"likelihood.multinomial", multinomial_op},
          {"likelihood.total", total_op},
          {"penalty.value", penalty_op},
          {"objective.value", objective_value_op},
          {"objective.gradient", objective_gradient_op}};
}

}  // namespace neuralspec
