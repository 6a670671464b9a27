#include "neuralspec/report/html/pca_page.hpp"

#include <fmt/format.h>

#include "neuralspec/options/wording.hpp"
#include "neuralspec/report/document/numbers.hpp"
#include "neuralspec/report/html/page.hpp"
#include "neuralspec/report/html/plot.hpp"
#include "neuralspec/report/html/sections.hpp"

namespace neuralspec {
namespace {

constexpr arma::uword kMostLoadingColumns = 100;
constexpr arma::uword kMostLoadingComponents = 50;
constexpr arma::uword kMostScoredComponents = 3;

std::string scree_figures(const arma::vec& variances) {
  const arma::vec x = arma::regspace(1, static_cast<double>(variances.n_elem));
  html::Plot plot{
      .title = "Scree plot",
      .x_label = "Component",
      .y_label = "Variance",
      .series = {{"", x, variances,
                  variances.n_elem > 60 ? html::Mark::line : html::Mark::line_and_dots}},
      .whole_x = true,
      .y_range = std::array{0.0, variances[0]}};
  const std::string scree = html::figure_of(plot);
  plot.title = plot.y_label = "Cumulative share";
  plot.series[0].y = arma::cumsum(variances) / arma::accu(variances);
  plot.y_range = {0, 1};
  return scree + html::figure_of(plot);
}

// Each pair of the first few components. A single component is plotted against the row number.
std::string score_figures(const PcaReport& report) {
  const arma::uvec rows = html::cloud_rows(report.used, html::kMostPoints);
  const arma::mat scores = component_scores(report.kept, report.rows.rows(rows));
  const std::string label = rows.n_elem < report.used.n_elem
                                ? fmt::format("{} of {} rows", rows.n_elem, report.used.n_elem)
                                : "";
  const auto scatter = [&](const std::string& x_label, const arma::vec& x, arma::uword second) {
    return html::figure_of({.title = "Scores: " + component_name(second) + " by " + x_label,
                            .x_label = x_label,
                            .y_label = component_name(second),
                            .series = {{label, x, scores.col(second), html::Mark::dots}}});
  };
  if (scores.n_cols == 1) return scatter("row", arma::conv_to<arma::vec>::from(rows + 1), 0);
  std::string figures;
  for (arma::uword second = 1; second < std::min(kMostScoredComponents, scores.n_cols); ++second) {
    for (arma::uword first = 0; first < second; ++first) {
      figures += scatter(component_name(first), scores.col(first), second);
    }
  }
  return figures;
}

std::string loadings_table(const PcaReport& report) {
  const arma::mat loadings =
      report.kept.loadings.head_rows(std::min(kMostLoadingComponents, report.kept.loadings.n_rows));
  html::Cells rows{{""}, {"Variance"}};
  for (arma::uword index = 0; index < loadings.n_rows; ++index) {
    rows[0].push_back(component_name(index));
    rows[1].push_back(figure(report.kept.variances[index], 5));
  }
  const arma::uvec shown =
      html::largest_in_order(arma::max(arma::abs(loadings), 0).t(), kMostLoadingColumns);
  for (const arma::uword column : shown) {
    rows.push_back({report.columns[column]});
    for (const double loading : loadings.col(column))
      rows.back().push_back(fmt::format("{:.4f}", loading));
  }
  std::string part;
  if (loadings.n_rows < report.kept.loadings.n_rows) {
    part += fmt::format("The first {} of {} components are shown. ", loadings.n_rows,
                        report.kept.loadings.n_rows);
  }
  if (shown.n_elem < loadings.n_cols) {
    part += fmt::format("The {} of {} columns with the largest loadings are shown. ", shown.n_elem,
                        loadings.n_cols);
  }
  return (part.empty() ? "" : html::note(part + "--json gives every loading.")) +
         html::side_by_side(html::table("Loadings", rows));
}

std::string pca_rows_table(const PcaReport& report) {
  const arma::uword complete = arma::uvec(arma::find_finite(arma::sum(0 * report.rows, 1))).n_elem;
  html::Cells rows;
  const auto add = [&](const char* title, arma::uword count) {
    if (count > 0) rows.push_back({title, fmt::to_string(count)});
  };
  add("Read", report.rows.n_rows);
  add("Used", report.used.n_elem);
  add("Left out: a cell is missing", report.rows.n_rows - complete);
  add("Left out: frequency 0 or missing", complete - report.used.n_elem);
  return html::listing("Rows", rows);
}

std::string pca_columns_table(const PcaReport& report) {
  html::Cells rows{{"Name", "Centred by", "Divided by", "Missing"}};
  for (arma::uword column = 0; column < report.columns.size(); ++column) {
    rows.push_back(
        {report.columns[column], figure(report.all.centers[column]),
         figure(report.all.scales[column]),
         fmt::to_string(arma::uvec(arma::find_nonfinite(report.rows.col(column))).n_elem)});
  }
  return html::table("", rows);
}

}  // namespace

std::string pca_page(const PcaReport& report) {
  const arma::uword kept = report.kept.variances.n_elem;
  std::string body =
      html::note(fmt::format("{}: columns centred{}; {} of {} components kept.", report.source,
                             report.standardized ? " and standardised" : ", each in its own unit",
                             kept, report.all.variances.n_elem)) +
      html::command_section(report.invocation) + html::side_by_side(pca_rows_table(report));
  for (const Message& text : report.notes) {
    body += html::note("Note: " + text.worded(in_command_line_words));
  }
  body += html::heading(2, "Variances") +
          html::side_by_side(scree_figures(report.all.variances) +
                             html::table("Shares of the variance", share_rows(report))) +
          html::heading(2, "Scores");
  if (kept > kMostScoredComponents) {
    body += html::note(fmt::format("The first {} of {} components are plotted. --scores gives all.",
                                   kMostScoredComponents, kept));
  }
  return html::page("Principal components", body + html::side_by_side(score_figures(report)) +
                                                html::heading(2, "Loadings") +
                                                loadings_table(report) +
                                                html::heading(2, "Columns") +
                                                html::side_by_side(pca_columns_table(report)));
}

}  // namespace neuralspec
