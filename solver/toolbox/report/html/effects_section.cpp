#include <fmt/format.h>

#include "neuralspec/report/analysis/effects.hpp"
#include "neuralspec/report/html/page.hpp"
#include "neuralspec/report/html/plot.hpp"
#include "neuralspec/report/html/profiler.hpp"
#include "neuralspec/report/html/sections.hpp"

namespace neuralspec::html {
namespace {

constexpr arma::uword kMostProfiles = 40;

std::string importance_figure(const Model& model, const arma::vec& effects,
                              const std::string& name) {
  arma::uvec order = largest_in_order(effects, kMostProfiles);
  order = order.elem(arma::stable_sort_index(effects.elem(order), "descend")).eval();
  std::vector<std::string> names;
  for (const arma::uword input : order) names.push_back(model.inputs[input].name);
  return bar_figure("Total effect on " + name, names, effects.elem(order));
}

}  // namespace

std::string effects_section(const Report& report, std::size_t responses) {
  const Model& model = report.model;
  if (model.inputs.empty()) return "";
  const std::vector<Marginal> marginals = marginals_of(report);
  const arma::mat effects =
      report.importance ? *report.importance : total_effects(model, marginals);
  std::string bars;
  for (std::size_t response = 0; response < responses; ++response) {
    bars += importance_figure(model, effects.col(response), model.responses[response].name);
  }
  const std::string part = model.inputs.size() > kMostProfiles
                               ? fmt::format(" The {} most important of {} inputs are shown.",
                                             kMostProfiles, model.inputs.size())
                               : "";
  const arma::uvec profiled =
      largest_in_order(arma::max(effects.head_cols(responses), 1), kMostProfiles);
  return heading(2, "Variable importance") +
         note(
             "The share of the prediction's variance that an input accounts for, alone and with "
             "others, when each input varies as in the table but independently of the rest. "
             "Shares need not sum to 1." +
             part) +
         side_by_side(bars) + profiler_section(report, responses, marginals, profiled);
}

}  // namespace neuralspec::html
