#include "neuralspec/report/analysis/effects.hpp"
#include "neuralspec/report/analysis/picking.hpp"
#include "neuralspec/report/sections/sections.hpp"

namespace neuralspec::doc {
namespace {

constexpr arma::uword kMostProfiles = 40;

Bars importance_bars(const Model& model, const arma::vec& effects, const std::string& name) {
  arma::uvec order = largest_in_order(effects, kMostProfiles);
  order = order.elem(arma::stable_sort_index(effects.elem(order), "descend")).eval();
  std::vector<std::string> names;
  for (const arma::uword input : order) names.push_back(model.inputs[input].name);
  return {"Total effect on " + name, names, effects.elem(order)};
}

}  // namespace

Blocks effects_sections(const Report& report, std::size_t responses) {
  const Model& model = report.model;
  if (model.inputs.empty()) return {};
  Profiler profiler{&model, marginals_of(report)};
  const arma::mat effects =
      report.importance ? *report.importance : total_effects(model, profiler.marginals);
  profiler.typical = typical_predictions(model, profiler.marginals);
  profiler.profiled = largest_in_order(arma::max(effects.head_cols(responses), 1), kMostProfiles);
  for (const arma::uword input : profiler.profiled) {
    profiler.profiles.push_back(profile_of(model, profiler.marginals, input));
  }
  SideBySide bars;
  for (std::size_t response = 0; response < responses; ++response) {
    const Response& own = model.responses[response];
    add(bars.blocks, importance_bars(model, effects.col(response), own.name));
    profiler.curves.push_back(own.type == Type::continuous ? arma::uvec{0}
                                                           : plotted_levels(report, response));
  }
  Note note{
      "The share of the prediction's variance that an input accounts for, alone and with others, "
      "when each input varies as in the table but independently of the rest. Shares need not sum "
      "to 1."};
  if (model.inputs.size() > kMostProfiles) {
    note.message +=
        say(" The {} most important of {} inputs are shown.", kMostProfiles, model.inputs.size());
  }
  return blocks_of(section("Variable importance", note, bars), std::move(profiler));
}

}  // namespace neuralspec::doc
