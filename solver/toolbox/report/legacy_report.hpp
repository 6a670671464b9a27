#pragma once

#include "neuralspec/fit/legacy_fit.hpp"
#include "neuralspec/report/document/text.hpp"
#include "neuralspec/report/report.hpp"

namespace neuralspec {

// The report on the chosen fit. Each r² is against the training rows' null model (LEGACY-NULL).
Report report_of_legacy(const Data& data, const LegacySequence& sequence);

inline constexpr const char* kLegacyNullSentence =
    "Each RSquare is against the training rows' mean and variance, or their shares of the levels.\n"
    "On other rows it can be far above the usual RSquare, which `evaluate` gives.";

// The table of all the fits, with its headers.
TextRows sequence_rows(const LegacySequence& sequence);

// That table, then that report.
std::string legacy_text(const Report& report, const LegacySequence& sequence, bool with_estimates);

// The JSON report, with the fits under "sequence".
std::string legacy_json(const Report& report, const LegacySequence& sequence, bool with_estimates);

}  // namespace neuralspec
