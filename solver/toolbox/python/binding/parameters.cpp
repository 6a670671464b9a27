#include "parameters.hpp"

namespace neuralspec::python {

void set_parameters(const OptionTable& table, const Parameters& parameters) {
  std::vector<Option> given;
  for (const auto& [name, values] : parameters) {
    const auto renamed = std::ranges::find(table, name, &OptionRow::python);
    const OptionRow& row = renamed != table.end() ? *renamed : row_of(table, name);
    set_option(row, values);
    given.push_back(row.option);
  }
  check_together(table, given);
}

}  // namespace neuralspec::python
