// What is made of the things that a table itself says about its columns, as a JMP table does.
#pragma once

#include "neuralspec/io/table/columns.hpp"

namespace neuralspec {

// The column of frequencies that the table names, if it names one.
std::optional<std::size_t> declared_frequencies(const TableReader& reader);

// The columns that the responses' formulas read, directly or through other formulas, and the
// responses themselves.
std::vector<std::size_t> with_their_sources(const TableReader& reader,
                                            std::vector<std::size_t> responses);

// For each column, whether it holds a model's output, or is computed from one or from a response.
// As an input it would give the answer away.
std::vector<bool> derived_columns(const TableReader& reader,
                                  const std::vector<std::size_t>& responses);

// Whether a model with these levels knows the column by its labels, and not by its stored values.
// It does if more of the labels are among the levels. A note says so.
bool is_known_by_labels(TableReader& reader, std::size_t position,
                        const std::vector<std::string>& levels);

// Says what the levels of a column stand for, if they have labels.
void note_value_labels(TableReader& reader, const Column& column);

// A model has one list of missing codes for all its columns. So a column's own code joins the list
// only if no other column of the data could hold that value. Otherwise there is a note.
void keep_declared_codes(TableReader& reader, Data& data);

}  // namespace neuralspec
