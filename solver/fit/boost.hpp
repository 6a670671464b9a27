#pragma once

#include "neuralspec/fit/search.hpp"

namespace neuralspec {

// Each fold's stages, on its scaled design and standardised responses.
struct BoostedFold {
  arma::vec start;
  std::vector<Network> stages;  // every one fitted, kept or not
};

// FIT-BOOST: fits stage after stage, all folds together, and records them in `trace`. The folds
// carry offsets meanwhile, and are left without.
std::vector<BoostedFold> boost_folds(std::vector<Fold>& folds,
                                     const std::vector<Parameters>& parameters,
                                     const FitOptions& options, const Evaluator& evaluator,
                                     Trace& trace);

}  // namespace neuralspec
