// The operators and functions that networks are written with. Each gives a foreign value for
// operands that it cannot take.
#pragma once

#include "neuralspec/jmp/algebra/algebra.hpp"
#include "neuralspec/jmp/tokens/lexer.hpp"

namespace neuralspec::importing {

// `symbol` is an operator such as "+", "^" or "==".
Value operate(Algebra& algebra, std::string_view symbol, Value left, Value right, Place place);

// A test for equality. Only in SAS does a missing number equal itself.
Value compare(Algebra& algebra, Language language, Value left, Value right, Place place);

// Throws Refusal for a function that is not known, since it might change anything.
Value call(Algebra& algebra, Language language, const std::string& function,
           std::vector<Value> arguments, Place place);

// JOHNSON-SU from asinh(a + b x), and JOHNSON-SB from log((a + b x) / (c + d x)).
Value johnson_su(Algebra& algebra, const Sum& argument, Place place);
Value johnson_sb(Algebra& algebra, const Sum& argument, Place place);

struct Arm {
  Value test;
  Value result;
};

// The result of the first arm whose test holds, or else `otherwise`.
Value choose(Algebra& algebra, std::vector<Arm> arms, const Value& otherwise, Place place);

}  // namespace neuralspec::importing
