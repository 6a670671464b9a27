#include "neuralspec/io/table/tallies.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "neuralspec/fit/prepare/counts.hpp"
#include "neuralspec/formulas/error.hpp"
#include "neuralspec/io/table/cell_pattern.hpp"
#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/io/table/table_options.hpp"
#include "neuralspec/io/table/words.hpp"

namespace neuralspec {
namespace {

bool counts_its_people(const Data& data) {
  return arma::all(data.frequencies >= 0) && could_be_counts(data.frequencies) &&
         is_tally(data, row_range(0, data.inputs.rows));
}

}  // namespace

bool is_tally_with(Data& data, std::vector<Column> unused) {
  std::vector<Column>& inputs = data.inputs.columns;
  const std::size_t used = inputs.size();
  std::ranges::move(unused, std::back_inserter(inputs));
  const bool found = !unused.empty() && counts_its_people(data);
  inputs.resize(used);
  return found;
}

void check_no_input_counts(Data& data, const std::string& source) {
  static const CellPattern of_counts("^(freq|frequency|counts?|n|anzahl|haufigkeit|effectif)$");
  for (Column& column : data.inputs.columns) {
    if (column.type != Type::continuous || !of_counts.matches(phrase_of(column.name))) continue;
    std::swap(column.cells, data.frequencies);  // which are all 1, so the input tells nothing
    const bool found = counts_its_people(data);
    std::swap(column.cells, data.frequencies);
    if (!found) continue;
    const std::string name = shown(column.name);
    throw Error(Fault::invalid_argument,
                say("{}: the column {} may count how often each row occurs. If so, give {}; if it "
                    "is an input, name the inputs with {}",
                    source, name, Remedy{option::kFreq, name}, option::kX));
  }
}

}  // namespace neuralspec
