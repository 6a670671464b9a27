#include "arrays.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace neuralspec::python {
namespace {

// A text column with fewer labels than this is levels, whatever they look like.
constexpr std::size_t kDoubtfulLabels = 10;

Type found_type(const GivenColumn& given, const CsvOptions& rules, Notes& notes) {
  std::size_t numbers = 0;
  std::size_t words = 0;
  std::optional<std::string_view> stray;
  for (const std::string& label : given.labels.value()) {
    const std::string_view cell = without_blanks(label);
    if (cell.empty()) continue;
    if (means_missing(cell, Type::continuous, {}, rules)) {
      if (given.is_text && !stray) stray = cell;
    } else if (is_padded(cell)) {
      return Type::categorical;
    } else if (cell_number(cell)) {
      ++numbers;
    } else if (words++ == 0) {
      stray = cell;
    }
  }
  if (given.is_text && numbers + words < kDoubtfulLabels) return Type::categorical;
  const std::string name = shown(given.name);
  if (stray && numbers >= words) {
    throw Error(Fault::invalid_argument,
                fmt::format("column {} has {} among numbers. If it holds numbers, list it in "
                            "--continuous and that text in --missing; if levels, in --categorical",
                            name, shown(*stray)));
  }
  if (words == 0 && !given.is_text) return Type::continuous;
  const auto rows = static_cast<std::size_t>(given.cells.size());
  if (words == 0 || (words >= kDoubtfulLabels && 2 * words > rows)) {
    notes.push_back(fmt::format(
        "column {} is text, and is fitted as {} levels. If that is meant, list it in --categorical",
        name, numbers + words));
  }
  return Type::categorical;
}

// What a label stands for: a number, or an index into the column's labels, to which it may add.
class LabelReader {
 public:
  LabelReader(const GivenColumn& given, const CsvOptions& rules, Column& column)
      : given_(given), rules_(rules), column_(column) {
    column.labels = given.levels;
    for (const std::string& level : given.levels) index_.emplace(level, index_.size());
  }

  double value_of(const std::string& label, arma::uword row, Notes& notes) {
    const std::string cell(index_.contains(label) ? label : without_blanks(label));
    if (cell.empty()) return kMissing;
    if (means_missing(cell, column_.type, given_.levels, rules_)) {
      if (column_.type == Type::categorical && !means_missing(cell, column_.type, {cell}, rules_)) {
        notes.push_back(fmt::format(
            "column {}: {} is read as missing; if it is a level, list it in --keep-level",
            shown(given_.name), shown(cell)));
      }
      return kMissing;
    }
    if (column_.type == Type::categorical) return static_cast<double>(level_of(cell, row));
    if (const std::optional<double> number = cell_number(cell)) return *number;
    refuse_cell(given_.name, row, shown(cell) + " is not a finite number");
  }

 private:
  std::size_t level_of(const std::string& cell, arma::uword row) {
    if (const auto known = index_.find(cell); known != index_.end()) return known->second;
    if (const auto level = equivalent_level(cell, given_.levels)) return *level;
    if (given_.ordered) {
      refuse_cell(given_.name, row,
                  fmt::format("{} is not among its levels, {}", shown(cell), shown(given_.levels)));
    }
    column_.labels.push_back(cell);
    return index_[cell] = column_.labels.size() - 1;
  }

  const GivenColumn& given_;
  const CsvOptions& rules_;
  Column& column_;
  std::unordered_map<std::string, std::size_t> index_;
};

void read_labels(const GivenColumn& given, const CsvOptions& rules, Column& column, Notes& notes) {
  const std::vector<std::string>& labels = given.labels.value();
  LabelReader reader(given, rules, column);
  std::vector<std::optional<double>> values(labels.size());
  for (arma::uword row = 0; row < column.cells.n_elem; ++row) {
    if (std::isnan(column.cells[row])) continue;
    const auto label = static_cast<std::size_t>(column.cells[row]);
    if (!values.at(label)) values[label] = reader.value_of(labels[label], row, notes);
    column.cells[row] = *values[label];
  }
}

void read_numbers(const GivenColumn& given, const CsvOptions& rules, Column& column) {
  if (column.cells.has_inf()) {
    const arma::uvec rows = arma::find(arma::abs(column.cells) == kInfinity, 1);
    refuse_cell(given.name, rows[0], "the value is infinite");
  }
  for (const std::string& code : rules.missing) {
    const std::optional<double> number = cell_number(code);
    if (number)
      column.cells.replace(given.single ? static_cast<float>(*number) : *number, kMissing);
  }
}

}  // namespace

void refuse_cell(const std::string& column, arma::uword row, std::string_view why) {
  throw Error(Fault::invalid_argument,
              fmt::format("column {}, at position {}: {}", shown(column), row, why));
}

CsvOptions cell_rules(const std::vector<std::string>& missing,
                      const std::vector<std::string>& keep_levels) {
  CsvOptions rules{.decimal = '.', .keep_levels = keep_levels};
  for (const std::string& given : missing) {
    const std::string code(without_blanks(given));
    if (!code.empty() && std::ranges::count(rules.missing, code) == 0)
      rules.missing.push_back(code);
  }
  return rules;
}

Column column_of(const GivenColumn& given, const CsvOptions& rules, Notes& notes) {
  const auto cells = given.cells.unchecked<1>();
  Column column{.name = given.name, .cells = arma::vec(cells.size()), .ordered = given.ordered};
  for (pybind11::ssize_t row = 0; row < cells.size(); ++row) column.cells[row] = cells(row);
  if (given.labels) {
    column.type = given.type ? *given.type : found_type(given, rules, notes);
    read_labels(given, rules, column, notes);
  } else {
    read_numbers(given, rules, column);
  }
  return column;
}

Table table_of(const std::vector<GivenColumn>& given, const CsvOptions& rules, Notes& notes) {
  Table table{static_cast<arma::uword>(given.at(0).cells.size())};
  table.columns.reserve(given.size());
  ColumnFaults faults;
  for (const GivenColumn& column : given) {
    require(static_cast<arma::uword>(column.cells.size()) == table.rows, Fault::shape_mismatch,
            "the columns differ in length");
    faults.attempt([&] { table.columns.push_back(column_of(column, rules, notes)); });
  }
  faults.raise();
  return table;
}

}  // namespace neuralspec::python
