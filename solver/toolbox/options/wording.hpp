// How each front end spells the options that a message names.
#pragma once

#include "neuralspec/formulas/message.hpp"

namespace neuralspec {

// --informative-missing, or --missing -999.
std::string in_command_line_words(const Remedy& remedy);

// As the library words it, but under the name that the table of options gives it in Python. An
// option that only the command line has is spelt as it is there.
std::string in_python_words(const Remedy& remedy);

}  // namespace neuralspec
