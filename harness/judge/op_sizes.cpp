// The carried sizes of each op's result. An op that is not listed here carries none.
#include <cmath>
#include <map>

#include "neuralspec/formulas/legacy.hpp"
#include "neuralspec/formulas/scaling.hpp"
#include "neuralspec/harness/judge/sizes.hpp"
#include "neuralspec/protocol/arguments.hpp"
#include "neuralspec/protocol/serve.hpp"

namespace neuralspec {
namespace {

void set_signs(Json& value, double sign) {
  if (value.is_number()) value = std::copysign(value.get<double>(), sign);
  if (!value.is_structured()) return;
  for (Json& item : value) set_signs(item, sign);
}

// For an op that only adds products, the sizes are its own result on absolute values. What it
// subtracts is made negative.
Json on_absolute_values(const std::string& op, Json args) {
  set_signs(args, 1);
  if (args.contains("centers")) set_signs(args["centers"], -1);
  if (op == "boosting.working_response") {
    for (const char* key : {"stages", "start"}) {
      if (args.contains(key)) set_signs(args[key], -1);
    }
  }
  return answer(op, args, Engine::plain).value("result", Json::object());
}

struct ScaledColumns {
  arma::vec center_sizes;
  arma::vec scale_sizes;
  Amounts scaled;
};

// Columns less their means and, with `divide`, over their standard deviations. Constant ones are
// exactly 0.
ScaledColumns scaled_columns(const arma::mat& table, const arma::vec& frequencies, bool divide) {
  ScaledColumns all{arma::zeros(table.n_cols), arma::zeros(table.n_cols),
                    given(arma::zeros(arma::size(table)))};
  for (arma::uword index = 0; index < table.n_cols; ++index) {
    const arma::vec column = table.col(index);
    const Observed rows = about_center({}, column, frequencies);
    const auto [center, spread] = moments(rows.actual, rows.frequencies);
    all.center_sizes[index] = mean_size({}, column, frequencies);
    if (spread == 0) continue;
    const double scale = divide ? spread : 1;
    if (divide) all.scale_sizes[index] = all.center_sizes[index] + spread;
    all.scaled.value.col(index) = (column - center) / scale;
    all.scaled.size.col(index) = (arma::abs(column) + all.center_sizes[index] +
                                  arma::abs(column - center) / scale * all.scale_sizes[index]) /
                                 scale;
  }
  return all;
}

Json design_row_sizes(const Field& args) {
  const std::vector<Input> inputs = args["inputs"].list(read_input);
  return matrix_json(design_amounts(inputs, read_table_of(args["rows"], inputs)).size);
}

Json coding_sizes(const Field& args) {
  if (args["type"].text() != "continuous") return 0;
  const arma::vec values = read_cells(args["training"]);
  std::optional<Johnson> transform;
  if (args.has("transform")) transform = read_transform(args["transform"]);
  return mean_size(transform, values, read_frequencies(args, values.n_elem));
}

Json scaling_sizes(const Field& args) {
  const arma::mat design = read_matrix(args["design"]);
  const ScaledColumns all = scaled_columns(design, read_frequencies(args, design.n_rows), true);
  return {{"centers", vector_json(all.center_sizes)},
          {"scales", vector_json(all.scale_sizes)},
          {"scaled", matrix_json(all.scaled.size)}};
}

Json transform_sizes(const Field& args) {
  const Johnson transform = read_transform(args["transform"]);
  arma::vec sizes = read_cells(args["values"]);
  for (double& size : sizes) size = transformed_size(transform, size);
  return vector_json(sizes);
}

Json johnson_sizes(const Field& args) {
  const arma::vec values = read_cells(args["values"]);
  return johnson_likelihood_size(read_transform(args["transform"]), values,
                                 read_frequencies(args, values.n_elem));
}

Json forward_sizes(const Field& args) {
  const Network network = read_network(args);
  const PassAmounts pass = pass_amounts(network, given(read_design(args, network)));
  Json nodes = Json::array();
  for (std::size_t layer = 1; layer < pass.read.size(); ++layer) {
    nodes.push_back(matrix_json(pass.read[layer].size));
  }
  return {{"nodes", nodes}, {"outputs", matrix_json(pass.outputs.size)}};
}

Json probability_sizes(const Field& args) {
  return matrix_json(probability_amounts(given(read_matrix(args["log_odds"]))).size);
}

Json log_odds_sizes(const Field& args) {
  arma::mat sizes = arma::abs(arma::log(read_matrix(args["probabilities"], 1)));
  sizes.each_col() += arma::vec(sizes.tail_cols(1));
  return matrix_json(sizes);
}

Json prediction_sizes(const Field& args) {
  const Model model = read_model(args["model"]);
  const Table table = read_table_of(args["rows"], model.inputs);
  Amounts outputs = pass_amounts(model.network, design_amounts(model.inputs, table)).outputs;
  outputs.value.replace(kMissing, 0);
  Json sizes(table.rows, Json::array());
  for (std::size_t index = 0; index < model.responses.size(); ++index) {
    const Amounts own{outputs_for(model.responses, index, outputs.value),
                      outputs_for(model.responses, index, outputs.size)};
    const Json rows = model.responses[index].type == Type::continuous
                          ? vector_json(own.size)
                          : matrix_json(probability_amounts(own).size);
    for (arma::uword row = 0; row < table.rows; ++row) sizes[row].push_back(rows[row]);
  }
  return sizes;
}

// The one response of a request, with these outputs.
Observed requested(const Field& args, const Response& response, const arma::mat& outputs) {
  const arma::vec actual = read_actual(args["actual"], response);
  return observed({response}, actual, given(outputs), read_frequencies(args, actual.n_elem))[0];
}

Observed without_outputs(const Field& args, const Response& response) {
  return requested(args, response,
                   arma::zeros(args["actual"].json().size(), output_count(response)));
}

Json continuous_sizes(const Field& args) {
  return measure_sizes(
      requested(args, {.robust = args.flag("robust")}, read_vector(args["predicted"])), 0);
}

Json laplacian_sizes(const Field& args) {
  return likelihood_amount(requested(args, {.robust = true}, read_vector(args["predicted"]))).size;
}

Json multinomial_sizes(const Field& args) {
  const Response response = read_levels(args);
  return likelihood_amount(
             requested(args, response, read_matrix(args["log_odds"], output_count(response))))
      .size;
}

Json total_sizes(const Field& args) {
  const std::vector<Response> responses = args["responses"].list(read_response);
  const arma::mat actual = read_actual(args["actual"], responses);
  std::vector<double> sizes;
  for (const Observed& rows :
       observed(responses, actual, given(read_matrix(args["outputs"], output_count(responses))),
                read_frequencies(args, actual.n_rows))) {
    sizes.push_back(likelihood_amount(rows).size);
  }
  return {{"nll", arma::accu(arma::vec(sizes))}, {"by_response", sizes}};
}

Json objective_op_sizes(const Field& args) {
  const auto [objective, network, rows] = read_objective(args);
  return objective_sizes(objective, network, rows);
}

Json null_sizes(const Field& args) {
  return null_amount(without_outputs(args, read_response(args["response"]))).size;
}

Amount given_likelihood(const Field& field) {
  return {field.likelihood(), std::abs(field.likelihood())};
}

Json r2_op_sizes(const Field& args) {
  return r2_sizes(type_named(args["type"].text()), given_likelihood(args["nll"]),
                  given_likelihood(args["null_nll"]), args["n"].number());
}

Json categorical_sizes(const Field& args) {
  const Observed rows = without_outputs(args, read_levels(args));
  const arma::mat probabilities = read_matrix(args["probabilities"]);
  double nll = 0;
  for (arma::uword row = 0; row < rows.rows.n_elem; ++row) {
    nll -= rows.frequencies[row] *
           std::log(probabilities(rows.rows[row], static_cast<arma::uword>(rows.actual[row])));
  }
  const double n = arma::accu(rows.frequencies);
  Json sizes = r2_sizes(Type::categorical, {nll, nll + n}, null_amount(rows), n);
  sizes["null_nll"] = null_amount(rows).size;
  return sizes;
}

Json from_sse_sizes(const Field& args) {
  const double sse = args["sse"].number();
  return {{"nll", likelihood_amount({}, {sse, sse}, args["n"].number()).size}};
}

Json from_confusion_sizes(const Field& args) {
  const arma::vec counts = arma::sum(read_matrix(args["confusion"]), 1);
  const Amount null_nll = categorical_null_amount(counts);
  Json sizes =
      r2_sizes(Type::categorical, given_likelihood(args["nll"]), null_nll, arma::accu(counts));
  sizes["null_nll"] = null_nll.size;
  return sizes;
}

Json evaluate_sizes(const Field& args) {
  const Model model = read_model(args["model"]);
  const Data data{read_table_of(args["rows"], model.inputs),
                  read_table_of(args["actual"], model.responses),
                  read_frequencies(args, args["rows"].json().size())};
  return evaluation_sizes(model, data, read_sets(args["sets"]), 0);
}

// Continuous responses, one for each column of the outputs.
std::vector<Observed> plain_responses(const Field& args, const Amounts& outputs) {
  const std::vector<Response> responses(outputs.value.n_cols);
  return observed(responses, read_actual(args["actual"], responses), outputs,
                  arma::ones(outputs.value.n_rows));
}

Json legacy_loss_sizes(const Field& args) {
  std::vector<double> weights;
  double total = 0;
  for (const Observed& rows : plain_responses(args, given(read_matrix(args["predicted"])))) {
    const Amount spread = loss_amount(about_center({}, rows.actual, rows.frequencies));
    const double weight = static_cast<double>(rows.actual.n_elem - 1) / spread.value;
    weights.push_back(weight * spread.size / spread.value);
    total += weight * loss_amount(rows).size + weights.back() * loss_amount(rows).value;
  }
  return {{"weights", weights}, {"loss", total}};
}

Json legacy_objective_sizes(const Field& args) {
  const auto [asked, network, rows] = read_objective(args);
  return objective_sizes(
      legacy_objective(asked.responses, rows.actual, rows.frequencies, asked.lambda), network,
      rows);
}

Json legacy_null_sizes(const Field& args) {
  const Response response = read_response(args["response"]);
  if (response.type == Type::categorical) return 0;
  const arma::vec cells = read_cells(args["training"]);
  const Observed training = about_center(response, cells, arma::ones(cells.n_elem));
  const Amount spread = loss_amount(training);
  const double variance = spread.value / static_cast<double>(training.actual.n_elem);
  Observed rows = without_outputs(args, response);
  rows.outputs.value.fill(training.outputs.value[0]);
  rows.outputs.size.fill(mean_size({}, training.actual, training.frequencies));
  const Amount loss = loss_amount(rows);
  const auto n = static_cast<double>(rows.actual.n_elem);
  return n * std::abs(std::log(variance)) + loss.size / variance +
         (n + loss.value / variance) * spread.size / spread.value;
}

// A projector moves by the matrix's error over its smallest singular value.
Json df_sizes(const Field& args) {
  constexpr double kRankThreshold = 1e-7;  // DF-RANK
  double condition = 0;
  const arma::vec spectrum = linearised_spectra(args.json())[1];
  for (const double singular : spectrum) {
    if (singular > kRankThreshold) condition = 1 / singular;
  }
  return condition;
}

Json information_sizes(const Field& args) {
  if (args.has("variance")) return 0;
  const double n = args["n"].number();
  const double df = args["df"].number();
  const double variance = args["sse"].number() / (n - df) * (n + df) / (n - df);
  const double charge = df * variance * (2 + std::log(n) + args["weight"].number());
  return {{"variance", variance}, {"aic", charge}, {"bic", charge}, {"gic", charge}};
}

Json coarse_sizes(const Field& args) {
  const Network network = read_network(args);
  double size = 0;
  for (const Observed& rows :
       plain_responses(args, pass_amounts(network, given(read_design(args, network))).outputs)) {
    size += loss_amount(rows).size;
  }
  return size;
}

// The sizes of the results of pca.variances, pca.decompose and pca.reconstruct. The table's error
// moves a singular value by its norm at most (Weyl), and a direction by that over its gap (Wedin).
Json pca_sizes(const Field& args) {
  constexpr double kTie = 1e-10;  // PCA-TIES
  const arma::mat table = read_matrix(args["rows"]);
  const bool standardize = args["standardize"].boolean();
  const ScaledColumns all = scaled_columns(table, arma::ones(table.n_rows), standardize);
  const double error = arma::norm(all.scaled.size, "fro");
  arma::vec singular;
  arma::svd(singular, all.scaled.value);
  singular.resize(table.n_cols);
  arma::vec turns = arma::zeros(std::min(table.n_rows - 1, table.n_cols));
  for (arma::uword own = 0; own < turns.n_elem; ++own) {
    for (const double other : singular) {
      const double gap = std::abs(singular[own] - other);
      if (gap > 2 * kTie * singular[0]) turns[own] = std::max(turns[own], error / gap);
    }
  }
  arma::mat scores(table.n_rows, turns.n_elem);
  arma::mat rows(arma::size(table));
  const auto kept =
      static_cast<arma::uword>(args.has("components") ? args["components"].integer() : 0);
  const double turn = kept > 0 && kept < table.n_cols ? turns[kept - 1] : 0;
  for (arma::uword row = 0; row < table.n_rows; ++row) {
    const double size = arma::accu(all.scaled.size.row(row));
    const double length = arma::norm(all.scaled.value.row(row));
    scores.row(row) = size + length * turns.t();
    for (arma::uword column = 0; column < table.n_cols; ++column) {
      const double scale = all.scale_sizes[column] > 0 ? arma::stddev(table.col(column)) : 1;
      rows(row, column) = all.center_sizes[column] + scale * (size + length * turn);
    }
  }
  return {
      {"centers", vector_json(all.center_sizes)},
      {"scales", vector_json(all.scale_sizes)},
      {"variances", vector_json(singular * (2 * error / static_cast<double>(table.n_rows - 1)))},
      {"loadings", vector_json(turns)},
      {"scores", matrix_json(scores)},
      {"rows", matrix_json(rows)}};
}

}  // namespace

Json carried_sizes(const std::string& op, const Json& args) {
  static const std::map<std::string, Json (*)(const Field&)> sizes{
      {"design.rows", design_row_sizes},
      {"design.coding", coding_sizes},
      {"design.scaling", scaling_sizes},
      {"johnson.transform", transform_sizes},
      {"johnson.likelihood", johnson_sizes},
      {"network.forward", forward_sizes},
      {"network.probabilities", probability_sizes},
      {"network.log_odds", log_odds_sizes},
      {"model.predict", prediction_sizes},
      {"likelihood.gaussian", continuous_sizes},
      {"likelihood.laplacian", laplacian_sizes},
      {"likelihood.multinomial", multinomial_sizes},
      {"likelihood.total", total_sizes},
      {"objective.value", objective_op_sizes},
      {"objective.gradient", objective_op_sizes},
      {"likelihood.null", null_sizes},
      {"measures.r2", r2_op_sizes},
      {"measures.r_square", continuous_sizes},
      {"measures.errors", continuous_sizes},
      {"measures.continuous", continuous_sizes},
      {"measures.categorical", categorical_sizes},
      {"measures.from_sse", from_sse_sizes},
      {"measures.from_confusion", from_confusion_sizes},
      {"model.evaluate", evaluate_sizes},
      {"legacy.loss", legacy_loss_sizes},
      {"legacy.objective", legacy_objective_sizes},
      {"legacy.null", legacy_null_sizes},
      {"criteria.df", df_sizes},
      {"criteria.information", information_sizes},
      {"criteria.coarse", coarse_sizes},
      {"pca.variances", pca_sizes},
      {"pca.decompose", pca_sizes},
      {"pca.reconstruct", pca_sizes}};
  if (const auto found = sizes.find(op); found != sizes.end()) return found->second(Field(args));
  for (const char* sum :
       {"design.unscale", "boosting.offsets", "boosting.working_response", "boosting.combine",
        "boosting.flatten", "criteria.deviance", "pca.project"}) {
    if (op == sum) return on_absolute_values(op, args);
  }
  return 0;
}

}  // namespace neuralspec
