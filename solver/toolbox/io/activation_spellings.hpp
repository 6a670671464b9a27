// How each kind of node is written outside this program. The importer, the exports and the
// report's script all read this one table.
#pragma once

#include <string_view>

#include "neuralspec/formulas/activation.hpp"

namespace neuralspec {

struct ActivationSpellings {
  // In launch scripts and in a model's title, such as NTanH.
  std::string_view jmp_name;

  // JMP's weights as a multiple of the model's, and the model's as a multiple of JMP's. Each is
  // written out, since the reciprocal of the other may differ from it in the last bit.
  double to_jmp;
  double from_jmp;

  // As JMP writes the node. {0} is the sum with JMP's weights.
  std::string_view jsl;

  // Functions of the node's sum.
  std::string_view python;
  std::string_view javascript;

  // An expression of the sum z, and a letter that stands for no other activation.
  std::string_view c;
  char c_letter;

  // {0} is the sum, in brackets. The second is for an engine in which overflow and underflow are
  // errors; there the sum is a column, and may be repeated.
  std::string_view sql;
  std::string_view trapping_sql;
};

ActivationSpellings spellings_of(Activation activation);

}  // namespace neuralspec
