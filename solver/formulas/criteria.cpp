#include "neuralspec/formulas/criteria.hpp"

#include <algorithm>
#include <cmath>

#include "neuralspec/formulas/lapack.hpp"
#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/predict.hpp"
#include "neuralspec/formulas/probability.hpp"

namespace neuralspec {
namespace {

constexpr double kRankThreshold = 1e-7;
constexpr arma::uword kRowsAtOnce = 256;

// The derivative by each weight of a layer, in flat order, from that by each of its sums.
arma::mat by_weight(const arma::mat& by_sum, const arma::mat& read) {
  const arma::mat intercept_first =
      arma::join_rows(read.tail_cols(1), read.head_cols(read.n_cols - 1));
  arma::mat slopes(read.n_rows, by_sum.n_cols * read.n_cols, arma::fill::none);
  for (arma::uword node = 0; node < by_sum.n_cols; ++node) {
    slopes.submat(0, node * read.n_cols, arma::size(read)) =
        intercept_first.each_col() % by_sum.col(node);
  }
  return slopes;
}

// backward(), with a row for each design row in place of their sum.
arma::mat row_gradients(const Network& network, const arma::mat& design, const arma::mat& slopes) {
  const Pass pass = forward(network, design);
  arma::mat gradients = by_weight(slopes, with_ones(pass.nodes.back()));
  arma::mat by_read = slopes * network.output;
  for (std::size_t index = network.hidden.size(); index-- > 0;) {
    const Layer& layer = network.hidden[index];
    const arma::mat read = index == 0 ? design : with_ones(pass.nodes[index - 1]);
    arma::mat by_sum = read * layer.weights.t();
    for (arma::uword node = 0; node < by_sum.n_cols; ++node) {
      by_sum.col(node) =
          by_read.col(node) % activation_slopes(layer.activations[node], by_sum.col(node));
    }
    gradients = arma::join_rows(by_weight(by_sum, read), gradients);
    by_read = by_sum * layer.weights;
  }
  return gradients;
}

// A contrast is a combination of some outputs, from the first on, with `slopes` for each data row.
using ContrastVisitor = std::function<void(arma::uword first, arma::mat slopes)>;

// DF-RANK: a categorical response adds to A'A the variance, over its levels, of the gradient of
// their log odds. Split the levels into halves of probability a and b. That variance is the
// variance within each half, plus (difference of the halves' means)^2 / (1/a + 1/b). So the k - 1
// contrasts between halves have the A'A of the spec's k rows, and most involve only a few levels.
void visit_halves(const arma::mat& probabilities, arma::uword first, const ContrastVisitor& visit) {
  if (probabilities.n_cols < 2) return;
  const arma::mat left = probabilities.head_cols(probabilities.n_cols / 2);
  const arma::mat right = probabilities.tail_cols(probabilities.n_cols - left.n_cols);
  visit_halves(left, first, visit);
  visit_halves(right, first + left.n_cols, visit);
  arma::mat slopes = arma::join_rows(arma::normalise(left, 1, 1), -arma::normalise(right, 1, 1));
  slopes.each_col() /= arma::sqrt(1 / arma::sum(left, 1) + 1 / arma::sum(right, 1));
  visit(first, std::move(slopes));
}

// sqrt(SSE / n) of each continuous response, or 1 where SSE is 0.
arma::vec residual_sigmas(std::vector<Response> responses, const Network& network,
                          const Rows& rows) {
  for (Response& response : responses) response.robust = false;
  const std::vector<Loss> losses = losses_on(responses, network, rows);
  arma::vec sigmas(losses.size());
  for (std::size_t index = 0; index < losses.size(); ++index) {
    sigmas[index] = losses[index].sum > 0 ? std::sqrt(losses[index].sum / losses[index].n) : 1;
  }
  return sigmas;
}

// Rank and trace depend on A only through A'A, so a triangle R with R'R = A'A stands in for it.
// Its columns are the `free` weights, backwards from the outputs' to the hidden ones, and a
// contrast comes after those inside it. So each changes only the part for its outputs and the
// hidden weights.
struct Linearised {
  const Network& network;
  const arma::mat& design;
  const arma::uvec& free;
  std::function<void(arma::uword rows)> on_rows;
  arma::mat triangle = arma::zeros(free.n_elem, free.n_elem);

