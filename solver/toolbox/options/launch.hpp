// A script that launches JMP's Neural platform, as options of `neuralref fit`: docs/jmp-models.md.
#pragma once

#include <string>
#include <vector>

#include "neuralspec/formulas/message.hpp"

namespace neuralspec {

struct LaunchOption {
  std::string option;               // such as --tanh
  std::vector<std::string> values;  // a flag's is 0 or 1
  std::string origin;               // for messages: `fit.jsl, line 4, column 7: "NTanH"`
};

struct Launch {
  std::vector<LaunchOption> options;
  Notes notes;  // what was passed over
};

// The script is parsed and never run. Throws Error, as "NAME, line 3, column 7: why", for whatever
// might change the fit and has no option.
Launch read_launch_script(const std::string& path, const std::string& encoding);

}  // namespace neuralspec
