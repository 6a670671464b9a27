#include "neuralspec/fit/model_criteria.hpp"

#include <algorithm>
#include <cmath>

#include "neuralspec/formulas/penalty.hpp"

namespace neuralspec {
namespace {

// The stages of a boosted network have equally many nodes, each under its own penalty.
arma::vec charged_curvature(const Network& network, Penalty penalty,
                            const std::vector<double>& lambdas) {
  Network curvature = penalty_curvature(penalty, network);
  for (Layer& layer : curvature.hidden) {
    layer.weights.each_col() %=
        arma::repelem(arma::vec(lambdas), layer.weights.n_rows / lambdas.size(), 1);
  }
  return flat_weights(curvature);
}

// A fixed intercept is fixed on the uncentred design, so that is where to linearise around it.
DegreesOfFreedom uncentred_df(const Fold& fold, Rows rows, Network network,
                              const arma::vec& curvature, const std::vector<Edge>& excluded,
                              const RowCounter& counter) {
  arma::vec shift = arma::join_cols(fold.scaling.centers / fold.scaling.scales, arma::zeros(1));
  shift.elem(arma::find_nonfinite(shift)).zeros();
  network.hidden[0].weights.tail_cols(1) -= network.hidden[0].weights * shift;
  rows.design.each_row() += shift.t();
  return degrees_of_freedom(fold.responses, network, rows, curvature, excluded, counter);
}

// The SSE of all responses in the user's units, if they are all continuous.
std::optional<double> total_sse(const Fold& fold, const Rows& rows, const Network& network) {
  std::vector<Response> squares = fold.responses;
  for (Response& response : squares) {
    if (response.type == Type::categorical) return {};
    response.robust = false;
  }
  const std::vector<Loss> losses = losses_on(squares, network, rows);
  double sse = 0;
  for (std::size_t index = 0; index < losses.size(); ++index) {
    sse +=
        losses[index].sum * fold.output_scaling.scales[index] * fold.output_scaling.scales[index];
  }
  return sse;
}

}  // namespace

ModelCriteria criteria_of(const Fold& fold, const Network& network, Penalty penalty,
                          const std::vector<double>& lambdas, const std::vector<Edge>& excluded,
                          const Network& user_network, const Counter& counter) {
  const WholeRows whole = whole_rows(fold.training);
  const Rows& rows = *whole;
  const RowCounter count = [&](arma::uword done, arma::uword total) {
    if (counter) counter("linearised rows for the criteria", done, total);
  };
  const arma::vec curvature = charged_curvature(network, penalty, lambdas);
  const bool fixed_intercept = std::ranges::any_of(
      excluded, [](const Edge& edge) { return edge.layer == 1 && edge.from == 1; });
  ModelCriteria result;
  result.df = fixed_intercept
                  ? uncentred_df(fold, rows, network, curvature, excluded, count)
                  : degrees_of_freedom(fold.responses, network, rows, curvature, excluded, count);
  result.n = arma::accu(rows.frequencies);
  result.nll =
      user_likelihood(fold, losses_on(fold.responses, network, rows), fold.training.unit_shift);
  const double n = result.n;
  result.gic_weight =
      std::max(2.0, std::log(std::log(n)) * std::log(static_cast<double>(result.df.parameters)));
  const std::optional<double> sse = total_sse(fold, rows, network);
  if (sse) result.coarse = coarse_criteria(*sse, n, coarse_parameters(user_network, excluded));
  if (!sse || fold.responses.size() > 1 || fold.responses[0].robust) {
    result.criteria = deviance_criteria(result.nll, n, result.df.trace, result.gic_weight);
    return result;
  }
  result.sse = sse;
  // The trace is a sum of squares: where it should equal n, it may fall short by its rounding.
  if (n - result.df.trace > 1e-6) result.variance = residual_variance(*sse, n, result.df.trace);
  if (result.variance) {
    result.criteria =
        information_criteria(*sse, n, result.df.trace, *result.variance, result.gic_weight);
  }
  return result;
}

}  // namespace neuralspec
