// The arguments of fit.network and fit.legacy: spec/09-fitting.md.
#pragma once

#include "neuralspec/fit/options.hpp"
#include "neuralspec/protocol/json/json.hpp"

namespace neuralspec {

Data read_fit_data(const Field& args);
FitOptions read_fit_options(const Field& args);

// The responses that the request marks robust.
std::vector<std::string> read_robust_names(const Field& args);

}  // namespace neuralspec
