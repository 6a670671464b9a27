// Decides which rows train, validate and test (FIT-ROWS, FIT-HOLDBACK, FIT-KFOLD).
#pragma once

#include "numbers.hpp"
#include "values.hpp"

namespace independent {

// The set of each row of the table.
using Split = std::vector<Set>;

// Returns one split for each fold, or a single split without K-fold.
std::vector<Split> make_splits(const Request& request, Random& random);

Indices rows_in(const Split& split, Set set);

// Returns the training and validation rows together.
Indices fitted_rows(const Split& split);

}  // namespace independent
