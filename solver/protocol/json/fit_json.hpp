// Measures and traces as the protocol writes them.
#pragma once

#include "neuralspec/fit/trace.hpp"
#include "neuralspec/formulas/measures.hpp"
#include "neuralspec/protocol/json/json.hpp"

namespace neuralspec {

// The result of measures.continuous or measures.categorical.
Json measures_json(const Measures& measures);

// MEASURE-SETS: an object with a key for each set that has measures.
Json sets_json(const MeasuresBySet& measures);

// The trace of spec/09-fitting.md.
Json trace_json(const Trace& trace);

}  // namespace neuralspec
