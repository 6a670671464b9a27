// A whole fit as the front ends make it: timed, and with its cross-validated figure.
#pragma once

#include "neuralspec/fit/cross_validation.hpp"

namespace neuralspec {

struct FitRecord {
  Fit fit;
  FitOptions options;
  double seconds = 0;
  std::vector<std::string> group_names;  // of options.groups
  std::optional<CrossValidation> cross_validation;
};

// Fits, and cross-validates in `outer_folds` or as the default is. `options` are the record's, with
// any hooks for progress. Gives notes for the user.
Notes complete_fit(const Data& data, const FitOptions& options, std::optional<long> outer_folds,
                   FitRecord& record);

}  // namespace neuralspec
