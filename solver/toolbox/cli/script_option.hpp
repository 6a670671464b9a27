// `fit --script`: options from a launch script of JMP's Neural platform.
#pragma once

#include "neuralspec/report/invocation.hpp"
#include "table_options.hpp"

namespace neuralspec {

// Call it after every other option has been added. The script's settings then pass through those
// options, before any is found to be lacking, and so are checked as if they had been typed.
// `invocation` records them.
void add_script_option(CLI::App& command, std::string& path, TableOptions& table,
                       Invocation& invocation);

}  // namespace neuralspec
