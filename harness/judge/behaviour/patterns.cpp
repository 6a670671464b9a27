// What the experiments measure in predictions.
#include "neuralspec/formulas/network.hpp"
#include "neuralspec/harness/judge/behaviour/experiment_run.hpp"

namespace neuralspec::behaviour {

double r2_against(const arma::vec& truth, const arma::vec& predicted) {
  return 1 - arma::mean(arma::square(truth - predicted)) / arma::var(truth, 1);
}

double share_of(const arma::vec& pattern, const arma::vec& predicted) {
  return arma::as_scalar(arma::cov(pattern, predicted)) / arma::var(pattern);
}

arma::vec linear_fit(const arma::mat& x, const arma::vec& values) {
  const arma::mat design = with_ones(x);
  return design * arma::solve(design.t() * design, design.t() * values);
}

double bend_of(const arma::mat& x, const arma::vec& predicted) {
  return arma::stddev(predicted - linear_fit(x, predicted));
}

// tanh(t + h) is a ratio of linear functions of tanh t, with the same coefficients at every t. So
// a value f and a later one g obey one equation, p f g + q f + r g + s = 0.
double distance_from_one_tanh(const arma::vec& values) {
  constexpr double kFlat = 0.05;  // with a smaller range, rounding could pass for a shape
  if (arma::range(values) < kFlat) return 0;
  const arma::vec scaled = (values - arma::mean(values)) / arma::range(values);
  const arma::uword count = values.n_elem - values.n_elem / 5;
  const arma::vec early = scaled.head(count);
  const arma::vec late = scaled.tail(count);
  return arma::svd(with_ones(arma::join_rows(early % late, early, late))).min() /
         std::sqrt(static_cast<double>(count));
}

double distance_from_line(const arma::mat& points) {
  const arma::mat centred = points.each_row() - arma::mean(points);
  return arma::svd(centred).min() / std::sqrt(static_cast<double>(points.n_rows));
}

double turn_of(const arma::vec& values) {
  return arma::accu(arma::abs(arma::diff(values))) - arma::range(values);
}

double gap_between(const arma::mat& first, const arma::mat& second) {
  return arma::abs(first - second).max();
}

arma::vec bump_and_slope(const arma::mat& x) {
  return 1.5 * arma::tanh(2 * x.col(0) + 1.5) - 1.1 * arma::tanh(2 * x.col(0) - 1.5) +
         0.4 * arma::tanh(0.8 * x.col(1));
}

arma::vec hidden_pattern(const arma::mat& x) {
  return x.tail_cols(8) * arma::vec{1, -1, 1, 1, -1, 1, -1, -1} * std::sqrt(3.0 / 32);
}

arma::mat mirrored_inputs(ExperimentRun& run) {
  arma::mat x = arma::repmat(run.inputs(180, 9), 2, 1);
  x.submat(180, 1, 359, 8) *= -1;
  return x;
}

}  // namespace neuralspec::behaviour
