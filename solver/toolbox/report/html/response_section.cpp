#include <fmt/format.h>

#include <algorithm>

#include "neuralspec/report/analysis/effects.hpp"
#include "neuralspec/report/document/numbers.hpp"
#include "neuralspec/report/html/page.hpp"
#include "neuralspec/report/html/plot.hpp"
#include "neuralspec/report/html/sections.hpp"

namespace neuralspec::html {
namespace {

constexpr arma::uword kMostConfusionLevels = 20;
constexpr double kWidestLevelHeader = 20;  // past this, columns bear the numbers of their rows

// The rows of one set that count for a response.
struct Observed {
  Set set;
  std::string title;
  Measures measures;
  arma::vec actual;
  arma::mat predictions;
  arma::vec frequencies;
};

// Keeps those of the rows that have this response and a prediction.
Observed with_rows(Observed set, const Report& report, std::size_t response,
                   const arma::mat& all_predictions, const arma::uvec& rows) {
  const arma::vec actual =
      actual_values(report.model.responses, report.data.responses, rows).col(response);
  const arma::mat predictions = all_predictions.rows(rows);
  const arma::vec frequencies = report.data.frequencies.elem(rows);
  const arma::uvec counted = counted_rows(actual + predictions.col(0), frequencies);
  set.actual = actual.elem(counted);
  set.predictions = predictions.rows(counted);
  set.frequencies = frequencies.elem(counted);
  return set;
}

std::vector<Observed> observed_sets(const Report& report, std::size_t response) {
  std::vector<Observed> sets;
  for (const Set set : kSets) {
    const auto& measures = report.measures[response].at(static_cast<std::size_t>(set));
    if (!measures) continue;
    sets.push_back(with_rows({set, set_title(report, set), *measures}, report, response,
                             report.predictions[response], rows_in(report.sets, set)));
  }
  return sets;
}

std::string measures_table(const std::vector<Observed>& sets, const Measures* outer, Type type) {
  Cells rows{{""}};
  for (const Observed& set : sets) rows[0].push_back(set.title);
  if (outer != nullptr) rows[0].emplace_back(kCrossValidatedTitle);
  const auto add = [&](const char* name, auto Measures::*measure) {
    rows.push_back({name});
    for (const Observed& set : sets) rows.back().push_back(figure(set.measures.*measure));
    if (outer != nullptr) rows.back().push_back(figure(outer->*measure));
  };
  add("Generalized RSquare", &Measures::generalized_r2);
  if (type == Type::categorical) add("Entropy RSquare", &Measures::entropy_r2);
  add("RMSE", &Measures::rmse);
  add("Mean Abs Dev", &Measures::mad);
  if (type == Type::categorical) add("Misclassification Rate", &Measures::misclassification);
  add("−LogLikelihood", &Measures::nll);
  if (type == Type::continuous) add("SSE", &Measures::sse);
  add("Sum Freq", &Measures::n);
  return table("Measures", rows);
}

std::string residual_figures(const std::vector<Observed>& sets, const std::string& name) {
  Plot actual{.title = "Actual by predicted", .x_label = "Predicted " + name, .y_label = name};
  Plot residual{.title = "Residual by predicted", .x_label = actual.x_label, .y_label = "Residual"};
  arma::vec ends{kInfinity, -kInfinity};
  for (const Observed& set : sets) {
    const arma::vec residuals = set.actual - set.predictions;
    // A sample could hide the outliers, which are what one looks for.
    const arma::uvec shown =
        arma::unique(arma::join_cols(cloud_rows(row_range(0, residuals.n_elem), kMostPoints - 20),
                                     largest_in_order(arma::abs(residuals), 20)));
    const std::string label =
        shown.n_elem == residuals.n_elem
            ? set.title
            : fmt::format("{} ({} of {} rows)", set.title, shown.n_elem, residuals.n_elem);
    const arma::vec x = set.predictions.elem(shown);
    const auto own = static_cast<std::size_t>(set.set);
    actual.series.push_back({label, x, set.actual.elem(shown), Mark::dots, own});
    residual.series.push_back({label, x, residuals.elem(shown), Mark::dots, own});
    ends = {std::min(ends[0], x.min()), std::max(ends[1], x.max())};
  }
  actual.series.push_back({"", ends, ends, Mark::guide});
  residual.series.push_back({"", ends, {0, 0}, Mark::guide});
  return side_by_side(figure_of(actual) + figure_of(residual));
}

std::string confusion_table(const std::string& title, const arma::mat& counts,
                            const std::vector<std::string>& levels) {
  const arma::mat rates = confusion_rates(counts);
  const arma::uvec shown = largest_in_order(arma::sum(counts, 1), kMostConfusionLevels);
  const bool numbered = std::any_of(shown.begin(), shown.end(), [&](arma::uword level) {
    return text_width(levels[level]) > kWidestLevelHeader;
  });
  Cells rows{{"Actual \\ Predicted"}};
  for (const arma::uword actual : shown) {
    const std::string number = fmt::format("[{}]", rows.size());
    rows[0].push_back(numbered ? number : levels[actual]);
    rows.push_back({numbered ? number + " " + levels[actual] : levels[actual]});
    for (const arma::uword predicted : shown) {
      const double count = counts(actual, predicted);
      rows.back().push_back(
          count == 0 ? "0" : fmt::format("{} ({:.3f})", figure(count), rates(actual, predicted)));
    }
  }
  const std::string part =
      shown.n_elem < levels.size()
          ? fmt::format(", the {} commonest of {} levels", shown.n_elem, levels.size())
          : "";
  return table(title + " confusion counts (rates)" + part, rows);
}

// The ROC figure and the lift figure of one set.
std::array<std::string, 2> ranking_figures(const Observed& set, const arma::uvec& plotted,
                                           const std::vector<std::string>& levels) {
  Plot roc{.title = set.title + " ROC", .x_label = "1 − specificity", .y_label = "Sensitivity"};
  Plot lift{.title = set.title + " lift", .x_label = "Portion of rows", .y_label = "Lift"};
  const arma::mat scores = ranking_scores(set.predictions);
  for (std::size_t own = 0; own < plotted.n_elem; ++own) {
    const arma::uword level = plotted[own];
    const std::optional<Ranking> ranking = ranking_of(
        scores.col(level), arma::conv_to<arma::vec>::from(set.actual == static_cast<double>(level)),
        set.frequencies);
    if (!ranking) continue;
    roc.series.push_back({fmt::format("AUC {:.4f}: {}", ranking->area, levels[level]),
                          ranking->false_positive_rate, ranking->true_positive_rate, Mark::line,
                          own});
    lift.series.push_back({levels[level], ranking->portion,
                           ranking->true_positive_rate / ranking->portion, Mark::line, own});
  }
  if (roc.series.empty()) return {};
  roc.series.push_back({"", {0, 1}, {0, 1}, Mark::guide});
  lift.series.push_back({"", {0, 1}, {1, 1}, Mark::guide});
  return {figure_of(roc), figure_of(lift)};
}

std::string ranking_part(const std::vector<Observed>& sets, const arma::uvec& plotted,
                         const std::vector<std::string>& levels) {
  std::string roc;
  std::string lift;
  for (const Observed& set : sets) {
    const std::array<std::string, 2> figures = ranking_figures(set, plotted, levels);
    roc += figures[0];
    lift += figures[1];
  }
  const std::string part = plotted.n_elem < levels.size()
                               ? fmt::format(" Curves are of the {} commonest of {} levels.",
                                             plotted.n_elem, levels.size())
                               : "";
  return heading(3, "ROC and lift") +
         note("A level has a curve in each set that holds both it and another level." + part) +
         (sets.size() == 1 ? side_by_side(roc + lift) : side_by_side(roc) + side_by_side(lift));
}

}  // namespace

arma::uvec largest_in_order(const arma::vec& values, arma::uword most) {
  const arma::uvec order =
      arma::stable_sort_index(arma::vec(values).replace(kMissing, 0), "descend");
  return arma::sort(order.head(std::min(most, order.n_elem)));
}

arma::uvec plotted_levels(const Report& report, std::size_t response) {
  arma::vec counts = arma::zeros(report.model.responses[response].levels.size());
  for (const std::optional<Measures>& measures : report.measures[response]) {
    if (measures) counts += arma::sum(measures->confusion, 1);
  }
  return largest_in_order(counts, kColours);
}

std::string response_section(const Report& report, std::size_t response, bool with_plots) {
  const Response& own = report.model.responses[response];
  std::vector<Observed> sets = observed_sets(report, response);
  const std::string title = heading(2, "Response " + own.name + (own.robust ? " (robust)" : ""));
  if (sets.empty()) return title + note("No row has both this response and a prediction.");
  const Measures* outer = cross_validated(report, response);
  const std::string measures = measures_table(sets, outer, own.type);
  if (own.type == Type::continuous) {
    return title + side_by_side(measures + (with_plots ? residual_figures(sets, own.name) : ""));
  }
  if (outer != nullptr) {
    const arma::mat& outputs = report.fit.value().cross_validation.value().outputs;
    sets.push_back(with_rows({Set::none, kCrossValidatedTitle, *outer}, report, response,
                             predictions_of(report.model.responses, outputs)[response],
                             row_range(0, outputs.n_rows)));
  }
  std::string confusion;
  for (const Observed& set : sets) {
    confusion += confusion_table(set.title, set.measures.confusion, own.levels);
  }
  return title + (report.has_network() ? note("Reference level: " + own.levels.back()) : "") +
         side_by_side(measures + confusion) +
         (with_plots ? ranking_part(sets, plotted_levels(report, response), own.levels) : "");
}

}  // namespace neuralspec::html
