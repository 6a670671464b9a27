#include "neuralspec/fit/aids/spectrum.hpp"

#include <algorithm>
#include <cmath>

namespace neuralspec {

Spectrum spectrum_along(const Fold& fold, const arma::vec& gradient) {
  constexpr arma::uword kMostDirections = 100;
  const ScaledRows& rows = fold.training;
  const arma::vec shares = rows.frequencies / fold.frequency;
  const arma::uword most = std::min(gradient.n_elem - 1, kMostDirections);
  arma::mat basis(gradient.n_elem, most);
  arma::mat root(most, most);  // of C in that basis: C is root' root, and root is bidiagonal
  arma::vec next = gradient;
  arma::vec scores(shares.n_elem);  // of the rows along the last direction, with a variance of 1
  arma::uword count = 0;
  // `unsolved` is the residual of least squares in the span so far, as a share of g.
  for (double unsolved = 1; count < most && unsolved > 1e-12 && next.is_finite();) {
    const double length = arma::norm(next);
    if (length == 0) break;
    basis.col(count) = next / length;
    scores = sums_on(rows, basis.col(count).t()) - length * scores;
    const double spread = std::sqrt(arma::dot(shares, arma::square(scores)));
    root(count, count) = spread;
    if (count > 0) root(count - 1, count) = length;
    const auto known = basis.head_cols(++count);
    if (spread == 0) break;
    scores /= spread;
    next = slopes_by_weight(rows, scores % shares).t();
    next.back() = 0;  // the intercept's
    for (int pass = 0; pass < 2; ++pass) next -= known * (known.t() * next);
    unsolved *= arma::norm(next) / spread;
  }
  Spectrum spectrum;
  arma::mat unused;
  arma::svd(unused, spectrum.variances, spectrum.directions, arma::resize(root, count, count));
  spectrum.variances = arma::square(spectrum.variances);
  spectrum.variances(arma::find(spectrum.variances < kLeastVariance)).ones();
  spectrum.directions = basis.head_cols(count) * spectrum.directions;
  return spectrum;
}

arma::mat whitened(const Spectrum& spectrum, double ridge, const arma::mat& weights) {
  const double usual = 1 / std::sqrt(1 + ridge);
  arma::mat along = weights * spectrum.directions;
  along.each_row() %= (1 / arma::sqrt(spectrum.variances + ridge) - usual).t();
  arma::mat result = usual * weights + along * spectrum.directions.t();
  result.tail_cols(1) /= usual;
  return result;
}

}  // namespace neuralspec
