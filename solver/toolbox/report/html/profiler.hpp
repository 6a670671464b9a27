#pragma once

#include "neuralspec/report/analysis/marginal.hpp"

namespace neuralspec::html {

// The first `responses` responses against each of the `profiled` inputs, drawn at the typical
// cells. The section holds the model and a script, which puts live curves in the place of those.
std::string profiler_section(const Report& report, std::size_t responses,
                             const std::vector<Marginal>& marginals, const arma::uvec& profiled);

}  // namespace neuralspec::html
