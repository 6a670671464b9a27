// A whole fit: the stages of boosting, and the choice of a fold (FIT-BOOST, FIT-KFOLD).
#pragma once

#include "model.hpp"

namespace independent {

// Returns the kept fold, which holds the model and the set of each row.
Fold fit(const Request& request);

}  // namespace independent
