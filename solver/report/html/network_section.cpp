#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "neuralspec/fast/packer.hpp"
#include "neuralspec/formulas/network.hpp"
#include "neuralspec/report/effects.hpp"
#include "neuralspec/report/html/page.hpp"
#include "neuralspec/report/html/plot.hpp"
#include "neuralspec/report/html/sections.hpp"

namespace neuralspec::html {
namespace {

constexpr arma::uword kMostDrawn = 20;  // in one tier
constexpr int kDiagramWidth = 760;
constexpr int kNameRoom = 170;
constexpr int kNodePitch = 27;

// One column of the diagram.
struct Tier {
  std::vector<std::string> names;
  std::vector<Activation> activations;  // of a hidden layer
  arma::mat edges;   // into this tier: weight times the standard deviation of the value read
  arma::uvec drawn;  // the strongest
};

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

std::vector<Tier> tiers_of(const Report& report) {
  const Model& model = report.model;
  PackedRows rows;
  Packer(model.inputs, report.data.inputs).pack(thinned(scored_rows(report), 2000), rows);
  const arma::rowvec spreads = scaling_of(rows, arma::ones(rows.design.n_rows)).scales.t();
  const Pass pass = Evaluator().forward(model.network, rows);
  std::vector<Tier> tiers(1);
  for (const Input& input : model.inputs) tiers[0].names.push_back(input.name);
  for (std::size_t index = 0; index < model.network.hidden.size(); ++index) {
    const Layer& layer = model.network.hidden[index];
    Tier tier{.activations = layer.activations};
    for (std::size_t node = 0; node < layer.activations.size(); ++node) {
      tier.names.push_back(node_name(index, node));
    }
    tier.edges = index == 0
                     ? edges_by_input(model.inputs, standardised(layer.weights, spreads))
                     : standardised(layer.weights, arma::stddev(pass.nodes[index - 1], 1, 0));
    tiers.push_back(std::move(tier));
  }
  // Outputs have units of their own, so each one's edges are taken relative to each other.
  tiers.push_back(
      {.names = output_names(model.responses),
       .edges = arma::normalise(
           standardised(model.network.output, arma::stddev(pass.nodes.back(), 1, 0)), 2, 1),
       .drawn = row_range(0, std::min(kMostDrawn, model.network.output.n_rows))});
  for (std::size_t index = tiers.size() - 1; index-- > 0;) {
    tiers[index].drawn =
        largest_in_order(arma::sum(arma::abs(tiers[index + 1].edges), 0).t(), kMostDrawn);
  }
  return tiers;
}

struct Diagram {
  std::vector<Tier> tiers;
  int height = 0;

  [[nodiscard]] double x(std::size_t tier) const {
    return kNameRoom + static_cast<double>(tier * (kDiagramWidth - 2 * kNameRoom)) /
                           static_cast<double>(tiers.size() - 1);
  }
  [[nodiscard]] double y(std::size_t tier, arma::uword place) const {
    return (height - 18) * (static_cast<double>(place) + 0.5) /
           static_cast<double>(tiers[tier].drawn.n_elem);
  }
};

std::string edges_markup(const Diagram& diagram, std::size_t tier) {
  const arma::mat edges =
      diagram.tiers[tier].edges(diagram.tiers[tier].drawn, diagram.tiers[tier - 1].drawn);
  const double largest = edges.empty() ? 0 : arma::abs(edges).max();
  std::string markup;
  for (arma::uword to = 0; to < edges.n_rows; ++to) {
    for (arma::uword from = 0; from < edges.n_cols; ++from) {
      const double share = std::abs(edges(to, from)) / largest;
      if (!(share > 0)) continue;
      markup += fmt::format(R"(<path class="edge" d="M{:.0f} {:.0f}L{:.0f} {:.0f}" stroke="{}" )"
                            R"(stroke-width="{:.1f}" opacity="{:.2f}"/>)",
                            diagram.x(tier - 1), diagram.y(tier - 1, from), diagram.x(tier),
                            diagram.y(tier, to), colour(edges(to, from) > 0 ? 0 : 1),
                            0.5 + 3.5 * share, 0.15 + 0.7 * share);
    }
  }
  return markup + "\n";
}

// A small graph of the activation, inside the node.
const char* activation_glyph(Activation activation) {
  switch (activation) {
    case Activation::tanh:
      return "m-7 5c9 0 5-10 14-10";
    case Activation::linear:
      return "m-6 6l12-12";
    case Activation::gaussian:
      return "m-8 4c5 0 5-10 8-10s3 10 8 10";
  }
  return {};
}

std::string tier_markup(const Diagram& diagram, std::size_t index) {
  const Tier& tier = diagram.tiers[index];
  const double x = diagram.x(index);
  std::string markup;
  for (arma::uword place = 0; place < tier.drawn.n_elem; ++place) {
    const std::string& name = tier.names[tier.drawn[place]];
    const double y = diagram.y(index, place);
    if (tier.activations.empty()) {
      markup += fmt::format(R"(<circle cx="{:.0f}" cy="{:.0f}" r="5" fill="#39424e"/>)"
                            R"(<text x="{:.0f}" y="{:.0f}" text-anchor="{}">{}</text>)",
                            x, y, x + (index == 0 ? -10 : 10), y + 4, index == 0 ? "end" : "start",
                            shortened(name, 24));
      continue;
    }
    const Activation activation = tier.activations[tier.drawn[place]];
    markup += fmt::format(
        R"(<g fill="#fff" stroke="#39424e"><title>{2}: {3}</title><circle cx="{0:.0f}" )"
        R"(cy="{1:.0f}" r="12"/><path d="M{0:.0f} {1:.0f}{4}" fill="none"/></g>)",
        x, y, name, name_of(activation), activation_glyph(activation));
  }
  if (tier.drawn.n_elem < tier.names.size()) {
    markup += fmt::format(R"(<text x="{:.0f}" y="{}" text-anchor="middle">{} of {} shown</text>)",
                          x, diagram.height - 3, tier.drawn.n_elem, tier.names.size());
  }
  return markup + "\n";
}

}  // namespace

std::string network_section(const Report& report) {
  Diagram diagram{tiers_of(report)};
  for (const Tier& tier : diagram.tiers) {
    diagram.height =
        std::max(diagram.height, 30 + kNodePitch * static_cast<int>(tier.drawn.n_elem));
  }
  std::string markup;
  for (std::size_t tier = 1; tier < diagram.tiers.size(); ++tier)
    markup += edges_markup(diagram, tier);
  for (std::size_t tier = 0; tier < diagram.tiers.size(); ++tier)
    markup += tier_markup(diagram, tier);
  return heading(2, "Network") +
         note(
             "An edge's width is its weight times the spread of the value that it carries. An "
             "input with several design elements shows its strongest. A large layer shows its "
             "strongest nodes.") +
         framed("Network diagram", kDiagramWidth, diagram.height, markup,
                key_entry("positive weight", colour(0)) + key_entry("negative weight", colour(1)));
}

}  // namespace neuralspec::html
