// The promise that every weight matters in some row.
#pragma once

#include "neuralspec/harness/scorer/row_search.hpp"

namespace neuralspec::scoring {

// Adds a row for each weight that matters little in all of `probes`, where a search finds a better
// one. Each level and each missing cell counts as a weight of each first-layer node, since a scorer
// may keep a constant for it. All of `probes` can be scored.
void cover_weights(const Subject& subject, RowSearch& row_search, std::vector<Probe>& probes);

}  // namespace neuralspec::scoring
