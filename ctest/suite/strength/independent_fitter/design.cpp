#include "design.hpp"

#include <cstdlib>
#include <set>

namespace independent {
namespace {

bool is_numeral(const std::string& label) {
  if (label.empty() || label.find_first_not_of("0123456789+-.eE") != std::string::npos)
    return false;
  char* end = nullptr;
  std::strtod(label.c_str(), &end);
  return *end == '\0';
}

// Learns how to code input j (FIT-PREPARE, DESIGN-CODING).
InputCoding learn_coding(const Request& request, const Split& split, size_t j) {
  const Indices fitted = fitted_rows(split);
  InputCoding input;
  input.categorical = request.categorical_inputs[j];
  input.marks_missing =
      std::ranges::any_of(fitted, [&](size_t i) { return is_missing(request.rows[i][j]); });
  if (input.categorical) {
    input.levels = find_levels(request.rows, j, fitted);
    return input;
  }
  Observations present;
  for (const size_t i : rows_in(split, Set::training)) {
    const Cell& cell = request.rows[i][j];
    if (!is_missing(cell)) present.push_back({std::get<double>(cell), request.frequencies[i]});
  }
  if (request.transform_covariates) input.transform = fit_johnson(present);
  if (input.transform) {
    for (Observation& one : present) one.value = (*input.transform)(one.value);
  }
  if (request.informative_missing) input.mean = mean(present);
  return input;
}

// These two append the elements of one cell, or return false if the cell has no code.
bool append_continuous(const InputCoding& input, const Cell& cell, Vector& elements) {
  if (is_missing(cell)) {
    if (!input.mean) return false;
    elements.push_back(*input.mean);
  } else {
    const double x = std::get<double>(cell);
    elements.push_back(input.transform ? (*input.transform)(x) : x);
  }
  if (input.marks_missing) elements.push_back(is_missing(cell) ? 1 : 0);
  return true;
}

bool append_categorical(const InputCoding& input, const Cell& cell, Vector& elements) {
  size_t level = input.levels.size();
  if (is_missing(cell)) {
    if (!input.marks_missing) return false;
  } else {
    level = level_index(input.levels, std::get<std::string>(cell));
    if (level == input.levels.size()) return false;
  }
  const size_t last = input.marks_missing ? input.levels.size() : input.levels.size() - 1;
  for (size_t j = 0; j < last; ++j) elements.push_back(level == last ? -1 : level == j ? 1 : 0);
  return true;
}

}  // namespace

std::vector<std::string> find_levels(const Table& table, size_t column, const Indices& rows) {
  std::set<std::string> labels;
  for (const size_t i : rows) {
    if (!is_missing(table[i][column])) labels.insert(std::get<std::string>(table[i][column]));
  }
  std::vector<std::string> levels(labels.begin(), labels.end());
  if (std::ranges::all_of(levels, is_numeral)) {
    std::ranges::stable_sort(
        levels, {}, [](const std::string& label) { return std::strtod(label.c_str(), nullptr); });
  }
  return levels;
}

size_t level_index(const std::vector<std::string>& levels, const std::string& label) {
  return static_cast<size_t>(std::ranges::find(levels, label) - levels.begin());
}

Design::Design(const Request& request, const Split& split) {
  for (size_t j = 0; j < request.categorical_inputs.size(); ++j) {
    inputs_.push_back(learn_coding(request, split, j));
  }
  std::vector<Observations> columns;
  for (const size_t i : rows_in(split, Set::training)) {
    const Vector elements = code(request.rows[i]).value();
    columns.resize(elements.size());
    for (size_t j = 0; j < elements.size(); ++j) {
      columns[j].push_back({elements[j], request.frequencies[i]});
    }
  }
  for (const Observations& column : columns) {
    centers_.push_back(mean(column));
    scales_.push_back(root_mean_square(column, centers_.back()));
  }
}

std::optional<Vector> Design::code(const Row& row) const {
  Vector elements;
  for (size_t j = 0; j < inputs_.size(); ++j) {
    const auto append = inputs_[j].categorical ? append_categorical : append_continuous;
    if (!append(inputs_[j], row[j], elements)) return std::nullopt;
  }
  return elements;
}

Matrix Design::scaled(const Table& table, const Indices& rows) const {
  Matrix design(rows.size(), width());
  for (size_t i = 0; i < rows.size(); ++i) {
    const Vector elements = code(table[rows[i]]).value();
    for (size_t j = 0; j < width(); ++j) {
      design(i, j) = scales_[j] == 0 ? 0 : (elements[j] - centers_[j]) / scales_[j];
    }
  }
  return design;
}

}  // namespace independent
