// A row of sums, told by its arithmetic alone.
#pragma once

#include <optional>

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// The first row that adds up other rows: all of them, or those above it or below it.
// A missing cell counts as `missing`, since a spreadsheet adds up a code such as -999.
std::optional<arma::uword> find_row_of_sums(const Table& table, double missing);

}  // namespace neuralspec
