#include "neuralspec/report/text_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/report/figures.hpp"
#include "neuralspec/report/text_model.hpp"
#include "neuralspec/report/text_table.hpp"

namespace neuralspec {
namespace {

// The JSON report has what lies beyond these.
constexpr std::size_t kMostLevelsListed = 6;
constexpr std::size_t kMostConfusionLevels = 50;

std::string level_summary(const std::vector<std::string>& levels) {
  if (levels.size() <= kMostLevelsListed) return fmt::format("{}", fmt::join(levels, ", "));
  return fmt::format("{} levels: {}, {} ... {}", levels.size(), levels[0], levels[1],
                     levels.back());
}

std::string input_coding(const Input& input) {
  std::vector<std::string> parts;
  if (!input.levels.empty()) parts.push_back(level_summary(input.levels));
  if (input.transform) {
    parts.emplace_back(input.transform->family == Family::su ? "Johnson Su" : "Johnson Sb");
  }
  if (input.missing_level) parts.emplace_back("missing is a level");
  if (input.indicator) parts.emplace_back("missing is the mean, with an indicator");
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string columns_section(const Report& report) {
  TextRows rows{{"Name", "Role", "Type", "Missing", "Coding"}};
  const auto add = [&](const Column& column, const char* role, const std::string& coding) {
    rows.push_back({column.name, role, std::string(name_of(column.type)),
                    fmt::format("{:>7}", missing_in(column)), coding});
  };
  for (std::size_t index = 0; index < report.model.responses.size(); ++index) {
    const Response& response = report.model.responses[index];
    add(report.data.responses.columns[index], "response",
        response.robust ? "robust" : level_summary(response.levels));
  }
  for (std::size_t index = 0; index < report.model.inputs.size(); ++index) {
    add(report.data.inputs.columns[index], "input", input_coding(report.model.inputs[index]));
  }
  return "\nColumns\n" + text_table(rows, rows[0].size());
}

std::string rows_section(const Report& report) {
  return "\nRows\n" + text_table(row_counts(report, /*whole_names=*/false)) +
         (report.left_out.missing_input > 0
              ? "  --informative-missing keeps rows that lack an input.\n"
              : "");
}

// JMP's names and order. A continuous response's entropy r² depends on its unit, and is left out.
std::vector<std::pair<const char*, std::string>> measure_lines(const Response& response,
                                                               const Measures& measures) {
  const std::string r2 = figure(measures.generalized_r2);
  const std::string n = figure(measures.n, 12);
  if (response.type == Type::continuous) {
    return {{response.robust ? "Generalized RSquare" : "RSquare", r2},
            {"RMSE", figure(measures.rmse)},
            {"Mean Abs Dev", figure(measures.mad)},
            {"-LogLikelihood", figure(measures.nll, 8)},
            {"SSE", figure(measures.sse, 8)},
            {"Sum Freq", n}};
  }
  return {{"Generalized RSquare", r2},
          {"Entropy RSquare", figure(measures.entropy_r2)},
          {"RMSE", figure(measures.rmse)},
          {"Mean Abs Dev", figure(measures.mad)},
          {"Misclassification Rate", figure(measures.misclassification)},
          {"-LogLikelihood", figure(measures.nll, 8)},
          {"Sum Freq", n}};
}

// Counts, and beside them the rates.
std::string confusion_table(const std::vector<std::string>& levels, const arma::mat& confusion) {
  const arma::mat rates = confusion_rates(confusion);
  TextRows rows{{"Actual"}};
  rows[0].insert(rows[0].end(), levels.begin(), levels.end());
  rows[0].emplace_back("|");
  rows[0].insert(rows[0].end(), levels.begin(), levels.end());
  for (arma::uword actual = 0; actual < levels.size(); ++actual) {
    std::vector<std::string> row{levels[actual]};
    for (const double count : arma::rowvec(confusion.row(actual))) row.push_back(figure(count, 12));
    row.emplace_back("|");
    for (const double rate : arma::rowvec(rates.row(actual))) {
      row.push_back(std::isnan(rate) ? "undefined" : fmt::format("{:.3f}", rate));
    }
    rows.push_back(row);
  }
  return text_table(rows);
}

bool has_two_values(const Column& column) {
  const arma::vec values = column.cells.elem(arma::find_finite(column.cells));
  return !values.empty() && arma::all(values == values.min() || values == values.max());
}

std::string response_section(const Report& report, std::size_t index) {
  const Response& response = report.model.responses[index];
  TextRows rows{{"Measure"}};
  std::string confusions;
  const auto add = [&](const std::string& title, const Measures& measures) {
    rows[0].push_back(title);
    std::size_t line = 0;
    for (const auto& [name, value] : measure_lines(response, measures)) {
      if (++line == rows.size()) rows.push_back({name});
      rows[line].push_back(value);
    }
    if (response.type == Type::categorical && response.levels.size() <= kMostConfusionLevels) {
      confusions += fmt::format("\n  Confusion counts | rates, by predicted level: {}\n{}", title,
                                confusion_table(response.levels, measures.confusion));
    }
  };
  for (const Set set : kSets) {
    const auto& measures = report.measures[index].at(static_cast<std::size_t>(set));
    if (measures) add(set_title(report, set), *measures);
  }
  if (const Measures* outer = cross_validated(report, index)) add(kCrossValidatedTitle, *outer);
  std::string text = fmt::format("\nResponse {}\n", printable(response.name));
  text += rows.size() == 1 ? "  No row can be measured.\n" : text_table(rows) + confusions;
  if (response.levels.size() > kMostConfusionLevels) {
    text += "  With so many levels, the confusion counts and rates are in the JSON report only.\n";
  }
  if (report.fit && response.type == Type::continuous &&
      has_two_values(report.data.responses.columns[index])) {
    text += fmt::format(
        "  It has only two values, and was fitted as a number. To classify, give --categorical "
        "{}.\n",
        shown(response.name));
  }
  return text;
}

}  // namespace

std::string text_report(const Report& report, bool with_estimates) {
  std::string text = fmt::format("{} {}\n", report.fit ? "Neural fit to" : "Evaluation on",
                                 printable(report.source));
  if (report.has_network()) text += model_section(report);
  text += columns_section(report) + rows_section(report);
  for (std::size_t index = 0; index < report.model.responses.size(); ++index) {
    text += response_section(report, index);
  }
  if (report.fit && report.fit->fit.criteria) text += criteria_section(*report.fit->fit.criteria);
  if (with_estimates && report.has_network()) text += estimates_section(report);
  return text;
}

}  // namespace neuralspec
