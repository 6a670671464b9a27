// fit.network and fit.johnson.
#include "neuralspec/fit/fit.hpp"
#include "neuralspec/fit/johnson_fit.hpp"
#include "neuralspec/io/fit_json.hpp"
#include "neuralspec/protocol/arguments.hpp"
#include "neuralspec/protocol/fit_request.hpp"
#include "neuralspec/protocol/ops.hpp"

namespace neuralspec {
namespace {

Json fit_network_op(const Field& args, const Evaluator& evaluator) {
  const Data data = read_fit_data(args);
  FitOptions options = read_fit_options(args);
  options.engine = evaluator.engine;
  const Fit fitted = fit(data, options);
  Json result{{"model", model_json(fitted.model)}, {"sets", row_sets_json(fitted.sets)}};
  if (!fitted.folds.empty()) result["folds"] = row_folds_json(fitted.folds);
  for (const MeasuresBySet& response : measures_by_set(
           fitted.model, data, evaluator.score(fitted.model, data.inputs), fitted.sets)) {
    result["measures"].push_back(sets_json(response));
  }
  result["trace"] = trace_json(fitted.trace);
  return result;
}

Json fit_johnson_op(const Field& args) {
  const arma::vec values = read_cells(args["values"]);
  const std::optional<Johnson> transform =
      fit_johnson(values, read_frequencies(args, values.n_elem));
  return {{"transform", transform ? transform_json(*transform) : Json()}};
}

}  // namespace

Ops fit_ops() { return {{"fit.network", fit_network_op}, {"fit.johnson", fit_johnson_op}}; }

}  // namespace neuralspec
