// Each dialect's reader gives the columns that the export makes, for `recognise`.
#pragma once

#include "neuralspec/jmp/code/expression.hpp"
#include "neuralspec/jmp/import.hpp"

namespace neuralspec::importing {

struct Export {
  std::vector<Output> outputs;
  std::string response;    // the name in the code's metadata, if any
  bool variables = false;  // the outputs are named as variables, and not as JMP's columns
  std::vector<std::string> missing_codes;
};

// Finds the dialect, and reads the model. A Refusal names the dialect and says what to do.
Imported import_dialect(std::string_view text, const ImportOptions& options);

// One formula, or New Column statements.
Export read_jsl(std::string_view text, Algebra& algebra);

// Assignments, in a function or in none. `function` may be empty: docs/jmp-models.md.
Export read_function(std::string_view text, Language language, const std::string& function,
                     Algebra& algebra);
Export read_list(std::string_view text, Language language, Algebra& algebra);

// What the rest of a file of Python or JavaScript has to do with the model's function.
struct Surroundings {
  Place parameters = 0;    // the bracket that opens its parameters; 0 if the file has no function
  std::size_t indent = 0;  // of its def
  std::unordered_map<std::string, Place> redefined;
  std::string response;
};

Surroundings survey(std::string_view text, Language language, const std::string& function);

Place end_of_function(std::string_view text, Language language, const Surroundings& around);

// Python: an import among a list of assignments. No name that it brings is an input.
void read_import(Parser& parser);

}  // namespace neuralspec::importing
