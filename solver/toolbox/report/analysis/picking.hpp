// Ways to pick a few of many. Each keeps them in their order.
#pragma once

#include <armadillo>

namespace neuralspec {

// At most `most` of the rows: the first of each of so many equal stretches.
arma::uvec thinned(const arma::uvec& rows, arma::uword most);

// The same, but each is drawn from its stretch, alike on every run. Taking every k-th would show
// only one of two kinds of row that alternate.
arma::uvec cloud_rows(const arma::uvec& rows, arma::uword most);

// The positions of the `most` largest values.
arma::uvec largest_in_order(const arma::vec& values, arma::uword most);

}  // namespace neuralspec
