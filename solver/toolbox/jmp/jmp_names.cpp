#include "neuralspec/jmp/jmp_names.hpp"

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

std::string_view jmp_name(Activation activation) {
  switch (activation) {
    case Activation::tanh:
      return "NTanH";
    case Activation::linear:
      return "NLinear";
    case Activation::gaussian:
      return "NGaussian";
  }
  return "";
}

}  // namespace neuralspec
