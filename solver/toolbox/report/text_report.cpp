#include "neuralspec/report/text_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/report/analysis/ranking.hpp"
#include "neuralspec/report/document/numbers.hpp"
#include "neuralspec/report/document/text.hpp"
#include "neuralspec/report/text_model.hpp"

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

// One column for each set, as in the table of measures.
std::string roc_table(const Report& report, std::size_t response) {
  TextRows rows{{"Level"}};
  for (const std::string& level : report.model.responses[response].levels) rows.push_back({level});
  const auto add = [&](const std::string& title, const arma::vec& areas) {
    rows[0].push_back(title);
    for (arma::uword level = 0; level < areas.n_elem; ++level) {
      const double area = areas[level];
      rows[level + 1].push_back(std::isnan(area) ? "undefined" : fmt::format("{:.4f}", area));
    }
  };
  for (const Set set : kSets) {
    if (!report.measures[response].at(static_cast<std::size_t>(set))) continue;
    add(set_title(report, set), roc_areas(report, response, set));
  }
  if (cross_validated(report, response) != nullptr) {
    add(kCrossValidatedTitle, cross_validated_roc_areas(report, response));
  }
  return "\n  Area under the ROC curve (AUC)\n" + text_table(rows);
}

std::string importance_table(const std::vector<Input>& inputs, const arma::vec& effects) {
  TextRows rows{{"Input", "Total effect"}};
  for (const arma::uword input : arma::uvec(arma::stable_sort_index(effects, "descend"))) {
    rows.push_back({inputs[input].name, fmt::format("{:.3f}", effects[input])});
  }
  return "\n  Variable importance\n" + text_table(rows);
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
  text += rows.size() == 1 ? "  No row can be measured.\n" : text_table(rows);
  if (!confusions.empty()) text += roc_table(report, index) + confusions;
  if (response.levels.size() > kMostConfusionLevels) {
    text +=
        "  With so many levels, the confusion counts and rates are in the JSON report only, as are "
        "the ROC areas.\n";
  }
  if (report.fit && response.type == Type::continuous &&
      has_two_values(report.data.responses.columns[index])) {
    text += fmt::format(
        "  It has only two values, and was fitted as a number. To classify, give --categorical "
        "{}.\n",
        shown(response.name));
  }
  if (report.importance) {
    text += importance_table(report.model.inputs, report.importance->col(index));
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
