#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "neuralspec/fast/packer.hpp"
#include "neuralspec/formulas/network.hpp"
#include "neuralspec/report/analysis/marginal.hpp"
#include "neuralspec/report/analysis/picking.hpp"
#include "neuralspec/report/sections/sections.hpp"

namespace neuralspec::doc {
namespace {

constexpr arma::uword kMostDrawn = 20;  // in one tier

arma::mat standardised(const arma::mat& weights, const arma::rowvec& spreads) {
  return weights.head_cols(spreads.n_elem).eval().each_row() % spreads;
}

// An input with several design elements gets one edge to each node: its strongest.
arma::mat edges_by_input(const std::vector<Input>& inputs, const arma::mat& by_element) {
  arma::mat edges = arma::zeros(by_element.n_rows, inputs.size());
  arma::uword element = 0;
  for (std::size_t input = 0; input < inputs.size(); ++input) {
    for (const arma::uword end = element + element_count(inputs[input]); element < end; ++element) {
      for (arma::uword node = 0; node < edges.n_rows; ++node) {
        const double edge = by_element(node, element);
        if (std::abs(edge) > std::abs(edges(node, input))) edges(node, input) = edge;
      }
    }
  }
  return edges;
}

// The standard deviations of some columns, gathered a block of rows at a time.
struct PooledSpread {
  double count = 0;
  arma::vec means;
  arma::vec squares;

  void add(const Scaling& block, double block_count) {
    if (count == 0) means = squares = arma::zeros(block.centers.n_elem);
    const arma::vec shift = block.centers - means;
    const double share = block_count / (count + block_count);
    squares += block_count * arma::square(block.scales) + count * share * arma::square(shift);
    means += share * shift;
    count += block_count;
  }
};

// Of the design elements, and of each layer's nodes. All rows count, since a sample can miss a
// level.
std::vector<arma::rowvec> spreads_by_tier(const Report& report) {
  constexpr arma::uword kBlock = 2000;
  const Model& model = report.model;
  const arma::uvec scored = scored_rows(report);
  const Packer packer(model.inputs, report.data.inputs);
  std::vector<PooledSpread> pooled(1 + model.network.hidden.size());
  EngineRows rows;
  for (arma::uword first = 0; first < scored.n_elem; first += kBlock) {
    const arma::uvec block = scored.subvec(first, std::min(first + kBlock, scored.n_elem) - 1);
    const arma::vec frequencies = report.data.frequencies.elem(block);
    packer.pack(block, rows);
    pooled[0].add(scaling_of(rows, frequencies), arma::accu(frequencies));
    const Pass pass = Evaluator().forward(model.network, rows);
    for (std::size_t layer = 0; layer < pass.nodes.size(); ++layer) {
      const arma::mat nodes = arma::join_rows(pass.nodes[layer], arma::ones(block.n_elem));
      pooled[layer + 1].add(scaling_of(nodes, frequencies), arma::accu(frequencies));
    }
  }
  std::vector<arma::rowvec> spreads;
  spreads.reserve(pooled.size());
  for (const PooledSpread& tier : pooled) {
    spreads.emplace_back(arma::sqrt(tier.squares / tier.count).t());
  }
  return spreads;
}

std::vector<Tier> tiers_of(const Report& report) {
  const Model& model = report.model;
  const std::vector<arma::rowvec> spreads = spreads_by_tier(report);
  std::vector<Tier> tiers(1);
  for (const Input& input : model.inputs) tiers[0].names.push_back(input.name);
  for (std::size_t index = 0; index < model.network.hidden.size(); ++index) {
    const Layer& layer = model.network.hidden[index];
    Tier tier{.activations = layer.activations};
    for (std::size_t node = 0; node < layer.activations.size(); ++node) {
      tier.names.push_back(node_name(index, node));
    }
    tier.edges = standardised(layer.weights, spreads[index]);
    if (index == 0) tier.edges = edges_by_input(model.inputs, tier.edges);
    tiers.push_back(std::move(tier));
  }
  // Outputs have units of their own, so each one's edges are taken relative to each other.
  tiers.push_back(
      {.names = output_names(model.responses),
       .edges = arma::normalise(standardised(model.network.output, spreads.back()), 2, 1),
       .drawn = row_range(0, std::min(kMostDrawn, model.network.output.n_rows))});
  for (std::size_t index = tiers.size() - 1; index-- > 0;) {
    tiers[index].drawn =
        largest_in_order(arma::sum(arma::abs(tiers[index + 1].edges), 0).t(), kMostDrawn);
  }
  return tiers;
}

std::string undrawn_sentences(const std::vector<Tier>& tiers) {
  std::string text;
  for (std::size_t index = 0; index < tiers.size(); ++index) {
    const Tier& tier = tiers[index];
    if (tier.drawn.n_elem == tier.names.size()) continue;
    const bool last = index + 1 == tiers.size();
    const std::string what = index == 0 ? "inputs"
                             : last     ? "outputs"
                                        : "nodes of layer " + node_name(index - 1, 0).substr(0, 1);
    text += fmt::format(" The {} {} of {} {} are drawn.", last ? "first" : "strongest",
                        tier.drawn.n_elem, tier.names.size(), what);
  }
  return text;
}

}  // namespace

Section network_section(const Report& report) {
  Diagram diagram{tiers_of(report)};
  if (report.fit && report.fit->options.boosting) {
    diagram.stage_nodes = report.fit->options.hidden[0].size();
  }
  const bool has_levels =
      std::ranges::count(report.model.responses, Type::categorical, &Response::type) > 0;
  const Note note{
      say("An edge's width is its weight times the spread of the value that it carries. Each "
          "output's edges are scaled apart. An input with several design elements shows its "
          "strongest.{}{}",
          has_levels ? " A level's output is its log odds against the reference level." : "",
          undrawn_sentences(diagram.tiers))};
  return section("Network", note, std::move(diagram));
}

}  // namespace neuralspec::doc
