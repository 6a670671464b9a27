#include "neuralspec/report/html/method_pages.hpp"

#include <fmt/format.h>

#include "neuralspec/report/document/numbers.hpp"
#include "neuralspec/report/html/html_report.hpp"
#include "neuralspec/report/html/plot.hpp"
#include "neuralspec/report/html/sections.hpp"
#include "neuralspec/report/legacy_report.hpp"
#include "neuralspec/report/tuning_report.hpp"

namespace neuralspec {
namespace {

std::string validation_name(const Validation& validation) {
  if (const auto* holdback = std::get_if<Holdback>(&validation)) {
    return fmt::format("random holdback of {}", holdback->proportion);
  }
  if (const auto* folds = std::get_if<KFold>(&validation)) {
    return fmt::format("{} folds", folds->count);
  }
  return std::holds_alternative<GivenSets>(validation) ? "sets from a column"
                                                       : "folds from a column";
}

std::string risk_figure(const Tuning& tuning) {
  std::vector<double> ranks;
  std::vector<double> risks;
  arma::vec medians(tuning.candidates.size());
  for (arma::uword index = 0; index < medians.n_elem; ++index) {
    const TuneCandidate& candidate = tuning.candidates[index];
    medians[index] = candidate.risk;
    risks.insert(risks.end(), candidate.risks.begin(), candidate.risks.end());
    ranks.resize(risks.size(), static_cast<double>(index + 1));
  }
  return html::figure_of(
      {.title = "Risk by rank",
       .x_label = "Rank",
       .y_label = "Risk",
       .series = {{"each start", ranks, risks, html::Mark::dots, 0},
                  {"median", arma::regspace(1, static_cast<double>(medians.n_elem)), medians,
                   html::Mark::line_and_dots, 1}},
       .whole_x = true});
}

}  // namespace

std::string tuning_page(const Report& report, const Tuning& tuning, const TuneOptions& options) {
  const FitOptions& shared = options.fit;
  html::Cells settings{{"Penalty", fmt::format("{}; lambda {}", name_of(shared.penalty),
                                               figure(tuning.candidates[0].lambda))},
                       {"Validation", options.estimate == RiskEstimate::cross_validation
                                          ? validation_name(shared.validation)
                                          : "none: a criterion ranks the candidates"},
                       {"Starts", fmt::format("{} for each candidate", options.starts)},
                       {"Seed", fmt::to_string(shared.seed)}};
  for (const auto& row : html::preparation_settings(shared)) settings.push_back(row);
  return html_report(
      report, /*with_estimates=*/false,
      {"Tuned neural", settings,
       html::heading(2, "Tuning") +
           html::note(risk_sentence(tuning, options.estimate) +
                      " The rest of the page is on the first candidate, fitted again on all rows "
                      "but test rows. Its training measures therefore flatter it.") +
           html::side_by_side(html::table("Candidates", ranking_rows(tuning)) +
                              risk_figure(tuning))});
}

std::string legacy_page(const Report& report, const LegacySequence& sequence,
                        const LegacyOptions& options, bool with_estimates) {
  const html::Cells settings{
      {"Penalty", "lambda " + figure(sequence.fits[sequence.chosen].setting.lambda)},
      {"Validation", options.validation ? validation_name(*options.validation) : "none"},
      {"Tours", fmt::to_string(options.tours)},
      {"Seed", fmt::to_string(options.seed)},
      {"Engine", std::string(name_of(options.engine))}};
  return html_report(
      report, with_estimates,
      {"Legacy neural", settings,
       html::heading(2, "Sequence of Fits") +
           html::note(fmt::format("The rest of the page is on the chosen fit, which has the lowest "
                                  "{} loss. {}",
                                  sequence.fits[0].losses.validation ? "validation" : "training",
                                  kLegacyNullSentence)) +
           html::side_by_side(html::table("", sequence_rows(sequence), 2))});
}

}  // namespace neuralspec
