// A row of sums, told by its arithmetic alone.
#pragma once

#include <optional>

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// The first row that adds up other rows: all of them, or those above it or below it.
std::optional<arma::uword> find_row_of_sums(const Table& table);

}  // namespace neuralspec
