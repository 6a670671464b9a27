// JMP's words for the kinds of node and the penalties, in launch scripts and in a model's title.
#pragma once

#include "neuralspec/formulas/penalty.hpp"

namespace neuralspec {

// Such as NTanH. The layer that reads the inputs of a network with two adds a "2".
std::string_view jmp_name(Activation activation);
std::string_view jmp_name(Penalty penalty);

}  // namespace neuralspec
