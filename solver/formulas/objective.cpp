#include "neuralspec/formulas/objective.hpp"

#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/predict.hpp"

namespace neuralspec {

void check_objective(const Objective& objective, const Network& network, const Rows& rows) {
  require(objective.lambda >= 0, Fault::invalid_argument, "lambda must be at least 0");
  require(!objective.responses.empty(), Fault::invalid_argument, "there must be a response");
  for (const Response& response : objective.responses) check_response(response);
  check_network(network, rows.design.n_cols);
  const arma::uword outputs = output_count(objective.responses);
  require(network.output.n_rows == outputs, Fault::shape_mismatch,
          "the network's outputs do not fit the responses");
  require(arma::size(rows.actual) == arma::size(rows.design.n_rows, objective.responses.size()),
          Fault::shape_mismatch, "each design row needs one actual value for each response");
  require(
      rows.offsets.empty() || arma::size(rows.offsets) == arma::size(rows.design.n_rows, outputs),
      Fault::shape_mismatch, "each design row needs one offset for each output");
  check_frequencies(rows.frequencies, rows.design.n_rows);
}

arma::mat outputs_on(const Network& network, const Rows& rows) {
  const arma::mat outputs = forward(network, rows.design).outputs;
  return rows.offsets.empty() ? outputs : outputs + rows.offsets;
}

std::vector<Loss> losses_on(const std::vector<Response>& responses, const Network& network,
                            const Rows& rows) {
  return losses_of(responses, rows.actual, outputs_on(network, rows), rows.frequencies);
}

double misfit(const Objective& objective, const std::vector<Loss>& losses) {
  if (!objective.loss_weights.empty()) return weighted_loss(objective.loss_weights, losses);
  return arma::accu(likelihoods_of(objective.responses, losses));
}

arma::vec misfit_slopes(const Objective& objective, const std::vector<Loss>& losses) {
  if (!objective.loss_weights.empty()) return objective.loss_weights;
  arma::vec slopes(losses.size());
  for (std::size_t index = 0; index < losses.size(); ++index) {
    slopes[index] =
        likelihood_slope(objective.responses[index], losses[index].sum, losses[index].n);
  }
  return slopes;
}

double objective_value(const Objective& objective, double misfit, double penalty) {
  // At lambda = 0, a P that has overflowed costs nothing.
  return objective.lambda == 0 ? misfit : misfit + objective.lambda * penalty;
}

Network objective_gradient(const Objective& objective, const Network& network, const Rows& rows) {
  const std::vector<Response>& responses = objective.responses;
  const arma::mat outputs = outputs_on(network, rows);
  const arma::vec by_loss =
      misfit_slopes(objective, losses_of(responses, rows.actual, outputs, rows.frequencies));
  arma::mat by_output(arma::size(outputs));
  for (std::size_t index = 0; index < responses.size(); ++index) {
    const arma::span own = output_span(responses, index);
    by_output.cols(own) = by_loss[index] * loss_slopes(responses[index], rows.actual.col(index),
                                                       outputs.cols(own), rows.frequencies);
  }
  return with_penalty_gradient(objective, network, backward(network, rows.design, by_output));
}

Network with_penalty_gradient(const Objective& objective, const Network& network,
                              Network misfit_gradient) {
  const Network slopes = penalty_gradient(objective.penalty, network);
  for (std::size_t layer = 0; layer < network.hidden.size(); ++layer) {
    misfit_gradient.hidden[layer].weights += objective.lambda * slopes.hidden[layer].weights;
  }
  return misfit_gradient;
}

}  // namespace neuralspec
