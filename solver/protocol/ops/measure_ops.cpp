// The ops of spec/06-measures.md.
#include "neuralspec/protocol/arguments.hpp"
#include "neuralspec/protocol/json/fit_json.hpp"
#include "neuralspec/protocol/ops/ops.hpp"

namespace neuralspec {
namespace {

Json picked(const Json& all, std::initializer_list<const char*> keys) {
  Json some;
  for (const char* key : keys) some[key] = all.at(key);
  return some;
}

Json requested_measures(const Field& args, const Response& response, const arma::mat& predictions) {
  const arma::vec actual = read_actual(args["actual"], response);
  return measures_json(
      measures_of(response, actual, predictions, read_frequencies(args, actual.n_elem)));
}

Json continuous_op(const Field& args) {
  return requested_measures(args, {.robust = args.flag("robust")}, read_vector(args["predicted"]));
}

Json categorical_op(const Field& args) {
  const Response response = read_levels(args);
  return requested_measures(args, response,
                            read_probabilities(args["probabilities"], response.levels.size()));
}

Json r_square_op(const Field& args) { return picked(continuous_op(args), {"generalized_r2"}); }

Json errors_op(const Field& args) { return picked(continuous_op(args), {"rmse", "mad"}); }

Json confusion_op(const Field& args) {
  return picked(categorical_op(args), {"misclassification", "confusion", "confusion_rates"});
}

Json null_op(const Field& args) {
  const Response response = read_response(args["response"]);
  const arma::vec actual = read_actual(args["actual"], response);
  return {{"nll",
           number_json(null_likelihood(response, actual, read_frequencies(args, actual.n_elem)))}};
}

void check_count(double n) {
  require(n >= 0, Fault::invalid_argument, "n is negative");
  require(n > 0, Fault::no_data, "n is 0");
}

Json both_r2(Type type, double nll, double null_nll, double n) {
  check_count(n);
  require(type == Type::continuous || (nll >= 0 && null_nll >= 0), Fault::invalid_argument,
          "a categorical likelihood is negative");
  return {{"generalized_r2", number_json(generalized_r2(type, nll, null_nll, n))},
          {"entropy_r2", number_json(entropy_r2(type, nll, null_nll))}};
}

Json r2_op(const Field& args) {
  return both_r2(type_named(args["type"].text()), args["nll"].likelihood(),
                 args["null_nll"].likelihood(), args["n"].number());
}

Json from_sse_op(const Field& args) {
  const double sse = args["sse"].number();
  const double n = args["n"].number();
  check_count(n);
  require(sse >= 0, Fault::invalid_argument, "SSE is negative");
  return {{"nll", number_json(gaussian_likelihood(sse, n))},
          {"rmse", number_json(root_mean_square(sse, n))}};
}

Json from_confusion_op(const Field& args) {
  const arma::mat confusion = read_matrix(args["confusion"]);
  require(confusion.is_square(), Fault::shape_mismatch, "a confusion matrix is square");
  require(arma::all(arma::vectorise(confusion) >= 0), Fault::invalid_argument,
          "a count is negative");
  const double n = arma::accu(confusion);
  const double null_nll = categorical_null_likelihood(arma::sum(confusion, 1));
  Json result{{"n", n}, {"null_nll", null_nll}};
  result.update(both_r2(Type::categorical, args["nll"].likelihood(), null_nll, n));
  result["misclassification"] = misclassification_rate(confusion);
  result["confusion_rates"] = matrix_json(confusion_rates(confusion));
  return result;
}

Json evaluate_op(const Field& args, const Evaluator& evaluator) {
  const Model model = read_model(args["model"]);
  Data data{read_table_of(args["rows"], model.inputs),
            read_table_of(args["actual"], model.responses),
            {}};
  data.frequencies = read_frequencies(args, data.inputs.rows);
  Json measures = Json::array();
  for (const MeasuresBySet& response :
       measures_by_set(model, data, evaluator.score(model, data.inputs), read_sets(args["sets"]))) {
    measures.push_back(sets_json(response));
  }
  return {{"measures", measures}};
}

}  // namespace

Ops measure_ops() {
  return {{"likelihood.null", null_op},
          {"measures.r2", r2_op},
          {"measures.r_square", r_square_op},
          {"measures.errors", errors_op},
          {"measures.confusion", confusion_op},
          {"measures.continuous", continuous_op},
          {"measures.categorical", categorical_op},
          {"measures.from_sse", from_sse_op},
          {"measures.from_confusion", from_confusion_op},
          {"model.evaluate", evaluate_op}};
}

}  // namespace neuralspec