  void add_contrast(const arma::uvec& rows, arma::uword first, const arma::mat& slopes) {
    const Network part{network.hidden, network.output.rows(first, first + slopes.n_cols - 1)};
    const arma::uword hidden = flat_weights(part).n_elem - part.output.n_elem;
    const arma::uword skipped = first * part.output.n_cols;
    const arma::uword start = hidden + skipped;
    const arma::uvec own =
        arma::find(free < hidden || (free >= start && free < start + part.output.n_elem));
    const arma::uvec in_part = free(own) - skipped * (free(own) >= start);
    arma::mat changed = triangle(own, own);
    for (arma::uword row = 0; row < rows.n_elem; row += kRowsAtOnce) {
      const arma::span some(row, std::min(row + kRowsAtOnce, rows.n_elem) - 1);
      const arma::uvec numbers = rows(some);
      add_rows(changed, row_gradients(part, design.rows(numbers), slopes.rows(some)).cols(in_part));
      on_rows(numbers.n_elem);
    }
    triangle(own, own) = changed;
  }
};

// DF-RANK: the triangle of the linearised model.
arma::mat linearised(const std::vector<Response>& responses, const Network& network,
                     const Rows& rows, const arma::uvec& free, const RowCounter& counter) {
  const arma::vec sigmas = residual_sigmas(responses, network, rows);
  const arma::mat outputs = forward(network, rows.design).outputs;
  arma::uword done = 0;
  Linearised linear{network, rows.design, free, [&](arma::uword more) {
                      if (counter) counter(done += more, outputs.n_elem);
                    }};
  for (std::size_t index = 0; index < responses.size(); ++index) {
    const arma::span own = output_span(responses, index);
    const arma::uvec counted = counted_rows(rows.actual.col(index), rows.frequencies);
    if (counted.empty()) continue;
    const arma::vec roots = arma::sqrt(rows.frequencies(counted));
    if (responses[index].type == Type::continuous) {
      linear.add_contrast(counted, own.a, roots / sigmas[index]);
      continue;
    }
    const arma::mat probabilities = probabilities_of(outputs.cols(own).eval().rows(counted));
    visit_halves(probabilities, own.a, [&](arma::uword first, arma::mat slopes) {
      if (first + slopes.n_cols > own.b + 1) slopes.shed_col(slopes.n_cols - 1);  // the reference
      slopes.each_col() %= roots;
      linear.add_contrast(counted, first, slopes);
    });
  }
  return std::move(linear.triangle);
}

Criteria charged(double misfit, double n, double charge, double weight) {
  require(n >= 1 && charge >= 0 && weight >= 0, Fault::invalid_argument,
          "criteria need n of at least 1, and no negative df, variance or weight");
  return {misfit + 2 * charge, misfit + std::log(n) * charge, misfit + weight * charge};
}

}  // namespace

DegreesOfFreedom degrees_of_freedom(const std::vector<Response>& responses, const Network& network,
                                    const Rows& rows, const arma::vec& curvature,
                                    const std::vector<Edge>& exclude, const RowCounter& counter) {
  const arma::uvec free = arma::reverse(
      arma::find_nonfinite(flat_weights(fixed_weights(network, {exclude, std::nullopt}))));
  if (free.empty()) return {};
  arma::mat triangle = linearised(responses, network, rows, free, counter);
  const arma::vec roots = arma::sqrt(arma::clamp(curvature.elem(free), 0, kInfinity));
  arma::vec singular;
  require(triangle.is_finite() && roots.is_finite() && arma::svd(singular, triangle),
          Fault::invalid_argument, "the linearised model is not finite");
  const arma::uword rank = arma::accu(singular > kRankThreshold * singular.max());
  const arma::uvec penalised = arma::find(roots > 0);
  if (rank == 0 || penalised.empty()) return {free.n_elem, rank, static_cast<double>(rank)};

  // Stack A on B, the rows of sqrt(lambda D) that are not 0. The squares of each left singular
  // vector sum to 1, and those in the rows of B sum, over all vectors, to the squares of B R^+.
  arma::mat penalty_columns = arma::zeros(free.n_elem, penalised.n_elem);
  penalty_columns.rows(penalised) = arma::diagmat(roots(penalised));
  add_rows(triangle, penalty_columns.t());
  arma::inplace_trans(triangle);
  const PseudoSolution in_penalty =
      pseudo_solve(std::move(triangle), std::move(penalty_columns), kRankThreshold);
  const double trace =
      static_cast<double>(in_penalty.rank) - arma::accu(arma::square(in_penalty.solution));
  return {free.n_elem, rank, std::max(trace, 0.0)};
}

std::optional<double> residual_variance(double sse, double n, double df) {
  if (n <= df) return {};
  return sse / (n - df);
}

Criteria information_criteria(double sse, double n, double df, double variance, double weight) {
  require(sse >= 0 && df >= 0 && variance >= 0, Fault::invalid_argument,
          "SSE, df and the variance must be at least 0");
  return charged(sse, n, df * variance, weight);
}

Criteria deviance_criteria(double nll, double n, double df, double weight) {
  return charged(2 * nll, n, df, weight);
}

arma::uword coarse_parameters(const Network& network, const std::vector<Edge>& exclude) {
  const arma::vec weights = flat_weights(network);
  return weights.n_elem - arma::accu(weights.elem(flat_positions(network, exclude)) == 0);
}

Criteria coarse_criteria(double sse, double n, arma::uword parameters) {
  return charged(sse, n, static_cast<double>(parameters), 0);
}

}  // namespace neuralspec
