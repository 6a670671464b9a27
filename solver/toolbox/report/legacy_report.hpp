#pragma once

#include "neuralspec/fit/legacy_fit.hpp"
#include "neuralspec/report/document/document.hpp"
#include "neuralspec/report/report.hpp"

namespace neuralspec {

// The report on the chosen fit. Each r² is against the training rows' null model (LEGACY-NULL).
Report report_of_legacy(const Data& data, const LegacySequence& sequence);

// The table of all the fits, then that report.
doc::Document legacy_document(const Report& report, const LegacySequence& sequence,
                              const LegacyOptions& options, bool with_estimates);

// The JSON report, with the fits under "sequence".
std::string legacy_json(const Report& report, const LegacySequence& sequence, bool with_estimates);

}  // namespace neuralspec
