// The guards on columns that are inputs only because no option gave them a role. Such a column is
// left out if it is surely no input, and asked about if it may be none: docs/tables.md.
#pragma once

#include "neuralspec/io/table/table_options.hpp"
#include "neuralspec/io/table/table_reader.hpp"

namespace neuralspec {

// Whether the name is one that R or pandas gives to a column of row names.
bool names_the_rows(std::string_view name);

// Whether the name has the word "id", or is one such as "Subject" or "Customer number".
bool is_named_as_an_id(const std::string& name);

// The end of a sentence that offers the other roles that the column could have. It may be one of
// groups if its name suggests that, or if it is `in_doubt` for its cells.
Message other_roles(const std::string& name, const TableOptions& options, bool in_doubt = false);

// Why the column is no input, or nothing if it is one. Throws Error where there is doubt,
// which a user settles by giving the column a type.
std::optional<Message> why_no_input(const Column& column, bool typed, const Table& responses,
                                    const TableReader& reader, const TableOptions& options);

// Throws Error if missing inputs would cost a fit most of its rows. `remedy` would keep them.
void check_missing_inputs(const Data& data, const std::string& source,
                          std::optional<Option> remedy);

}  // namespace neuralspec
