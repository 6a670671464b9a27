// Mistakes in a fit, named from the pattern of checks that it broke: golden/fit-mistakes.yaml.
#pragma once

#include "neuralspec/harness/certify/diagnose/diagnose.hpp"

namespace neuralspec {

// In the catalogue's order. A mistake is named if all its signs were seen and none that speaks
// against it, unless one that is already named accounts for the first of its signs.
std::vector<RootCause> fit_causes(const Suite& suite, const CheckRun& run);

// Whether the mistake could account for the failure of this fit case.
bool follows_from(const Mistake& mistake, const CaseOutcome& outcome);

}  // namespace neuralspec
