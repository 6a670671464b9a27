// The column of a table that gives each row's set or fold.
#pragma once

#include "neuralspec/fit/prepare/validation.hpp"
#include "neuralspec/io/table/table_reader.hpp"

namespace neuralspec {

// The positions of the columns that are named Validation, and then of those that hold the
// names of sets. Only the guards look for them.
std::vector<std::size_t> obvious_set_columns(const TableReader& reader);

// read_validation_column(), once words such as "train" and "val" are spelt out.
Validation sets_of(Column column);

// The same for a column that no option named, which may be a measurement: an Error also says how
// to give it another role.
Validation obvious_sets(const Column& column, const TableReader& reader);

}  // namespace neuralspec
