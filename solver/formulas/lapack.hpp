// Two routines of LAPACK that Armadillo does not offer. Both work in the memory that they are
// given.
#pragma once

#include <armadillo>

namespace neuralspec {

// R becomes the triangle of the QR decomposition of R stacked on `rows`, so R'R gains rows'rows.
void add_rows(arma::mat& triangle, arma::mat rows);

struct PseudoSolution {
  arma::mat solution;
  arma::uword rank = 0;
};

// square^+ right, where singular values up to `threshold` times the largest count as 0. Both
// matrices are finite, and neither is empty.
PseudoSolution pseudo_solve(arma::mat square, arma::mat right, double threshold);

}  // namespace neuralspec
