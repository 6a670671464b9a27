// Reading the suite's files. The judge takes part: it checks each fit case, and it gives each
// experiment a twin.
#pragma once

#include "neuralspec/harness/suite/suite.hpp"

namespace neuralspec {

// Throws std::runtime_error, with file and line, for anything that spec/suite.md does not allow.
Suite load_suite(const std::filesystem::path& root);

}  // namespace neuralspec
