// How each input is spread over a report's rows, whatever their order. A row of frequency 2 counts
// exactly as two rows do.
#pragma once

#include "neuralspec/report/report.hpp"

namespace neuralspec {

struct Marginal {
  // The distinct cells in rising order, a missing one last. A categorical cell is an index into the
  // input's levels. Of many thousand numbers one stands for its neighbours, except near the ends.
  arma::vec cells;
  arma::vec shares;  // of the frequencies
  // Other shares, which favour what is rare: equal ones for levels, and for numbers the reciprocal
  // of the rank from the nearer end.
  arma::vec emphasis;
  arma::vec deciles;          // from the lowest number to the highest; empty if there is none
  double typical = kMissing;  // the median, or the commonest level
};

// The rows that have a set and a score.
arma::uvec scored_rows(const Report& report);

// Of each input, over those rows. Throws no_data if there are none, or there is no network.
std::vector<Marginal> marginals_of(const Report& report);

// A column of such cells, as the model reads it.
Column column_for(const Input& input, arma::vec cells);

}  // namespace neuralspec
