// A row of sums, told by its arithmetic alone.
#pragma once

#include <optional>
#include <vector>

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// A row that adds up other rows: all of them, or those above it or below it. A spreadsheet skips an
// empty cell but adds up a code such as -999, so the missing cells are tried as 0 and as each of
// `missing_codes`.
std::optional<arma::uword> find_row_of_sums(const Table& table,
                                            const std::vector<double>& missing_codes);

}  // namespace neuralspec
