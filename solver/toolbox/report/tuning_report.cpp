#include "neuralspec/report/tuning_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "neuralspec/protocol/json/matrix_json.hpp"
#include "neuralspec/report/document/numbers.hpp"
#include "neuralspec/report/document/text.hpp"
#include "neuralspec/report/json_report.hpp"

namespace neuralspec {
namespace {

const char* estimate_name(RiskEstimate estimate) {
  return std::array{"cv", "aic", "bic", "gic"}.at(static_cast<std::size_t>(estimate));
}

}  // namespace

std::string risk_sentence(const Tuning& tuning, RiskEstimate estimate) {
  if (estimate == RiskEstimate::cross_validation) {
    return "The risk is the -LogLikelihood of held-out rows, summed over any folds.";
  }
  if (!tuning.variance) {
    return fmt::format("The risk is {}: 2 * -LogLikelihood + c * df.", estimate_name(estimate));
  }
  return fmt::format("The risk is {}: SSE + c * df * variance, with the variance at {}.",
                     estimate_name(estimate), figure(tuning.variance));
}

TextRows ranking_rows(const Tuning& tuning) {
  TextRows rows{{"Rank", "Nodes", "Lambda", "Weights", "Median risk", "Best", "Worst"}};
  if (tuning.candidates[0].df) rows[0].emplace_back("df");
  for (const TuneCandidate& candidate : tuning.candidates) {
    const auto [best, worst] = std::ranges::minmax(candidate.risks, improves);
    rows.push_back({fmt::to_string(rows.size()),
                    fmt::format("{}", fmt::join(candidate.shape, " then ")),
                    figure(candidate.lambda), fmt::to_string(candidate.parameters),
                    figure(candidate.risk), figure(best), figure(worst)});
    if (candidate.df) rows.back().push_back(figure(candidate.df, 4));
  }
  return rows;
}

std::string tuning_text(const Tuning& tuning, const TuneOptions& options) {
  return fmt::format("Tuning on {} rows ({} left out), from {} starts each, with seed {}\n{}\n\n{}",
                     std::ranges::count(tuning.sets, Set::training),
                     std::ranges::count(tuning.sets, Set::none), options.starts, options.fit.seed,
                     risk_sentence(tuning, options.estimate), text_table(ranking_rows(tuning), 0));
}

std::string tuning_json(const Tuning& tuning, const TuneOptions& options) {
  Json json{{"format", "neuralspec-tuning"},
            {"version", kReportVersion},
            {"by", estimate_name(options.estimate)},
            {"seed", options.fit.seed},
            {"rows", std::ranges::count(tuning.sets, Set::training)},
            {"variance", number_json(tuning.variance)}};
  for (const TuneCandidate& candidate : tuning.candidates) {
    json["candidates"].push_back({{"nodes", candidate.shape},
                                  {"lambda", candidate.lambda},
                                  {"parameters", candidate.parameters},
                                  {"df_trace", number_json(candidate.df)},
                                  {"risk", number_json(candidate.risk)},
                                  {"risks", vector_json(candidate.risks)}});
  }
  return json.dump(2) + "\n";
}

}  // namespace neuralspec
