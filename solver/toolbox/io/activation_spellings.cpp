#include "neuralspec/io/activation_spellings.hpp"

#include <numbers>

namespace neuralspec {

ActivationSpellings spellings_of(Activation activation) {
  switch (activation) {
    case Activation::tanh:
      return {.jmp_name = "NTanH",
              .to_jmp = 2,
              .from_jmp = 0.5,
              .jsl = "TanH( 0.5 * ({0}) )",
              .python = "math.tanh",
              .javascript = "Math.tanh",
              .c = "tanh(z)",
              .c_letter = 't',
              .sql = "tanh{0}",
              .trapping_sql = "tanh{0}"};
    case Activation::linear:
      return {.jmp_name = "NLinear",
              .to_jmp = 1,
              .from_jmp = 1,
              .jsl = "{0}",
              .python = "lambda z: z",
              .javascript = "(sum) => sum",
              .c = "z",
              .c_letter = 'l',
              .sql = "{0}",
              .trapping_sql = "{0}"};
    case Activation::gaussian:
      return {.jmp_name = "NGaussian",
              .to_jmp = std::numbers::sqrt2,
              .from_jmp = std::numbers::sqrt2 / 2,
              .jsl = "Exp( -(0.5 * ({0}) ^ 2) )",
              .python = "lambda z: math.exp(-z * z)",
              .javascript = "(sum) => Math.exp(-sum * sum)",
              .c = "exp(-z * z)",
              .c_letter = 'g',
              .sql = "exp(-pow({0}, 2))",
              // Past 27.25, the value is a few times 5e-324 at most.
              .trapping_sql =
                  "CASE WHEN abs{0} < 1e-9 THEN 1 WHEN abs{0} > 27.25 THEN 0 "
                  "ELSE exp(-{0} * {0}) END"};
  }
  return {};
}

}  // namespace neuralspec
