// Python's keyword arguments, as values for the table of options.
#pragma once

#include <map>

#include "neuralspec/options/option_row.hpp"

namespace neuralspec::python {

// Each under its name in Python, or else the option's own.
using Parameters = std::map<std::string, OptionValues>;

// Throws Error for a name that the table lacks, a value that its row refuses, or two that clash.
void set_parameters(const OptionTable& table, const Parameters& parameters);

}  // namespace neuralspec::python
