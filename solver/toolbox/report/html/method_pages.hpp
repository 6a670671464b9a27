// The pages of `neuralref tune` and `neuralref legacy`: all the candidates, then the chosen model.
#pragma once

#include "neuralspec/fit/legacy_fit.hpp"
#include "neuralspec/fit/tune.hpp"
#include "neuralspec/report/report.hpp"

namespace neuralspec {

// In both, `report` is on the chosen model.
std::string tuning_page(const Report& report, const Tuning& tuning, const TuneOptions& options);
std::string legacy_page(const Report& report, const LegacySequence& sequence,
                        const LegacyOptions& options, bool with_estimates);

}  // namespace neuralspec
