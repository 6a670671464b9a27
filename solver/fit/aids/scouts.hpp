// A network of small weights is nearly linear, so it sees no slope towards a wave, a ring or any
// other pattern with no linear part, and the penalty flattens it. A scout starts from steep nodes
// instead, and descends for a while under a light penalty.
#pragma once

#include "neuralspec/fit/plain_fit.hpp"

namespace neuralspec {

inline constexpr double kClearLead = 3;  // in validation likelihood; a smaller one may be luck

// Where a tour's scout of this number starts: steep nodes that take the design elements `along` in
// turn, or that point anywhere if there are none.
Position steep_start(const Tour& tour, std::size_t scout, const arma::uvec& along);

// Whether it is better on the training rows, and by more than luck on the validation rows.
bool clearly_leads(const Outcome& outcome, const Outcome& other, const Fitting& fitting);

// FIT-QUALITY: sends out scouts and traces them. Gives the best, if it clearly leads the best of
// the trials.
std::optional<Outcome> better_start(const Trials& trials, std::vector<Trial>& traced);

}  // namespace neuralspec
