#include "neuralspec/options/wording.hpp"

#include <algorithm>

namespace neuralspec {

std::string in_command_line_words(const Remedy& remedy) {
  std::string flag = "--" + std::string(remedy.option.name);
  std::ranges::replace(flag, '_', '-');
  if (remedy.value.empty()) return flag;
  return flag + (remedy.value.starts_with('-') ? "=" : " ") + remedy.value;
}

}  // namespace neuralspec
