// A model's predictions as one input varies and the others are held at their typical cells.
#pragma once

#include "neuralspec/report/analysis/marginal.hpp"

namespace neuralspec {

inline constexpr arma::uword kMostProfileLevels = 12;

struct Profile {
  // Numbers from the lowest to the highest: evenly spaced ones, and the deciles. Or levels, as a
  // Marginal has them: of too many, the commonest and those that move a prediction furthest.
  arma::vec cells;
  std::vector<arma::mat> predictions;  // of each response
};

Profile profile_of(const Model& model, const std::vector<Marginal>& marginals, std::size_t input);

// For each response, one row: its prediction with every input at its typical cell.
std::vector<arma::mat> typical_predictions(const Model& model,
                                           const std::vector<Marginal>& marginals);

}  // namespace neuralspec
