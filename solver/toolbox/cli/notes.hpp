// Notes for the user, on standard error.
#pragma once

#include "neuralspec/io/table/load.hpp"

namespace neuralspec {

void print_notes(const Notes& notes);

// load_table(), then print_notes().
LoadedTable load_and_tell(const TableOptions& options);

}  // namespace neuralspec
