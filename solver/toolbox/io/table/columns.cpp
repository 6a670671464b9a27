#include "neuralspec/io/table/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <list>
#include <set>

#include "neuralspec/io/table/sums.hpp"

namespace neuralspec {
namespace {

// A column that starts with this many different numbers is numeric, whatever follows.
constexpr std::size_t kConvincingNumbers = 50;

bool is_listed(const std::vector<std::string>& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

}  // namespace

bool is_padded(std::string_view cell) {
  return cell.size() > 1 && cell[0] == '0' &&
         cell.find_first_not_of("0123456789") == std::string_view::npos;
}

bool means_missing(std::string_view cell, Type type, const std::vector<std::string>& levels,
                   const CsvOptions& options) {
  if (const std::optional<double> value = cell_number(cell, {options.decimal, options.thousands})) {
    const auto has_value = [&](const std::string& code) { return cell_number(code) == value; };
    return std::ranges::any_of(options.missing, has_value) &&
           (is_listed(options.missing, cell) || !is_listed(levels, cell));
  }
  if (is_listed(options.missing, cell) || is_listed(options.missing, unguarded(cell))) return true;
  return is_missing_word(cell) &&
         (type == Type::continuous ||
          !(is_listed(options.keep_levels, cell) || is_listed(levels, cell)));
}

ColumnBuilder::ColumnBuilder(ColumnRequest request, CsvReader& reader)
    : request_(std::move(request)), reader_(&reader), numeric_(request_.type == Type::continuous) {}

bool ColumnBuilder::means_missing(std::string_view cell, Type type) const {
  return neuralspec::means_missing(cell, type, request_.levels, reader_->options());
}

void ColumnBuilder::add_cell() {
  const std::string_view cell = reader_->cells()[request_.position];
  if (!request_.type && !padded_ && is_padded(cell) && !means_missing(cell, Type::continuous)) {
    padded_ = {std::string(cell), reader_->line()};
  }
  if (cell.empty()) {
    add_missing();
  } else if (numeric_) {
    add_number(cell);
  } else {
    add_label(cell);
  }
}

void ColumnBuilder::add_number(std::string_view cell) {
  const std::optional<double> value = cell_number(cell, reader_->number_format());
  if (value ? reader_->is_missing_code(*value) : means_missing(cell, Type::continuous)) {
    add_missing();
    return;
  }
  if (value && (*value >= 0 || request_.use != ColumnUse::frequency)) {
    cells_.push_back(*value);
    return;
  }
  if (!request_.type) {
    refuse_stray_cell({std::string(cell), reader_->line()}, *reader_, request_.position);
  }
  throw Error(Fault::invalid_argument,
              fmt::format("{}: {}", reader_->place(reader_->line(), request_.position),
                          value ? fmt::format("the frequency {} is negative", cell)
                                : why_not_a_number(cell, reader_->number_format())));
}

void ColumnBuilder::add_label(std::string_view cell) {
  const auto [entry, is_new] = index_of_label_.try_emplace(std::string(cell), labels_.size());
  if (is_new) {
    labels_.push_back({entry->first, reader_->line(), 0});
    has_word_ = has_word_ || !(cell_number(cell, reader_->number_format()) ||
                               means_missing(cell, Type::continuous));
  }
  ++labels_[entry->second].cells;
  cells_.push_back(static_cast<double>(entry->second));
  if (!request_.type && !has_word_ && labels_.size() > kConvincingNumbers) labels_to_numbers();
  // An id or a stray word is the likelier cause, and found_type() would say so.
  if (labels_.size() > kMostLevels && found_type() == Type::categorical) {
    throw Error(Fault::invalid_argument,
                fmt::format("{}: the column has more levels than the limit of {}",
                            reader_->place(reader_->line(), request_.position), kMostLevels));
  }
}

std::vector<SeenLabel> ColumnBuilder::present_labels(Type type) const {
  std::vector<SeenLabel> present = labels_;
  std::erase_if(present, [&](const SeenLabel& label) { return means_missing(label.text, type); });
  return present;
}

Type ColumnBuilder::found_type() const {
  if (request_.type) return *request_.type;
  return type_of_labels(present_labels(Type::continuous), *reader_, request_.position);
}

void ColumnBuilder::labels_to_numbers() {
  std::vector<double> values;
  values.reserve(labels_.size());
  for (const SeenLabel& label : labels_) {
    values.push_back(means_missing(label.text, Type::continuous)
                         ? kMissing
                         : cell_number(label.text, reader_->number_format()).value_or(kMissing));
  }
  for (double& cell : cells_) {
    if (!std::isnan(cell)) cell = values[static_cast<std::size_t>(cell)];
  }
  numeric_ = true;
  labels_ = std::vector<SeenLabel>();
  index_of_label_ = std::unordered_map<std::string, std::size_t>();
}

void ColumnBuilder::labels_to_levels(Column& column) {
  const bool learning = request_.use == ColumnUse::learn;
  column.labels = request_.levels;
  column.ordered = learning && !request_.levels.empty();
  if (learning && !column.ordered) {
    note_near_labels(present_labels(Type::categorical), *reader_, request_.position);
  }
  std::unordered_map<std::string, std::size_t> level_of;
  for (const std::string& level : column.labels) level_of.emplace(level, level_of.size());
  std::vector<double> codes;
  for (const SeenLabel& label : labels_) {
    if (means_missing(label.text, Type::categorical)) {
      codes.push_back(kMissing);
      if (!learning || !is_missing_word(label.text) ||
          is_listed(reader_->options().missing, label.text))
        continue;
      reader_->note(fmt::format(
          "{0}: {1} is read as missing in {2} row(s); if it is a level, give --keep-level {1}",
          reader_->place(label.line, request_.position), shown(label.text), label.cells));
      continue;
    }
    std::string text = level_of.contains(label.text)
                           ? label.text
                           : respelt(unguarded(label.text), reader_->number_format());
    if (!level_of.contains(text)) {
      if (const auto level = equivalent_level(text, request_.levels)) text = column.labels[*level];
    }
    const auto [entry, is_new] = level_of.emplace(text, column.labels.size());
    if (is_new && column.ordered) {
      throw Error(Fault::unknown_level, fmt::format("{}: {} is not among its --levels, {}",
                                                    reader_->place(label.line, request_.position),
                                                    shown(label.text), shown(request_.levels)));
    }
    if (is_new) column.labels.push_back(text);
    codes.push_back(static_cast<double>(entry->second));
  }
  for (double& cell : cells_) {
    if (!std::isnan(cell)) cell = codes[static_cast<std::size_t>(cell)];
  }
  labels_.clear();
  index_of_label_.clear();
}

Column ColumnBuilder::take() {
  Column column{.name = request_.name, .type = numeric_ ? Type::continuous : found_type()};
  if (column.type == Type::continuous && padded_ && request_.use == ColumnUse::learn) {
    throw Error(Fault::invalid_argument,
                fmt::format("{0}: {1} has a leading zero. If the column holds codes, give "
                            "--categorical {2} or --exclude {2}; if numbers, --continuous {2}",
                            reader_->place(padded_->line, request_.position), shown(padded_->text),
                            shown(request_.name)));
  }
  if (column.type == Type::categorical) {
    labels_to_levels(column);
  } else if (!numeric_) {
    labels_to_numbers();
  }
  column.cells.set_size(cells_.size());
  std::ranges::copy(cells_, column.cells.begin());
  cells_ = std::deque<double>();
  if (request_.use == ColumnUse::frequency) column.cells.replace(kMissing, 0);
  return column;
}

void ColumnFaults::raise() const {
  constexpr std::size_t kMostShown = 100;
  if (errors_.empty()) return;
  std::string lines = errors_[0].what();
  for (std::size_t index = 1; index < std::min(errors_.size(), kMostShown); ++index) {
    lines += fmt::format("\n{}", errors_[index].what());
  }
  if (errors_.size() > kMostShown)
    lines += fmt::format("\nand {} more", errors_.size() - kMostShown);
  throw Error(errors_[0].fault, lines);
}

Table read_columns(CsvReader& reader, const std::vector<ColumnRequest>& requests) {
  std::list<ColumnBuilder> builders;  // of the columns that have shown no fault
  for (const ColumnRequest& request : requests) builders.emplace_back(request, reader);
  ColumnFaults faults;
  std::deque<std::size_t> lines;
  const bool read_all = faults.attempt([&] {
    while (reader.next()) {
      if (reader.row_is_empty()) continue;
      lines.push_back(reader.line());
      const std::size_t failed = builders.remove_if(
          [&](ColumnBuilder& builder) { return !faults.attempt([&] { builder.add_cell(); }); });
      if (failed > 0 && builders.empty()) return;
    }
  });
  Table table{lines.size()};
  table.columns.reserve(builders.size());
  for (; read_all && !builders.empty(); builders.pop_front()) {
    faults.attempt([&] { table.columns.push_back(builders.front().take()); });
  }
  faults.raise();
  if (table.rows == 0) throw Error(Fault::no_data, reader.name() + " has a header but no rows");
  std::set<double> codes{0};
  for (const std::string& code : reader.options().missing)
    codes.insert(cell_number(code).value_or(0));
  for (const double code : codes) {
    const auto row = reader.options().keep_sums ? std::nullopt : find_row_of_sums(table, code);
    if (!row) continue;
    throw Error(Fault::invalid_argument,
                fmt::format("{}, line {}: the row is a total, with the sums of other rows; remove "
                            "it, or if it is data give --keep-sums",
                            reader.name(), lines[*row]));
  }
  return table;
}

}  // namespace neuralspec
