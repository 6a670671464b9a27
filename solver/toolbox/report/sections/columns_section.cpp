// The model's columns. A line of a terminal has no room for a whole coding, so text has a summary.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "neuralspec/report/document/numbers.hpp"
#include "neuralspec/report/sections/sections.hpp"

namespace neuralspec::doc {
namespace {

struct ColumnCoding {
  const Column* column = nullptr;
  const char* role = nullptr;
  std::string brief;
  std::string full;
  std::string reference;  // the level, of a categorical column
};

std::string level_summary(const std::vector<std::string>& levels) {
  constexpr std::size_t kMostLevelsListed = 6;
  if (levels.size() <= kMostLevelsListed) return fmt::format("{}", fmt::join(levels, ", "));
  return fmt::format("{} levels: {}, {} ... {}", levels.size(), levels[0], levels[1],
                     levels.back());
}

std::string level_list(const std::vector<std::string>& levels) {
  return fmt::format("{} level{}: {}", levels.size(), levels.size() == 1 ? "" : "s",
                     first_items(levels));
}

const char* johnson_name(const Johnson& johnson) {
  return johnson.family == Family::su ? "Johnson Su" : "Johnson Sb";
}

std::string brief_coding(const Input& input) {
  std::vector<std::string> parts;
  if (!input.levels.empty()) parts.push_back(level_summary(input.levels));
  if (input.transform) parts.emplace_back(johnson_name(*input.transform));
  if (input.missing_level) parts.emplace_back("missing is a level");
  if (input.indicator) parts.emplace_back("missing is the mean, with an indicator");
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string full_coding(const Input& input) {
  if (input.type == Type::categorical) {
    return "effect codes of " + level_list(input.levels) +
           (input.missing_level ? "; missing is one more level" : "");
  }
  std::string text = "as it is";
  if (const std::optional<Johnson>& johnson = input.transform) {
    text = fmt::format("{} with γ {}, δ {}, ξ {}, λ {}", johnson_name(*johnson),
                       figure(johnson->gamma), figure(johnson->delta), figure(johnson->location),
                       figure(johnson->scale));
    if (const auto& clamp = johnson->clamp) {
      text +=
          fmt::format(", held between {} and {}", figure((*clamp)[0], 15), figure((*clamp)[1], 15));
    }
  }
  if (input.mean) {
    text += fmt::format("; a missing cell counts as {}{}{}", figure(*input.mean),
                        input.transform ? " after the transform" : "",
                        input.indicator ? ", with an indicator" : "");
  }
  return text;
}

ColumnCoding coding_of(const Column& column, const Input& input) {
  const std::string last = input.levels.empty() ? "" : input.levels.back();
  return {&column, "input", brief_coding(input), full_coding(input),
          input.missing_level ? "missing" : last};
}

ColumnCoding coding_of(const Column& column, const Response& response, bool has_network) {
  if (response.robust) return {&column, "response", "robust", "robust: least absolute deviations"};
  if (response.type == Type::continuous) return {&column, "response", "", "least squares"};
  return {&column, "response", level_summary(response.levels),
          (has_network ? "log odds of " : "") + level_list(response.levels),
          has_network ? response.levels.back() : ""};
}

std::vector<ColumnCoding> codings_of(const Report& report) {
  const Model& model = report.model;
  std::vector<ColumnCoding> codings;
  codings.reserve(model.responses.size() + model.inputs.size());
  for (std::size_t index = 0; index < model.responses.size(); ++index) {
    codings.push_back(coding_of(report.data.responses.columns[index], model.responses[index],
                                report.has_network()));
  }
  for (std::size_t index = 0; index < model.inputs.size(); ++index) {
    codings.push_back(coding_of(report.data.inputs.columns[index], model.inputs[index]));
  }
  return codings;
}

}  // namespace

Section columns_in_brief(const Report& report) {
  Table table{.rows = {{"Name", "Role", "Type", "Missing", "Coding"}}, .text_columns = 5};
  for (const ColumnCoding& coding : codings_of(report)) {
    const Column& column = *coding.column;
    table.rows.push_back({column.name, coding.role, std::string(name_of(column.type)),
                          fmt::format("{:>7}", missing_in(column)), coding.brief});
  }
  return section("Columns", std::move(table));
}

Section columns_in_full(const Report& report) {
  Table table{.rows = {{"Name", "Role", "Reference level", "Coding", "Missing"}},
              .text_columns = 4};
  for (const ColumnCoding& coding : codings_of(report)) {
    const Column& column = *coding.column;
    table.rows.push_back({column.name, fmt::format("{} {}", name_of(column.type), coding.role),
                          coding.reference, coding.full, fmt::to_string(missing_in(column))});
  }
  Section columns = section("Columns");
  if (std::ranges::count(report.model.inputs, Type::categorical, &Input::type) > 0) {
    add(columns.blocks, Note{"Each level of an input but the reference has an effect code: 1 at "
                             "that level, −1 at the reference level, and 0 elsewhere."});
  }
  add(columns.blocks, side_by_side(std::move(table)));
  return columns;
}

}  // namespace neuralspec::doc
