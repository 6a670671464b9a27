// The ops of spec/10-legacy.md.
#include "neuralspec/fit/legacy_fit.hpp"
#include "neuralspec/formulas/legacy.hpp"
#include "neuralspec/protocol/arguments.hpp"
#include "neuralspec/protocol/fit_request.hpp"
#include "neuralspec/protocol/ops/ops.hpp"

namespace neuralspec {
namespace {

Json legacy_loss_op(const Field& args, const Evaluator& evaluator) {
  const std::vector<Field> rows = args["actual"].items();
  const std::vector<Response> responses(rows.empty() ? 1 : rows[0].items().size());
  const arma::mat actual = read_actual(args["actual"], responses);
  const arma::vec ones = arma::ones(actual.n_rows);
  const std::vector<Loss> losses = evaluator.losses_of(
      responses, actual, read_matrix(args["predicted"], responses.size()), ones);
  const arma::vec weights = legacy_weights(responses, actual, ones);
  return {{"weights", vector_json(weights)}, {"loss", number_json(weighted_loss(weights, losses))}};
}

Json legacy_objective_op(const Field& args, const Evaluator& evaluator) {
  const auto [given, network, rows] = read_objective(args);
  check_legacy(network, given.responses);
  const Objective objective =
      legacy_objective(given.responses, rows.actual, rows.frequencies, given.lambda);
  const Evaluation found = evaluator.evaluate(objective, network, {rows});
  const double value = objective_value(objective, misfit(objective, found.losses),
                                       penalty_value(objective.penalty, network));
  Json result{{"objective", number_json(value)}};
  result.update(gradient_json(found.gradient));
  return result;
}

Json legacy_null_op(const Field& args) {
  const Response response = read_response(args["response"]);
  const arma::vec training = read_actual(args["training"], response);
  const arma::vec actual = read_actual(args["actual"], response);
  return {
      {"nll", number_json(legacy_null_likelihood(response, training, arma::ones(training.n_elem),
                                                 actual, arma::ones(actual.n_elem)))}};
}

Json legacy_sequence_op(const Field& args) {
  Json fits = Json::array();
  for (const auto& [nodes, lambda] : sequence_of_fits(args["nodes"].list(&Field::integer),
                                                      args["lambdas"].list(&Field::number))) {
    fits.push_back({{"nodes", nodes}, {"lambda", lambda}});
  }
  return {{"fits", fits}};
}

Json legacy_choose_op(const Field& args) {
  return {{"chosen", choice_json(choose_legacy(args["fits"].list([](const Field& fit) {
             LegacyLosses losses{fit["training"].likelihood(), std::nullopt};
             if (fit.has("validation")) losses.validation = fit["validation"].likelihood();
             return losses;
           })))}};
}

Json fit_legacy_op(const Field& args, const Evaluator& evaluator) {
  require(read_robust_names(args).empty(), Fault::invalid_argument,
          "the legacy platform has no robust fit");
  const LegacyOptions options{.nodes = {args["nodes"].integer()},
                              .lambdas = {args["lambda"].number()},
                              .seed = static_cast<std::uint64_t>(args["seed"].integer()),
                              .threads = 1,
                              .engine = evaluator.engine};
  const LegacyFit fitted = fit_legacy(read_fit_data(args), options).fits[0];
  return {{"model", model_json(fitted.model)}, {"objective", number_json(fitted.objective)}};
}

}  // namespace

Ops legacy_ops() {
  return {{"legacy.loss", legacy_loss_op},     {"legacy.objective", legacy_objective_op},
          {"legacy.null", legacy_null_op},     {"legacy.sequence", legacy_sequence_op},
          {"legacy.choose", legacy_choose_op}, {"fit.legacy", fit_legacy_op}};
}

}  // namespace neuralspec
