#include "neuralspec/harness/scorer/row_search.hpp"

#include <algorithm>

#include "neuralspec/formulas/predict.hpp"
#include "neuralspec/formulas/probability.hpp"

namespace neuralspec::scoring {
namespace {

constexpr double kTameSum = 40;  // exp(2z) overflows a float from z = 44.4 on

arma::vec weighed_sums(const arma::mat& weights, const arma::vec& read) {
  return weights * arma::join_cols(read, arma::vec{1});
}

// A node that nothing reads can matter no more than it does.
arma::vec share_of_bound(const arma::vec& signal, const arma::vec& bound) {
  arma::vec share = arma::abs(signal) / bound;
  return share.replace(kMissing, 1);
}

}  // namespace

RowSearch::RowSearch(const Subject& subject, std::uint64_t seed)
    : subject_(subject), draws_(seed, "probes") {
  const Model& model = subject.model;
  const std::vector<Layer>& hidden = model.network.hidden;
  for (std::size_t input = 0; input < model.inputs.size(); ++input) {
    arma::vec& last = last_pulls_.emplace_back(hidden[0].weights.n_rows, arma::fill::zeros);
    for (arma::uword element = 0; element < element_count(model.inputs[input]); ++element) {
      last -= hidden[0].weights.col(subject.first[input] + element);
    }
  }
  for (const Layer& layer : hidden) {
    std::map<Activation, std::vector<arma::uword>> nodes;
    for (arma::uword node = 0; node < layer.activations.size(); ++node) {
      nodes[layer.activations[node]].push_back(node);
    }
    kinds_.emplace_back(nodes.begin(), nodes.end());
    view_work_ += 10 + static_cast<double>(layer.activations.size());
  }
  output_ = model.network.output.head_cols(model.network.output.n_cols - 1);
  for (std::size_t index = 0; index < model.responses.size(); ++index) {
    auto own = output_.rows(output_span(model.responses, index));
    const double total = arma::accu(arma::abs(own));
    if (model.responses[index].type == Type::continuous && total > 0) own /= total;
  }
  bounds_ = {arma::max(arma::abs(output_), 0).t()};
  if (hidden.size() == 2) {
    const arma::vec below = arma::abs(hidden[1].weights).t() * bounds_[0];
    bounds_.insert(bounds_.begin(), below.head(below.n_elem - 1));
    view_work_ += static_cast<double>(hidden[1].weights.n_elem * model.responses.size()) / 30;
  }
  view_work_ += static_cast<double>(output_.n_rows) + static_cast<double>(output_.n_elem) / 30;
}

Cells RowSearch::drawn(double missing_share) {
  Cells cells;
  for (std::size_t index = 0; index < subject_.spans.size(); ++index) {
    const Input& input = subject_.model.inputs[index];
    const Span& span = subject_.spans[index];
    if (codes_missing(input) && draws_.chance(missing_share)) {
      cells.push_back(kMissing);
    } else if (input.type == Type::categorical) {
      cells.push_back(
          input.levels.empty() ? kMissing : static_cast<double>(draws_.index(input.levels.size())));
    } else {
      const double element =
          draws_.uniform(element_of(input, span.low), element_of(input, span.high));
      cells.push_back(snapped(subject_, index, value_of(input, element)));
    }
  }
  return cells;
}

// What a cell adds to each sum of the first layer.
arma::vec RowSearch::pull(std::size_t index, double cell) const {
  const Input& input = subject_.model.inputs[index];
  const arma::mat& weights = subject_.model.network.hidden[0].weights;
  const arma::uword first = subject_.first[index];
  if (input.type == Type::categorical) {
    if (!(cell < static_cast<double>(element_count(input)))) return last_pulls_[index];
    return weights.col(first + static_cast<arma::uword>(cell));
  }
  if (!std::isnan(cell)) return weights.col(first) * element_of(input, cell);
  arma::vec sums = weights.col(first) * input.mean.value_or(0);
  if (input.indicator) sums += weights.col(first + 1);
  return sums;
}

arma::vec RowSearch::sums_of(const Cells& cells) const {
  arma::vec sums = subject_.model.network.hidden[0].weights.tail_cols(1);
  for (std::size_t input = 0; input < cells.size(); ++input) sums += pull(input, cells[input]);
  return sums;
}

View RowSearch::view_of(const arma::vec& first_sums) const {
  work_ += view_work_;
  const Model& model = subject_.model;
  const std::size_t layers = kinds_.size();
  View view{{first_sums}};
  std::vector<arma::vec> slopes;
  for (std::size_t layer = 0; layer < layers; ++layer) {
    arma::vec& nodes = view.nodes.emplace_back(view.sums[layer].n_elem);
    slopes.emplace_back(nodes.n_elem);
    for (const auto& [activation, members] : kinds_[layer]) {
      const arma::vec sums = view.sums[layer].elem(members);
      nodes.elem(members) = activate(activation, sums);
      slopes[layer].elem(members) = activation_slopes(activation, sums);
    }
    view.sums.push_back(weighed_sums(
        layer + 1 < layers ? model.network.hidden[1].weights : model.network.output, nodes));
    view.exposures.emplace_back(nodes.n_elem, arma::fill::zeros);
  }
  view.exposures.emplace_back(output_.n_rows, arma::fill::ones);
  for (std::size_t index = 0; index < model.responses.size(); ++index) {
    const arma::span own = output_span(model.responses, index);
    arma::vec signal = output_.row(own.a).t();
    if (model.responses[index].type == Type::categorical) {
      // Mostly, probability moves between the two likeliest levels.
      const arma::vec chances = probabilities_of(view.sums[layers](own).t()).t();
      if (!chances.is_finite()) continue;
      const arma::uvec order = arma::stable_sort_index(chances, "descend");
      const arma::uword reference = chances.n_elem - 1;
      signal.zeros();
      if (order[0] != reference) signal += output_.row(own.a + order[0]).t();
      if (order[1] != reference) signal -= output_.row(own.a + order[1]).t();
      signal *= 4 * chances[order[0]] * chances[order[1]];
      view.exposures[layers](own) = 4 * chances.head(reference) % (1 - chances.head(reference));
    }
    for (std::size_t layer = layers; layer-- > 0;) {
      signal = signal.head(slopes[layer].n_elem) % slopes[layer];
      view.exposures[layer] =
          arma::max(view.exposures[layer], share_of_bound(signal, bounds_[layer]));
      if (layer > 0) signal = model.network.hidden[layer].weights.t() * signal;
    }
  }
  return view;
}

bool RowSearch::is_tame(const arma::vec& first_sums) const {
  const auto tame = [&](std::size_t layer, const arma::vec& sums) {
    const auto tanh = kinds_[layer].find(Activation::tanh);
    return sums.is_finite() &&
           (tanh == kinds_[layer].end() || arma::abs(sums.elem(tanh->second)).max() <= kTameSum);
  };
  return tame(0, first_sums) && (kinds_.size() == 1 || tame(1, view_of(first_sums).sums[1]));
}

// Another cell for the input: any level, or a value a step of any length away.
double RowSearch::moved(std::size_t index, double cell, bool beyond) {
  const Input& input = subject_.model.inputs[index];
  if (input.type == Type::categorical) {
    const std::size_t level = draws_.index(element_count(input) + 1);
    return level < input.levels.size() ? static_cast<double>(level) : kMissing;
  }
  if (codes_missing(input) && draws_.chance(0.05)) return kMissing;
  const Span& span = subject_.spans[index];
  const double low = element_of(input, span.low);
  const double high = element_of(input, span.high);
  const double from = std::isnan(cell) ? (low + high) / 2 : element_of(input, cell);
  const double length = (high - low) * std::pow(10.0, draws_.uniform(-2.5, beyond ? 2.5 : 0));
  const double value = value_of(input, from + length * draws_.normal());
  return snapped(
      subject_, index,
      beyond ? std::clamp(value, span.least, span.most) : std::clamp(value, span.low, span.high));
}

double RowSearch::climb(Cells& cells, const Climb& climb) {
  arma::vec sums = sums_of(cells);
  double cost = climb.cost(sums);
  const std::size_t steps = 150 + 15 * cells.size();
  for (std::size_t step = 0; step < steps && cost > climb.enough; ++step) {
    const std::size_t input = draws_.index(cells.size());
    if (input == climb.held) continue;
    const double cell = moved(input, cells[input], climb.beyond);
    const arma::vec next = sums - pull(input, cells[input]) + pull(input, cell);
    if (!next.is_finite()) continue;
    const double next_cost = climb.cost(next);
    // A gain within rounding is none, or the last bits of a tanh would choose the rows.
    if (!(next_cost < cost - 1e-6) || (climb.beyond && !is_tame(next))) continue;
    cells[input] = cell;
    sums = next;
    cost = next_cost;
  }
  return cost;
}

}  // namespace neuralspec::scoring
