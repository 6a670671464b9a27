// Each reader of code gives the columns that the code makes, for `recognise`.
#pragma once

#include "neuralspec/jmp/network/responses.hpp"
#include "neuralspec/jmp/tokens/lexer.hpp"

namespace neuralspec::importing {

// One formula, or New Column statements.
Export read_jsl(std::string_view text, Algebra& algebra);

// Assignments, in a function or in none. `function` may be empty: docs/jmp-models.md.
Export read_function(std::string_view text, Language language, const std::string& function,
                     Algebra& algebra);
Export read_list(std::string_view text, Language language, Algebra& algebra);

}  // namespace neuralspec::importing
