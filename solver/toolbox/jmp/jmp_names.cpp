#include "neuralspec/jmp/jmp_names.hpp"

#include "neuralspec/io/activation_spellings.hpp"

namespace neuralspec {

std::string_view jmp_name(Penalty penalty) {
  switch (penalty) {
    case Penalty::squared:
      return "Squared";
    case Penalty::absolute:
      return "Absolute";
    case Penalty::weight_decay:
      return "Weight Decay";
    case Penalty::none:
      return "NoPenalty";
  }
  return "";
}

std::string_view jmp_name(Activation activation) { return spellings_of(activation).jmp_name; }

}  // namespace neuralspec
