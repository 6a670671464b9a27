// Centring and scaling: spec/01-design.md.
#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

struct Moments {
  double center = 0;  // the mean
  double scale = 0;   // the standard deviation, with divisor n
};

// DESIGN-SCALING, DESIGN-CONSTANT: the moments of one or more values with positive frequencies.
// The scale is exactly 0 when the values are all equal.
Moments moments(const arma::vec& values, const arma::vec& frequencies);

// The least value with at least this share of the frequency at or below it.
double weighted_quantile(const arma::vec& values, const arma::vec& frequencies, double share);

// A value m that minimises the sum of w |y - m|.
double median(const arma::vec& values, const arma::vec& frequencies);

// One entry for each design element but the intercept.
struct Scaling {
  arma::vec centers;
  arma::vec scales;
};

// DESIGN-SCALING: the moments of each column of a design, over its rows of positive frequency.
Scaling scaling_of(const arma::mat& design, const arma::vec& frequencies);

// DESIGN-SCALING: x becomes (x - center) / scale, or 0 in a constant column.
arma::mat scaled_design(arma::mat design, const Scaling& scaling);

// DESIGN-UNSCALE: the weights on the plain design of nodes whose weights are on the scaled one.
arma::mat unscaled_weights(const arma::mat& weights, const Scaling& scaling);

// The inverse: weights on the scaled design that give the same nodes on the rows it was learnt
// from.
arma::mat scaled_weights(const arma::mat& weights, const Scaling& scaling);

}  // namespace neuralspec
