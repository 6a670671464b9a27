#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "neuralspec/formulas/message.hpp"

namespace neuralspec {

// The typed errors of spec/protocol.md.
enum class Fault {
  shape_mismatch,
  invalid_argument,
  no_data,
  unknown_level,
  missing_input,
  out_of_bounds
};

std::string_view name_of(Fault fault);

// Input that the method cannot work with. The message says where and why, and what() gives it in
// the library's words.
struct Error : std::runtime_error {
  Error(Fault code, Message text)
      : std::runtime_error(text.worded(in_library_words)), fault(code), message(std::move(text)) {}
  Fault fault;
  Message message;
};

inline void require(bool condition, Fault fault, const char* message) {
  if (!condition) throw Error(fault, message);
}

}  // namespace neuralspec
