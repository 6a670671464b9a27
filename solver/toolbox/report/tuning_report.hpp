#pragma once

#include "neuralspec/fit/tune.hpp"
#include "neuralspec/report/document/text.hpp"

namespace neuralspec {

// What the risk is, and the table of the candidates with its headers.
std::string risk_sentence(const Tuning& tuning, RiskEstimate estimate);
TextRows ranking_rows(const Tuning& tuning);

// The ranked table of candidates, with the spread of each one's risk over its starts.
std::string tuning_text(const Tuning& tuning, const TuneOptions& options);
std::string tuning_json(const Tuning& tuning, const TuneOptions& options);

}  // namespace neuralspec
