// A whole fit: the stages of boosting, and the choice of a fold (FIT-BOOST, FIT-KFOLD).

#ifndef INDEPENDENT_FITTER_FIT_H_
#define INDEPENDENT_FITTER_FIT_H_

#include "model.h"

namespace independent {

// Returns the kept fold, which holds the model and the set of each row.
Fold fit(const Request& request);

}  // namespace independent

#endif  // INDEPENDENT_FITTER_FIT_H_
