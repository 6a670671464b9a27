// The values that a Johnson fit sees, and Slifker and Shapiro's estimate from them: JOHNSON-FIT.
#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// Distinct values in increasing order, each with its total frequency.
struct ValueCounts {
  arma::vec values;
  arma::vec frequencies;
};

ValueCounts tallied(const arma::vec& values, const arma::vec& frequencies);

// Values that differ by less than 1e-5 of the distance between the 5% and 95% quantiles are ties,
// which only noise has parted. They become one.
ValueCounts with_near_ties_joined(const ValueCounts& sample);

// A heap of ties is a value with over 3 times the median frequency around it. This gives how many
// times over it is, and 1 for any other value.
double crowding(const ValueCounts& sample, arma::uword index);

// The likelihood has no maximum as a transform shrinks to a spike on a heap. So each is cut down to
// that limit, or to 1% of the total if that is more.
ValueCounts without_heaps(const ValueCounts& sample);

// A fit takes some 200 passes over its sample. In a long one, the middle values are so close that
// neighbours can merge into their mean with no effect on the estimates. The tails stay as they are.
ValueCounts condensed(ValueCounts sample);

// The family, location and scale that match four quantiles, at z = -3, -1, 1 and 3 times 0.524
// (J. F. Slifker and S. S. Shapiro, Technometrics 22, 1980). Nothing if two of them are equal, or
// on the border between the families.
std::optional<Johnson> percentile_estimate(const ValueCounts& sample);

}  // namespace neuralspec
