#include "neuralspec/report/document/drawings.hpp"

#include "neuralspec/report/analysis/picking.hpp"

namespace neuralspec::doc {
namespace {

arma::vec finite_ends(const arma::vec& values) {
  const arma::vec finite = values.elem(arma::find_finite(values));
  return finite.empty() ? finite : arma::vec{finite.min(), finite.max()};
}

}  // namespace

Series::Series(std::string name, const arma::vec& all_x, const arma::vec& all_y, Mark drawn_as,
               std::size_t colour_number)
    : label(std::move(name)),
      mark(drawn_as),
      colour(colour_number),
      x_ends(finite_ends(all_x)),
      y_ends(finite_ends(all_y)) {
  const arma::uvec finite = arma::find_finite(all_x + all_y);
  if (finite.empty()) return;
  points = finite.n_elem;
  // A curve must reach its last point.
  const arma::uvec kept =
      arma::join_cols(thinned(finite.head(points - 1), kMostPoints - 1), finite.tail(1));
  x = all_x.elem(kept);
  y = all_y.elem(kept);
}

}  // namespace neuralspec::doc
