// Rows that have the same cells.
#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// The columns of these tables, in order.
std::vector<const Column*> columns_in(std::initializer_list<const Table*> tables);

// Rows are of one kind if they agree in some columns. Missing cells agree with each other.
struct RowKinds {
  arma::uvec of_row;  // numbered from 0, in the order in which they first occur
  arma::vec sizes;    // how many rows each kind has
};

// `of_row` has an entry for each of `rows`.
RowKinds kinds_of_rows(const std::vector<const Column*>& columns, const arma::uvec& rows);

// For Data::together: a column in which rows share a value if their measurements agree.
Column column_of_copies(const Data& data);

inline constexpr const char* kCopies = "copies";  // its name

// How many rows of `set` are copies or replicates of training rows. It is 0 if they are only a
// handful, or if the columns have so few values that different individuals would give equal rows.
arma::uword copies_of_training_rows(const Data& data, const RowSets& sets, Set set);

}  // namespace neuralspec
