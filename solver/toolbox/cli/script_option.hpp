// `fit --script`: options from a launch script of JMP's Neural platform.
#pragma once

#include "neuralspec/command/command.hpp"
#include "neuralspec/options/plans.hpp"
#include "neuralspec/report/invocation.hpp"

namespace neuralspec {

// Call it after the options of `fit` have been added. The script is read after them, and before any
// is found to be lacking. `invocation` records its settings.
void add_script_option(CLI::App& command, std::string& path, FitArguments& fit,
                       Invocation& invocation);

}  // namespace neuralspec
