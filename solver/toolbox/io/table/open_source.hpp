#pragma once

#include <memory>

#include "neuralspec/io/table/csv_options.hpp"
#include "neuralspec/io/table/row_source.hpp"

namespace neuralspec {

// The table at a path, in whatever format it has. The path "-" is standard input. `asked` are names
// of columns that the caller will look for, which tell a header from a title.
std::unique_ptr<RowSource> open_source(const std::string& path, const CsvOptions& options,
                                       const std::vector<std::string>& asked);

}  // namespace neuralspec
