// JSL ignores case and spaces in names. Of columns whose names differ only so, the second is given
// the mark " (twin 2)", and so on. An import takes the mark off again.
#pragma once

#include <set>
#include <string>

#include "neuralspec/formulas/message.hpp"

namespace neuralspec {

class JslNames {
 public:
  // A name that JSL tells from all that were claimed before.
  std::string claim(const std::string& name);

  Notes notes;  // one for each mark

 private:
  std::set<std::u32string> keys_;
};

std::string without_twin_mark(std::string name);

}  // namespace neuralspec
