#include "neuralspec/fit/descent/parameters.hpp"

#include <fmt/format.h>

#include <cmath>

#include "neuralspec/fast/memory.hpp"
#include "neuralspec/formulas/network.hpp"

namespace neuralspec {
namespace {

Network checked_shape(const Fold& fold, const FitOptions& options) {
  const arma::uword width = fold.scaling.scales.n_elem + 1;
  const std::size_t weights =
      weight_count(options.hidden, width, fold.output_scaling.scales.n_elem) *
      (options.boosting ? options.boosting->limit : 1);
  const std::size_t limit = most_weights(options);
  if (weights > limit) {
    throw Error(Fault::invalid_argument,
                fmt::format("the network would have {} weights; the limit{} is {}", weights,
                            options.criteria ? " for criteria" : "", limit));
  }
  return zero_network(options.hidden, width, fold.output_scaling.scales.n_elem);
}

// The user's constraints, and zeros for the weights that the groups exclude besides.
Network user_constants(const Fold& fold, const FitOptions& options, std::vector<Edge>& excluded) {
  Network constants = fixed_weights(checked_shape(fold, options), options.constraints);
  excluded = options.constraints.exclude;
  if (options.groups.empty()) return constants;
  for (const Edge& edge : group_exclusions(fold.inputs, options.groups)) {
    double& weight = constants.hidden[0].weights(edge.to - 1, edge.from - 2);
    if (!std::isnan(weight)) continue;
    weight = 0;
    excluded.push_back(edge);
  }
  return constants;
}

// What the fixed weights on constant columns add to each node of hidden[0]. Those columns are 0 on
// the scaled design, so the intercept carries it there.
arma::vec from_constant_columns(const Network& constants, const Scaling& scaling) {
  const arma::uvec columns = arma::find(scaling.scales == 0);
  arma::mat weights = constants.hidden[0].weights.cols(columns);
  weights.replace(kMissing, 0);
  return weights * scaling.centers.elem(columns);
}

}  // namespace

Parameters::Parameters(const Fold& fold, const FitOptions& options)
    : constants_(user_constants(fold, options, excluded_)),
      scaled_(constants_),
      free_(arma::find_nonfinite(flat_weights(constants_))),
      tied_nodes_(arma::find_finite(constants_.hidden[0].weights.tail_cols(1))),
      center_in_scale_(fold.scaling.centers / fold.scaling.scales) {
  require(!free_.empty(), Fault::invalid_argument, "every weight is excluded; none is left to fit");
  center_in_scale_.elem(arma::find(fold.scaling.scales == 0)).zeros();
  arma::mat& first = scaled_.hidden[0].weights;
  for (arma::uword element = 0; element + 1 < first.n_cols; ++element) {
    first.col(element) *= fold.scaling.scales[element];
  }
  first.tail_cols(1) += from_constant_columns(constants_, fold.scaling);
  scaled_.output.tail_cols(1) -= fold.output_scaling.centers;
  scaled_.output.each_col() /= fold.output_scaling.scales;
  scaled_flat_ = flat_weights(scaled_);
}

arma::vec Parameters::starting_weights(Network drawn) const {
  const double reach = std::sqrt(1 + arma::accu(arma::square(center_in_scale_)) /
                                         static_cast<double>(center_in_scale_.n_elem + 1));
  drawn.hidden[0].weights.rows(tied_nodes_) /= reach;
  return free_weights(drawn);
}

arma::vec Parameters::free_weights(const Network& network) const {
  return flat_weights(network).elem(free_);
}

Network Parameters::network(const arma::vec& free) const {
  arma::vec flat = scaled_flat_;
  flat.elem(free_) = free;
  Network network = scaled_;
  set_flat_weights(network, flat);
  arma::mat& first = network.hidden[0].weights;
  for (const arma::uword node : tied_nodes_) {
    first(node, first.n_cols - 1) +=
        arma::dot(first.row(node).head(first.n_cols - 1), center_in_scale_);
  }
  return network;
}

arma::vec Parameters::free_gradient(Network gradient) const {
  arma::mat& first = gradient.hidden[0].weights;
  for (const arma::uword node : tied_nodes_) {
    first.row(node).head(first.n_cols - 1) += first(node, first.n_cols - 1) * center_in_scale_.t();
  }
  return free_weights(gradient);
}

Network Parameters::user_network(const Fold& fold, const arma::vec& free) const {
  Network user = unscaled_network(fold, network(free));
  user.output.tail_cols(1) += fold.output_scaling.centers;
  if (excluded_.empty()) return user;
  user.hidden[0].weights.tail_cols(1) -= from_constant_columns(constants_, fold.scaling);
  arma::vec flat = flat_weights(constants_);
  flat.elem(free_) = flat_weights(user).elem(free_);
  set_flat_weights(user, flat);
  return user;
}

}  // namespace neuralspec
