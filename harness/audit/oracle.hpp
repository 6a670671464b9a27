// The suite's oracle (docs/oracle.md), and how an audit runs it and the other Python program.
#pragma once

#include "neuralspec/harness/audit/findings.hpp"
#include "neuralspec/harness/transport/implementation.hpp"

namespace neuralspec {

inline constexpr const char* kOracleFolder = "golden/oracle";

bool has_oracle(const Suite& suite);

// The JSON that the program in that folder of the suite prints. Throws std::runtime_error, saying
// why, if it prints none.
Json python_report(const Suite& suite, const std::string& python, const char* folder,
                   const std::string& arguments);

// The goldens that are not what the oracle gives. Replaying the catalogued mistakes takes most of
// the time, and `results_only` leaves that out. Throws std::runtime_error if the oracle cannot run.
Findings stale_goldens(const Suite& suite, const std::string& python, bool results_only);

// The oracle as an implementation, if it starts.
std::optional<Implementation> oracle_server(const Suite& suite, const std::string& python);

}  // namespace neuralspec
