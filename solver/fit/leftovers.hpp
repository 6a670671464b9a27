// Signs that a tour's chosen trial has missed something, by which starts.cpp directs its scouts.
#pragma once

#include "neuralspec/fit/tour.hpp"

namespace neuralspec {

// A column for each response, on the first fold. A loss's slopes serve for any kind of response.
arma::mat training_residuals(const Tour& tour);

// The design elements along which the residuals still wave.
arma::uvec inputs_with_waves(const arma::mat& design, const arma::mat& residuals);

// Whether training rows that lie next to each other have like residuals, as under a pattern that
// runs along no single input. With more than 8 design elements no rows are near, and this is false.
bool neighbours_agree(const arma::mat& design, const arma::mat& residuals);

// Whether some response keeps 80% of its null loss on the validation rows.
bool found_little(const Tour& tour);

}  // namespace neuralspec
