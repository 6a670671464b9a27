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
  ImportArguments reading;
  ExportOptions writing;
  const OptionTable table = one_table({options_of(fit), options_of(reading), options_of(writing)});
  const auto row = std::ranges::find(table, remedy.option, &OptionRow::option);
  if (row == table.end()) return in_command_line_words(remedy);
  return in_library_words({row->python.empty() ? row->option : Option{row->python}, remedy.value});
}

}  // namespace neuralspec
