#include "neuralspec/options/wording.hpp"

#include <algorithm>

#include "neuralspec/options/option_table.hpp"

namespace neuralspec {

std::string in_command_line_words(const Remedy& remedy) {
  std::string flag = "--" + std::string(remedy.option.name);
  std::ranges::replace(flag, '_', '-');
  if (remedy.value.empty()) return flag;
  return flag + (remedy.value.starts_with('-') ? "=" : " ") + remedy.value;
}

std::string in_python_words(const Remedy& remedy) {
  FitArguments fit;
  for (const OptionRow& row : options_of(fit)) {
    if (row.option != remedy.option || row.python.empty()) continue;
    return in_library_words({{row.python}, remedy.value});
  }
  return in_library_words(remedy);
}

}  // namespace neuralspec
