#include "neuralspec/io/table/evaluation_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "neuralspec/io/table/declared.hpp"
#include "neuralspec/io/table/set_column.hpp"

namespace neuralspec {
namespace {

// DECIDE-COLUMN, except that no set need be there: a table of test rows alone can be measured.
std::vector<Set> sets_to_measure(Column column, TableReader& reader, bool asked) {
  column = flags_as_sets(column).value_or(column);
  if (column.type == Type::categorical) return sets_named_in(column);
  const std::size_t rows = column.cells.n_elem;
  const arma::vec values = arma::unique(column.cells.elem(arma::find_finite(column.cells)));
  arma::vec absent;
  if (arma::all(values == 0 || values == 1 || values == 2)) {
    if (values.n_elem != 2 || values[0] == 0) {
      absent = arma::regspace(0, 2);
    } else {
      reader.note(
          fmt::format("{}: as in a fit, the 1 and 2 of column {} are read as training and "
                      "validation",
                      reader.name(), shown(column.name)));
    }
  }
  column.cells = arma::join_cols(column.cells, absent);
  const Validation validation = sets_of(column);
  if (const auto* given = std::get_if<GivenSets>(&validation)) {
    return {given->sets.begin(), given->sets.begin() + static_cast<long>(rows)};
  }
  throw Error(Fault::invalid_argument,
              say("{}: the validation column {} holds {} folds, and only a fit knows which "
                  "it kept{}",
                  reader.name(), shown(column.name), values.n_elem,
                  asked ? say("; give {} to measure all rows as one set", option::kPooled) : ""));
}

}  // namespace

std::pair<std::string, std::string> split_before_column(const TableReader& reader,
                                                        std::string_view text,
                                                        const Message& form) {
  for (std::size_t sign = 0; sign < text.size(); ++sign) {
    if (text[sign] != '=' || !reader.has(text.substr(sign + 1))) continue;
    return {std::string(text.substr(0, sign)), std::string(text.substr(sign + 1))};
  }
  return split_assignment(text, form);
}

EvaluationTable read_evaluation_rows(TableReader& reader, const EvaluationOptions& options,
                                     std::vector<ColumnRequest> inputs,
                                     const std::vector<ColumnRequest>& responses) {
  std::vector<ColumnRequest> requests = std::move(inputs);
  requests.insert(requests.end(), responses.begin(), responses.end());
  std::optional<std::size_t> sets;
  if (!options.validation_column.empty()) {
    sets = reader.needed_column(options.validation_column);
  } else if (!options.pooled) {
    const std::vector<std::size_t> obvious = obvious_set_columns(reader);
    check_one_validation_column(reader, obvious);
    if (!obvious.empty()) sets = obvious[0];
    if (sets && std::ranges::count(requests, *sets, &ColumnRequest::position) > 0) sets.reset();
  }
  std::optional<std::size_t> frequency = declared_frequencies(reader);
  if (!options.frequency.empty()) {
    frequency = reader.needed_column(options.frequency);
  } else if (frequency && std::ranges::count(requests, *frequency, &ColumnRequest::position) > 0) {
    frequency.reset();
  } else if (frequency) {
    reader.note(say("{}: the column {} has the Freq role, and gives each row's frequency",
                    reader.name(), shown(reader.header()[*frequency])));
  }
  if (frequency) requests.push_back(frequency_request(reader, *frequency));
  if (sets) requests.push_back(validation_request(reader, *sets));
  Table table = read_columns(reader, requests);
  EvaluationTable result{.source = reader.name()};
  const bool asked = !options.validation_column.empty();
  try {
    if (sets) result.sets = sets_to_measure(pop_column(table), reader, asked);
  } catch (const Error& error) {
    if (asked) throw;
    reader.note(say("all rows are measured as one set: {}", error.message));
  }
  result.data = data_of(std::move(table), responses.size(), frequency.has_value());
  result.notes = reader.notes();
  return result;
}

}  // namespace neuralspec
