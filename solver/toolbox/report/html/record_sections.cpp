// What was asked for and what was read: all that a reader needs to make the same model again.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "neuralspec/options/wording.hpp"
#include "neuralspec/report/document/numbers.hpp"
#include "neuralspec/report/html/sections.hpp"
#include "neuralspec/report/text_model.hpp"

namespace neuralspec::html {
namespace {

constexpr std::ptrdiff_t kMostItemsListed = 50;
constexpr std::ptrdiff_t kWeightsInATable = 25;

std::string first_items(const std::vector<std::string>& items) {
  const std::ptrdiff_t listed = std::min(std::ssize(items), kMostItemsListed);
  std::string text = fmt::format("{}", fmt::join(items.begin(), items.begin() + listed, ", "));
  if (listed == std::ssize(items)) return text;
  return fmt::format("{} and {} more, which are in the model file", text,
                     std::ssize(items) - listed);
}

// Those that model_rows() leaves unsaid.
Cells further_fit_settings(const Report& report) {
  const FitOptions& options = report.fit->options;
  Cells rows = preparation_settings(options);
  if (options.tours == 1) rows.insert(rows.begin(), {"Tours", "1"});
  if (options.boosting) {
    rows.insert(rows.begin(), {"Each stage", node_counts(options.hidden[0])});
  }
  if (options.constraints.exclude.empty()) return rows;
  std::vector<std::string> fixed;
  for (const Estimate& estimate : estimates_of(report)) {
    if (estimate.fixed) fixed.push_back(estimate.parameter + " = " + figure(estimate.value));
  }
  rows.push_back({"Fixed at", first_items(fixed)});
  return rows;
}

Cells source_settings(const Report& report) {
  const Invocation& invocation = report.invocation;
  Cells rows;
  if (!report.source.empty()) rows.push_back({"Table", report.source});
  if (!report.has_network()) {
    rows.push_back({"Model file", "none: the predictions are columns of the table"});
  } else if (!invocation.words.empty()) {
    const std::string& file = invocation.model_file;
    rows.push_back({"Model file", file.empty() ? "not saved; --model saves it" : file});
  }
  return rows;
}

Cells reading_settings(const Report& report) {
  const arma::vec& frequencies = report.data.frequencies;
  Cells rows;
  if (arma::any(frequencies != 1)) {
    rows.push_back({"Frequencies", fmt::format("from {} to {}", figure(frequencies.min()),
                                               figure(frequencies.max()))});
  }
  if (!report.model.missing_codes.empty()) {
    rows.push_back({"Codes for missing", first_items(report.model.missing_codes)});
  }
  return rows;
}

std::string level_list(const std::vector<std::string>& levels) {
  return fmt::format("{} level{}: {}", levels.size(), levels.size() == 1 ? "" : "s",
                     first_items(levels));
}

std::string continuous_coding(const Input& input) {
  std::string text = "as it is";
  if (const std::optional<Johnson>& johnson = input.transform) {
    text = fmt::format("Johnson {} with γ {}, δ {}, ξ {}, λ {}",
                       johnson->family == Family::su ? "Su" : "Sb", figure(johnson->gamma),
                       figure(johnson->delta), figure(johnson->location), figure(johnson->scale));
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

struct Coding {
  std::string words;
  std::string reference;  // the level, of a categorical column
};

Coding coding_of(const Input& input) {
  if (input.type == Type::continuous) return {continuous_coding(input), ""};
  const std::string coding = "effect codes of " + level_list(input.levels);
  if (input.missing_level) return {coding + "; missing is one more level", "missing"};
  return {coding, input.levels.empty() ? "" : input.levels.back()};
}

Coding coding_of(const Response& response, bool has_network) {
  if (response.type == Type::continuous) {
    return {response.robust ? "robust: least absolute deviations" : "least squares", ""};
  }
  if (!has_network) return {level_list(response.levels), ""};
  return {"log odds of " + level_list(response.levels), response.levels.back()};
}

}  // namespace

std::string command_section(const Invocation& invocation) {
  if (invocation.words.empty()) return "";
  std::string markup = command_block(invocation.words);
  if (!invocation.script_words.empty()) {
    markup += note("The script stood for these options:") + command_block(invocation.script_words);
  }
  for (const Message& text : invocation.script_notes)
    markup += note("Note: " + text.worded(in_command_line_words));
  return markup;
}

Cells preparation_settings(const FitOptions& options) {
  const auto said = [](bool chosen) { return chosen ? "yes" : "no"; };
  return {{"Robust fit", said(!options.robust.empty())},
          {"Informative missing", said(options.informative_missing)},
          {"Transform covariates", said(options.transform_covariates)},
          {"Engine", std::string(name_of(options.engine))}};
}

std::string model_and_rows_section(const Report& report, const Cells& settings) {
  Cells rows = source_settings(report);
  const auto add = [&](const Cells& more) { rows.insert(rows.end(), more.begin(), more.end()); };
  if (report.has_network()) add(model_rows(report));
  if (report.fit) add(further_fit_settings(report));
  add(settings);
  add(reading_settings(report));
  std::string markup = side_by_side(listing("Model", rows, 2) +
                                    listing("Rows", row_counts(report, /*whole_names=*/true)));
  for (const Message& text : report.notes)
    markup += note("Note: " + text.worded(in_command_line_words));
  return markup;
}

std::string coding_section(const Report& report) {
  Cells rows{{"Name", "Role", "Reference level", "Coding", "Missing"}};
  const auto add = [&](const Column& column, const char* role, const Coding& coding) {
    rows.push_back({column.name, fmt::format("{} {}", name_of(column.type), role), coding.reference,
                    coding.words, fmt::to_string(missing_in(column))});
  };
  const Model& model = report.model;
  for (std::size_t index = 0; index < model.responses.size(); ++index) {
    add(report.data.responses.columns[index], "response",
        coding_of(model.responses[index], report.has_network()));
  }
  for (std::size_t index = 0; index < model.inputs.size(); ++index) {
    add(report.data.inputs.columns[index], "input", coding_of(model.inputs[index]));
  }
  const bool has_codes = std::ranges::any_of(
      model.inputs, [](const Input& input) { return input.type == Type::categorical; });
  return heading(2, "Columns") +
         (has_codes ? note("Each level of an input but the reference has an effect code: 1 at that "
                           "level, −1 at the reference level, and 0 elsewhere.")
                    : "") +
         side_by_side(table("", rows, 4));
}

std::string weights_section(const Report& report) {
  const Cells all = estimate_rows(report);
  std::string tables;
  for (auto first = all.begin() + 1; first != all.end();) {
    const auto last = first + std::min(kWeightsInATable, all.end() - first);
    Cells rows{all[0]};
    rows.insert(rows.end(), first, last);
    tables += table("", rows);
    first = last;
  }
  return heading(2, "Estimates") + note(kEstimatesTitle + std::string(".")) + side_by_side(tables);
}

}  // namespace neuralspec::html
