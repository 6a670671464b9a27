// The penalty search of the monograph's section 3, over all folds, and its tours.
#pragma once

#include "neuralspec/fit/tour.hpp"

namespace neuralspec {

// FIT-SEARCH: a run at lambda = 0 from `start`, and then a line search on lambda.
void search_penalty(Tour& tour, const Position& start);

struct StageResult {
  Stage stage;
  std::vector<arma::vec> weights;  // each fold's free weights, at the chosen tour and penalty
};

// FIT-TOURS: one stage of a fit; without boosting, all of it. Each tour is a search of its own.
StageResult search_stage(const std::vector<Fold>& folds, const std::vector<Parameters>& parameters,
                         const FitOptions& options, std::size_t stage, const Evaluator& evaluator);

}  // namespace neuralspec
