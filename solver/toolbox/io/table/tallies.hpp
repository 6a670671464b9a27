// What the rest of a table says about whether it is a tally: docs/fitting.md.
#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// A tally has few columns, and each one that is read costs memory.
inline constexpr std::size_t kMostUnusedColumns = 8;

// Whether the frequencies are plainly counts once the columns that the fit leaves out are seen too.
// The data are left as they were.
bool is_tally_with(Data& data, std::vector<Column> unused);

// Throws Error if an input is named as a count is, and the other columns would be its tally.
void check_no_input_counts(Data& data, const std::string& source);

}  // namespace neuralspec
