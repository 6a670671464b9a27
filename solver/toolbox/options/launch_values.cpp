#include "neuralspec/jmp/launch_values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "neuralspec/fit/prepare/validation.hpp"
#include "neuralspec/jmp/jmp_names.hpp"

namespace neuralspec::importing {
namespace {

// The argument at `index` if it is the last one and a plain number, and otherwise NaN.
double last_number(const Piece& setting, std::size_t index) {
  if (setting.arguments.size() != index + 1) return kMissing;
  const Phrase argument = setting.arguments[index];
  return argument.size() == 1 && argument[0].is(Token::Kind::number) ? argument[0].token.number
                                                                     : kMissing;
}

// JMP takes a choice with or without quotes.
std::string first_choice(const Piece& setting) {
  if (setting.arguments.empty() || setting.arguments[0].size() != 1) return "";
  return jsl_name(setting.arguments[0][0].token.text);
}

bool is_whole_number(double number) { return number == std::floor(number); }

}  // namespace

void refuse_setting(const Piece& setting, std::string_view why) {
  throw Refusal(setting.token.place, fmt::format("{} {}", cited(setting.token.text), why));
}

std::vector<std::string> setting_columns(const Piece& setting) {
  const auto& arguments = setting.arguments;
  const bool is_list = arguments.size() == 1 && arguments[0].size() == 1 && arguments[0][0].is("{");
  std::vector<std::string> columns;
  for (const Phrase argument : is_list ? arguments[0][0].arguments : arguments) {
    if (!columns.emplace_back(column_named(argument)).empty()) continue;
    throw Refusal(argument[0].token.place,
                  fmt::format(R"({} takes columns by name, such as :age or :"age in years"n)",
                              cited(setting.token.text)));
  }
  if (columns.empty()) refuse_setting(setting, "names no column");
  return columns;
}

std::vector<std::string> setting_column(const Piece& setting) {
  std::vector<std::string> columns = setting_columns(setting);
  if (columns.size() > 1) refuse_setting(setting, "takes one column");
  return columns;
}

std::vector<std::string> setting_switch(const Piece& setting) {
  const double state = setting.arguments.empty() ? 1 : last_number(setting, 0);
  if (state != 0 && state != 1) refuse_setting(setting, "takes 0 or 1");
  return {state == 1 ? "1" : "0"};
}

std::vector<std::string> setting_count(const Piece& setting) {
  const double count = last_number(setting, 0);
  if (!is_whole_number(count)) {
    refuse_setting(setting, "takes one whole number, written out and not negative");
  }
  return {fmt::format("{}", count)};
}

std::vector<std::string> setting_rate(const Piece& setting) {
  const double rate = last_number(setting, 0);
  if (rate > 0 && rate <= 1) return {fmt::format("{}", rate)};
  refuse_setting(setting, "takes a number above 0 and at most 1");
}

std::vector<std::string> setting_penalty(const Piece& setting) {
  std::vector<std::string> choices;
  for (const Penalty penalty : every<Penalty>()) {
    if (setting.arguments.size() == 1 && first_choice(setting) == jsl_name(jmp_name(penalty))) {
      return {std::string(name_of(penalty))};
    }
    choices.push_back(cited(jmp_name(penalty)));
  }
  refuse_setting(setting,
                 fmt::format("takes {} or {}", fmt::join(choices.begin(), choices.end() - 1, ", "),
                             choices.back()));
}

OptionValues validation_method(const Piece& setting) {
  const std::string method = first_choice(setting);
  const bool alone = setting.arguments.size() == 1;
  if (method == "holdback") {
    const double share = alone ? Holdback().proportion : last_number(setting, 1);
    if (share > 0 && share < 1) return {"--holdback", {fmt::format("{}", share)}};
    refuse_setting(setting, "takes a holdback between 0 and 1");
  }
  if (method == "kfold") {
    const double folds = alone ? static_cast<double>(KFold().count) : last_number(setting, 1);
    if (is_whole_number(folds) && folds >= 2) return {"--kfold", {fmt::format("{}", folds)}};
    refuse_setting(setting, "takes a whole number of folds, 2 or more");
  }
  if (method == "excludedrowsholdback") {
    refuse_setting(setting,
                   "cannot honour \"Excluded Rows Holdback\", since the table's file marks no "
                   "row as excluded; mark the sets in a column, and use Validation( :column )");
  }
  if (alone && setting.arguments[0][0].is(":")) {
    return {"--validation-column", setting_column(setting)};
  }
  refuse_setting(setting, R"(takes "Holdback", "KFold" or a column)");
}

OptionValues modeling_type(const Piece& setting, const std::string& column) {
  const std::string type = first_choice(setting);
  if (type == "continuous") return {"--continuous", {column}};
  if (type == "nominal" || type == "ordinal") return {"--categorical", {column}};
  refuse_setting(setting, R"(takes "Continuous", "Nominal" or "Ordinal")");
}

}  // namespace neuralspec::importing
