#include "neuralspec/io/table/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

namespace neuralspec {
namespace {

// Fewer labels than this are taken for levels, even if they are "1st" and "2nd", or all different.
constexpr std::size_t kSuspectLabels = 10;
constexpr std::size_t kNotableLevels = 100;

std::string type_advice(const CsvReader& reader, std::size_t position) {
  return fmt::format(
      "To take the column as levels, give --categorical {0}; to leave it out, "
      "--exclude {0}",
      shown(reader.header()[position]));
}

// Whether most are amounts of one thing, as "5%" and "10%" are, and "1a" and "1b" are not.
bool share_a_unit(const std::vector<const SeenLabel*>& labels) {
  std::map<std::string, std::size_t> counts;
  for (const SeenLabel* label : labels) {
    std::string unit = label->text;
    std::erase_if(unit, [](char letter) { return std::strchr("0123456789 .,+-()", letter); });
    if (unit != "th" && 2 * ++counts[unit] > std::max<std::size_t>(labels.size(), 2)) return true;
  }
  return false;
}

}  // namespace

void refuse_stray_cell(const SeenLabel& cell, const CsvReader& reader, std::size_t position) {
  throw Error(Fault::invalid_argument,
              fmt::format("{}: {}. {}", reader.place(cell.line, position),
                          why_not_a_number(cell.text, reader.number_format()),
                          type_advice(reader, position)));
}

Type type_of_labels(const std::vector<SeenLabel>& labels, const CsvReader& reader,
                    std::size_t position) {
  std::map<CellLook, std::vector<const SeenLabel*>> looks;
  const SeenLabel* first_word = nullptr;
  std::size_t numbers = 0;
  std::size_t cells = 0;
  for (const SeenLabel& label : labels) {
    cells += label.cells;
    if (cell_number(label.text, reader.number_format())) {
      ++numbers;
      continue;
    }
    if (first_word == nullptr) first_word = &label;
    looks[look_of(label.text)].push_back(&label);
  }
  if (first_word == nullptr) return Type::continuous;
  const std::size_t words = labels.size() - numbers;
  if (numbers >= words) refuse_stray_cell(*first_word, reader, position);
  for (const auto& [look, alike] : looks) {
    const bool may_be_levels =
        look == CellLook::word || (look == CellLook::number_with_unit && numbers == 0 &&
                                   words < kSuspectLabels && !share_a_unit(alike));
    if (!may_be_levels && 2 * alike.size() > words) refuse_stray_cell(*alike[0], reader, position);
  }
  if (labels.size() >= kSuspectLabels && 2 * labels.size() > cells) {
    throw Error(Fault::invalid_argument,
                fmt::format("{}: the column looks like an id or free text, with {} different "
                            "values such as {} in {} rows. {}",
                            reader.place(first_word->line, position), labels.size(),
                            shown(first_word->text), cells, type_advice(reader, position)));
  }
  return Type::categorical;
}

void note_near_labels(const std::vector<SeenLabel>& labels, CsvReader& reader,
                      std::size_t position) {
  if (labels.size() > kNotableLevels) {
    reader.note(fmt::format("{}: the column has {} levels, and each takes a weight in every node",
                            reader.place(labels[0].line, position), labels.size()));
  }
  std::map<std::string, const SeenLabel*> by_key;
  for (const SeenLabel& label : labels) {
    const std::optional<double> value = label_value(label.text);
    const auto [first, is_new] =
        by_key.emplace(value ? fmt::to_string(*value) : loose_key(label.text), &label);
    if (is_new) continue;
    reader.note(fmt::format("{}: {} and {} (line {}) differ only in {}, and are kept as two levels",
                            reader.place(label.line, position), shown(label.text),
                            shown(first->second->text), first->second->line,
                            value ? "how the number is written" : "case, accents or spacing"));
    return;
  }
}

std::optional<double> label_value(std::string_view label) {
  const std::optional<double> value = cell_number(label);
  return value && std::abs(*value) < 1e15 ? value : std::nullopt;
}

std::optional<std::size_t> equivalent_level(std::string_view label,
                                            const std::vector<std::string>& levels) {
  const std::optional<double> value = label_value(label);
  std::optional<std::size_t> found;
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const std::string_view level = without_blanks(levels[index]);
    if (level == label || (value && label_value(level) == value) ||
        (label.starts_with('\'') && label.substr(1) == level)) {
      if (found) return {};
      found = index;
    }
  }
  return found;
}

}  // namespace neuralspec
