// The suite's oracle, which is the one part of an audit that needs Python: docs/oracle.md.
#pragma once

#include "neuralspec/harness/audit/findings.hpp"
#include "neuralspec/harness/transport/implementation.hpp"

namespace neuralspec {

inline constexpr const char* kOracleFolder = "golden/oracle";

bool has_oracle(const Suite& suite);

// The goldens that are not what the oracle gives. Replaying the catalogued mistakes takes most of
// the time, and `results_only` leaves that out. Throws std::runtime_error if the oracle cannot run.
Findings stale_goldens(const Suite& suite, const std::string& python, bool results_only);

// The oracle as an implementation, if it starts.
std::optional<Implementation> oracle_server(const Suite& suite, const std::string& python);

}  // namespace neuralspec
