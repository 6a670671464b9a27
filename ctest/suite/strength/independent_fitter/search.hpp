// Early stopping inside a penalty search, with tours (FIT-SEARCH, FIT-TOURS).
#pragma once

#include "model.hpp"

namespace independent {

// Fits one more network to each fold, on top of its offsets. All folds share the chosen penalty.
std::vector<Stage> fit_stage(const Request& request, const std::vector<Fold>& folds,
                             Random& random);

}  // namespace independent
