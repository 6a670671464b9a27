#include "neuralspec/io/table/declared.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace neuralspec {
namespace {

const ColumnDeclaration& declaration_of(const TableReader& reader, const Column& column) {
  return reader.declaration(reader.position_of(column.name));
}

bool could_hold(const Column& column, const std::string& code) {
  if (column.type == Type::categorical) return equivalent_level(code, column.labels).has_value();
  const std::optional<double> number = cell_number(code);
  return number && arma::any(column.cells <= *number) && arma::any(column.cells >= *number);
}

}  // namespace

std::optional<std::size_t> declared_frequencies(const TableReader& reader) {
  for (std::size_t position = 0; position < reader.header().size(); ++position) {
    if (reader.declaration(position).role == ColumnRole::frequency) return position;
  }
  return {};
}

std::vector<std::size_t> with_their_sources(const TableReader& reader,
                                            std::vector<std::size_t> responses) {
  std::set<std::size_t> seen(responses.begin(), responses.end());
  for (std::size_t index = 0; index < responses.size(); ++index) {
    for (const std::size_t source : reader.declaration(responses[index]).computed_from) {
      if (seen.insert(source).second) responses.push_back(source);
    }
  }
  return responses;
}

std::vector<bool> derived_columns(const TableReader& reader,
                                  const std::vector<std::size_t>& responses) {
  std::vector<std::size_t> waiting = responses;
  std::vector<std::vector<std::size_t>> readers(reader.header().size());
  for (std::size_t position = 0; position < readers.size(); ++position) {
    const ColumnDeclaration& declared = reader.declaration(position);
    if (declared.role == ColumnRole::computed) waiting.push_back(position);
    for (const std::size_t source : declared.computed_from) readers[source].push_back(position);
  }
  std::vector<bool> derived(readers.size());
  while (!waiting.empty()) {
    const std::size_t position = waiting.back();
    waiting.pop_back();
    if (derived[position]) continue;
    derived[position] = true;
    waiting.insert(waiting.end(), readers[position].begin(), readers[position].end());
  }
  return derived;
}

bool is_known_by_labels(TableReader& reader, std::size_t position,
                        const std::vector<std::string>& levels) {
  long lead = 0;
  bool both_fit = false;
  for (const auto& [value, label] : reader.declaration(position).value_labels) {
    const auto of_label = equivalent_level(label, levels);
    const auto of_value = equivalent_level(value, levels);
    lead += (of_label ? 1 : 0) - (of_value ? 1 : 0);
    both_fit = both_fit || (of_label && of_value && of_label != of_value);
  }
  if (lead > 0 || both_fit) {
    reader.note(say("{}: the column {} is read by its {}", reader.name(),
                    shown(reader.header()[position]),
                    lead > 0 ? "value labels" : "stored values, and not by its value labels"));
  }
  return lead > 0;
}

void note_value_labels(TableReader& reader, const Column& column) {
  const auto& labels = declaration_of(reader, column).value_labels;
  std::vector<std::string> meanings;
  for (const std::string& level : column.labels) {
    if (labels.contains(level)) meanings.push_back(level + " = " + labels.at(level));
  }
  if (meanings.empty()) return;
  reader.note(say("{}: the levels of {} are its stored values, which have the labels {}",
                  reader.name(), shown(column.name), shown(meanings)));
}

void keep_declared_codes(TableReader& reader, Data& data) {
  std::vector<const Column*> columns;
  std::map<std::string, std::string> owners;  // for each code, a column that has it
  for (const Table* table : {&data.inputs, &data.responses}) {
    for (const Column& column : table->columns) {
      columns.push_back(&column);
      for (const std::string& code : declaration_of(reader, column).missing_codes) {
        owners.emplace(code, column.name);
      }
    }
  }
  for (const auto& owned : owners) {
    const std::string& code = owned.first;
    const auto clash = std::ranges::find_if(columns, [&](const Column* column) {
      return std::ranges::count(declaration_of(reader, *column).missing_codes, code) == 0 &&
             could_hold(*column, code);
    });
    if (clash != columns.end()) {
      reader.note(
          say("{}: {} is a missing code in {} but a value in {}, so the model cannot keep "
              "the code. In a table of another format, leave those cells empty",
              reader.name(), shown(code), shown(owned.second), shown((*clash)->name)));
    } else if (std::ranges::count(data.missing_codes, code) == 0) {
      data.missing_codes.push_back(code);
    }
  }
}

}  // namespace neuralspec
