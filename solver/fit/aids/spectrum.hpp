// The directions in which a fold's design varies, by which the linear model whitens its weights.
#pragma once

#include "neuralspec/fit/prepare/fold.hpp"

namespace neuralspec {

// A variance below this, beside the scaled inputs' 1, is rounding error.
inline constexpr double kLeastVariance = 1e-24;

// Some principal directions of the design, one in each column, and its variance along each. In all
// other directions the variance is taken to be 1, as it is on average.
struct Spectrum {
  arma::mat directions;
  arma::vec variances;
};

// Golub and Kahan's method, which never forms the covariance matrix C, and so keeps the digits of
// its smallest variances. It spans g, Cg, CCg and so on, until the least squares weights for the
// gradient g lie in that span. So it finds the directions that matter, at two passes for each.
Spectrum spectrum_along(const Fold& fold, const arma::vec& gradient);

// Each row of `weights` times (C + ridge)^(-1/2). The intercept has no penalty, and stays.
arma::mat whitened(const Spectrum& spectrum, double ridge, const arma::mat& weights);

}  // namespace neuralspec
