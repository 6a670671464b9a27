// The ops of spec/11-constraints.md, spec/12-criteria.md and spec/13-pca.md.
#include <algorithm>

#include "neuralspec/fit/tune.hpp"
#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/pca.hpp"
#include "neuralspec/formulas/penalty.hpp"
#include "neuralspec/protocol/arguments.hpp"
#include "neuralspec/protocol/ops/ops.hpp"

namespace neuralspec {
namespace {

Network network_of_sizes(const Field& field) {
  const std::vector<long> sizes = field.list(&Field::integer);
  if ((sizes.size() != 3 && sizes.size() != 4) || std::ranges::min(sizes) < 1) {
    field.refuse("must have three or four entries, each at least 1");
  }
  std::vector<std::vector<Activation>> hidden;
  for (std::size_t layer = 1; layer < sizes.size(); ++layer) {
    if (static_cast<double>(sizes[layer - 1]) * static_cast<double>(sizes[layer]) > kMostWeights) {
      field.refuse("makes more weights than the limit");
    }
    if (layer + 1 < sizes.size()) hidden.emplace_back(sizes[layer], Activation::tanh);
  }
  return zero_network(hidden, sizes.front() + 1, sizes.back());
}

Json layers_json(const Network& network) {
  Json layers = Json::array();
  for (const arma::mat* weights : matrices_of(network)) layers.push_back(matrix_json(*weights));
  return layers;
}

Json unflatten_op(const Field& args) {
  Network network = network_of_sizes(args["sizes"]);
  set_flat_weights(network, read_vector(args["weights"]));
  return {{"layers", layers_json(network)}};
}

Json fixed_op(const Field& args) {
  const Network network = network_of_sizes(args["sizes"]);
  const Constraints constraints = read_constraints(args);
  Json positions = Json::array();
  for (const arma::uword position : flat_positions(network, constraints.exclude)) {
    positions.push_back(position + 1);
  }
  return {{"positions", positions}, {"layers", layers_json(fixed_weights(network, constraints))}};
}

Json groups_op(const Field& args) {
  const std::vector<Group> groups = args["groups"].list([](const Field& group) {
    if (group["nodes"].number() > kMostNodes) group["nodes"].refuse("is past the limit");
    return Group{group["inputs"].list(&Field::text), group["nodes"].integer()};
  });
  Json exclude = Json::array();
  for (const Edge& edge : group_exclusions(args["inputs"].list(read_input), groups)) {
    exclude.push_back({edge.layer, edge.from, edge.to});
  }
  return {{"exclude", exclude}};
}

Json df_op(const Field& args) {
  const auto [objective, network, rows] = read_objective(args);
  const arma::vec curvature =
      objective.lambda * flat_weights(penalty_curvature(objective.penalty, network));
  const DegreesOfFreedom df =
      degrees_of_freedom(objective.responses, network, rows, curvature, read_edges(args));
  return {{"df_parameters", df.parameters}, {"df_rank", df.rank}, {"df_trace", df.trace}};
}

Json criteria_json(const Criteria& criteria) {
  return {{"aic", number_json(criteria.aic)},
          {"bic", number_json(criteria.bic)},
          {"gic", number_json(criteria.gic)}};
}

Json information_op(const Field& args) {
  const double sse = args["sse"].number();
  const double n = args["n"].number();
  const double df = args["df"].number();
  const std::optional<double> variance =
      args.has("variance") ? args["variance"].number() : residual_variance(sse, n, df);
  const Criteria criteria =
      information_criteria(sse, n, df, variance.value_or(0), args["weight"].number());
  Json result{{"variance", number_json(variance)}};
  result.update(criteria_json(variance ? criteria : Criteria{kMissing, kMissing, kMissing}));
  return result;
}

Json deviance_op(const Field& args) {
  return criteria_json(deviance_criteria(args["nll"].likelihood(), args["n"].number(),
                                         args["df"].number(), args["weight"].number()));
}

Json coarse_op(const Field& args) {
  const Network network = read_network(args);
  const arma::mat design = read_design(args, network);
  const std::vector<Response> responses(network.output.n_rows);
  const double sse =
      weighted_loss(arma::ones(responses.size()),
                    losses_of(responses, read_actual(args["actual"], responses),
                              forward(network, design).outputs, arma::ones(design.n_rows)));
  require(design.n_rows > 0, Fault::no_data, "there is no row");
  const arma::uword parameters = coarse_parameters(network, read_edges(args));
  const Criteria criteria = coarse_criteria(sse, static_cast<double>(design.n_rows), parameters);
  return {{"sse", number_json(sse)},
          {"parameters", parameters},
          {"aic", number_json(criteria.aic)},
          {"bic", number_json(criteria.bic)}};
}

Json grid_op(const Field& args) {
  return {{"shapes",
           tuning_grid(args["nodes"].list(&Field::integer), args["layers"].list(&Field::integer))}};
}

Json rank_op(const Field& args) {
  return {{"order", ranked(args["candidates"].list([](const Field& candidate) {
             return Risk{candidate["risk"].likelihood(), candidate["parameters"].number()};
           }))}};
}

Components requested_components(const Field& args) {
  const arma::mat rows = read_matrix(args["rows"]);
  return principal_components(rows, arma::ones(rows.n_rows), args["standardize"].boolean());
}

Json pca_variances_op(const Field& args) {
  const Components components = requested_components(args);
  return {{"centers", vector_json(components.centers)},
          {"scales", vector_json(components.scales)},
          {"variances", vector_json(components.variances)}};
}

Json pca_decompose_op(const Field& args) {
  const Components components = requested_components(args);
  return {{"loadings", matrix_json(components.loadings)},
          {"scores", matrix_json(component_scores(components, read_matrix(args["rows"])))}};
}

Json pca_reconstruct_op(const Field& args) {
  const Components components = leading(requested_components(args), args["components"].integer());
  return {{"rows", matrix_json(reconstruction(components, read_matrix(args["rows"])))}};
}

Json pca_project_op(const Field& args) {
  const arma::vec centers = read_vector(args["centers"]);
  const Components components{
      centers, read_vector(args["scales"]), {}, read_matrix(args["loadings"], centers.n_elem)};
  return {{"scores",
           matrix_json(component_scores(components, read_matrix(args["rows"], centers.n_elem)))}};
}

}  // namespace

Ops extended_ops() {
  return {{"constraints.unflatten", unflatten_op},
          {"constraints.fixed", fixed_op},
          {"constraints.groups", groups_op},
          {"criteria.df", df_op},
          {"criteria.information", information_op},
          {"criteria.deviance", deviance_op},
          {"criteria.coarse", coarse_op},
          {"tuning.grid", grid_op},
          {"tuning.rank", rank_op},
          {"pca.variances", pca_variances_op},
          {"pca.decompose", pca_decompose_op},
          {"pca.reconstruct", pca_reconstruct_op},
          {"pca.project", pca_project_op}};
}

}  // namespace neuralspec
