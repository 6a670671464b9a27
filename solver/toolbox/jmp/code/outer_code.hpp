// The Python or JavaScript around the model's function. It is no part of the model, but it can give
// a new meaning to a name that the model calls, or to the function itself.
#pragma once

#include "neuralspec/jmp/code/expression.hpp"

namespace neuralspec::importing {

struct OuterCode {
  Place parameters = 0;    // the bracket that opens the function's; 0 if the file has no function
  std::size_t indent = 0;  // of its def
  std::unordered_map<std::string, Place> redefined;
  std::string response;  // the name in JMP's metadata
};

// `function` is the model's; if it is empty, that is `score` or the only one.
OuterCode read_outer_code(std::string_view text, Language language, const std::string& function);

Place end_of_function(std::string_view text, Language language, const OuterCode& around);

// Python: an import among a list of assignments. No name that it brings is an input.
void read_import(Parser& parser);

}  // namespace neuralspec::importing
