// The reading of statements: the body of a function, or a plain list of assignments.
#pragma once

#include <set>

#include "neuralspec/jmp/code/expression.hpp"

namespace neuralspec::importing {

struct Script {
  Parser parser;
  std::size_t indent = 0;  // Python: of the current line
  std::vector<std::string> outputs;
  std::set<std::string> output_set;
  std::vector<Output> returned;   // one that is a plain variable has its name
  bool is_list = false;           // the statements are in no function
  bool by_name = false;           // the inputs are variables, and not the cells of one row
  std::set<std::string> aliases;  // NumPy: variables that may be one array
  bool has_returned = false;

  [[nodiscard]] bool in_python() const { return parser.lexer.in(Language::python); }
};

bool at_end_of_statement(const Script& script);
void read_statement(Script& script);

// All up to the end of the text.
void read_statements(Script& script);

// SAS and MATLAB: passes a statement that cannot change a value, such as LABEL or clc.
bool skip_setting(Script& script);

// An expression as a statement, such as print(y).
void read_idle_value(Script& script);

// Python: after a colon, the statements on that line or those indented below it.
// JavaScript and SAS: one statement, which may be a block. MATLAB: all up to a word such as end.
void read_block(Script& script);

// Each starts after its keyword, which stood at `place`.
void read_if(Script& script, Place place);
void read_switch(Script& script, Place place);  // JavaScript
void read_select(Script& script, Place place);  // SAS, and MATLAB's switch

}  // namespace neuralspec::importing
