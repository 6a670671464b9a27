// Which cases would fail an implementation that makes a catalogued mistake.
#pragma once

#include "neuralspec/harness/suite/suite.hpp"

namespace neuralspec {

// So many cases must catch each mistake.
inline constexpr std::size_t kLeastCatches = 2;

// Their ids, in double precision.
std::vector<std::string> cases_catching(const Suite& suite, const std::string& mistake);

}  // namespace neuralspec
