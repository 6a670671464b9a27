// A script that launches JMP's Neural platform, as options of `neuralref fit`: docs/jmp-models.md.
#pragma once

#include <string>
#include <vector>

#include "neuralspec/options/option_row.hpp"

namespace neuralspec {

struct LaunchOption {
  Option option;
  OptionValues values;
  std::string origin;  // for messages: `fit.jsl, line 4, column 7: "NTanH"`
};

struct Launch {
  std::vector<LaunchOption> options;
  Notes notes;  // what was passed over
};

// The script is parsed and never run. Throws Error, as "NAME, line 3, column 7: why", for whatever
// might change the fit and has no option.
Launch read_launch_script(const std::string& path, const std::string& encoding,
                          const OptionTable& table);

// Stores the script's options. Throws Error for one that is out of its bounds, or that settles the
// same thing as one of `typed`.
void apply_launch(const Launch& launch, const OptionTable& table, const std::vector<Option>& typed);

}  // namespace neuralspec
