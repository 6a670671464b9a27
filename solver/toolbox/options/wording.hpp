// How each front end spells the options that a message names.
#pragma once

#include "neuralspec/formulas/message.hpp"

namespace neuralspec {

// --informative-missing, or --missing -999.
std::string in_command_line_words(const Remedy& remedy);

}  // namespace neuralspec
