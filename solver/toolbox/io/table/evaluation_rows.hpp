// What the two readers of for_model.hpp share.
#pragma once

#include "neuralspec/io/table/for_model.hpp"

namespace neuralspec {

// The two sides of "NAME=COLUMN". Either may hold "=", so the header decides where to split.
std::pair<std::string, std::string> split_before_column(const TableReader& reader,
                                                        std::string_view text, const Message& form);

// Reads `inputs` and `responses`, with each row's frequency and set.
EvaluationTable read_evaluation_rows(TableReader& reader, const EvaluationOptions& options,
                                     std::vector<ColumnRequest> inputs,
                                     const std::vector<ColumnRequest>& responses);

}  // namespace neuralspec
