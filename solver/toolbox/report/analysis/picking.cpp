#include "neuralspec/report/analysis/picking.hpp"

#include <algorithm>
#include <random>

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

arma::uvec thinned(const arma::uvec& rows, arma::uword most) {
  if (rows.n_elem <= most) return rows;
  return rows.elem(row_range(0, most) * rows.n_elem / most);
}

arma::uvec cloud_rows(const arma::uvec& rows, arma::uword most) {
  if (rows.n_elem <= most) return rows;
  std::minstd_rand random;
  arma::uvec drawn(most);
  for (arma::uword stretch = 0; stretch < most; ++stretch) {
    const arma::uword first = stretch * rows.n_elem / most;
    drawn[stretch] = rows[first + random() % ((stretch + 1) * rows.n_elem / most - first)];
  }
  return drawn;
}

arma::uvec largest_in_order(const arma::vec& values, arma::uword most) {
  const arma::uvec order =
      arma::stable_sort_index(arma::vec(values).replace(kMissing, 0), "descend");
  return arma::sort(order.head(std::min(most, order.n_elem)));
}

}  // namespace neuralspec
