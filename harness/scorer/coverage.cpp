#include "neuralspec/harness/scorer/coverage.hpp"

#include <fmt/format.h>

#include "neuralspec/formulas/design.hpp"
#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/report/report.hpp"

namespace neuralspec::scoring {
namespace {

// A search is made for a weight whose exposure is below each of these in turn, the weakest first.
constexpr std::array kWeakExposures{1e-6, 1e-6, 0.03};
constexpr double kGoodExposure = 0.3;
constexpr double kMostWork = 4e7;  // a few seconds

// What a first-layer weight reads: a level, a missing cell, or any value of a continuous input.
struct Source {
  std::size_t input = 0;
  std::optional<double> cell;
};

class Coverage {
 public:
  Coverage(const Subject& subject, RowSearch& row_search, std::vector<Probe>& probes)
      : subject_(subject), row_search_(row_search), probes_(probes) {
    for (std::size_t index = 0; index < subject.spans.size(); ++index) {
      const Input& input = subject.model.inputs[index];
      first_source_.push_back(sources_.size());
      if (input.type == Type::continuous) sources_.push_back({index, std::nullopt});
      for (std::size_t level = 0; level < input.levels.size(); ++level) {
        sources_.push_back({index, static_cast<double>(level)});
      }
      if (codes_missing(input)) sources_.push_back({index, kMissing});
    }
    first_source_.push_back(sources_.size());
    std::vector<View> views;
    views.reserve(probes.size());
    for (const Probe& probe : probes) views.push_back(view(probe.cells));
    for (std::size_t layer = 0; layer < views[0].sums.size(); ++layer) {
      const arma::uword sites = views[0].sums[layer].n_elem;
      best_.emplace_back(sites, layer == 0 ? sources_.size() : views[0].nodes[layer - 1].n_elem + 1,
                         arma::fill::zeros);
      best_exposures_.emplace_back(sites, arma::fill::zeros);
      best_rows_.emplace_back(sites, 0);
      if (layer == views[0].nodes.size()) continue;
      arma::vec& largest = largest_nodes_.emplace_back(sites, arma::fill::value(1e-300));
      for (const View& seen : views) largest = arma::max(largest, arma::abs(seen.nodes[layer]));
      largest.clamp(0, 1);
    }
    for (std::size_t row = 0; row < probes.size(); ++row) count(row, views[row]);
  }

  void fill() {
    const double limit = row_search_.work() + kMostWork;
    for (std::size_t round = 0; round < kWeakExposures.size(); ++round) {
      std::vector<std::pair<std::size_t, arma::uword>> weak;
      for (std::size_t layer = 0; layer < best_.size(); ++layer) {
        for (const arma::uword cell : arma::uvec(find(best_[layer] < kWeakExposures[round]))) {
          weak.emplace_back(layer, cell);
        }
      }
      row_search_.draws().shuffle(weak);
      for (const auto& [layer, cell] : weak) {
        if (row_search_.work() > limit) return;
        if (best_[layer][cell] >= kWeakExposures[round]) continue;
        search(layer, cell % best_[layer].n_rows, cell / best_[layer].n_rows, round == 1);
      }
    }
  }

 private:
  [[nodiscard]] View view(const Cells& cells) const {
    return row_search_.view_of(row_search_.sums_of(cells));
  }

  // How large the values are that a layer above the first reads, from 0 to 1.
  [[nodiscard]] arma::vec read_by(std::size_t layer, const View& seen) const {
    const arma::vec shares = arma::abs(seen.nodes[layer - 1]) / largest_nodes_[layer - 1];
    return arma::join_cols(arma::min(shares, arma::ones(shares.n_elem)), arma::vec{1});
  }

  void count(std::size_t row, const View& seen) {
    for (std::size_t index = 0; index < subject_.spans.size(); ++index) {
      const Input& input = subject_.model.inputs[index];
      const double cell = probes_[row].cells[index];
      std::size_t source = first_source_[index];
      double size = 1;
      if (std::isnan(cell)) {
        source = first_source_[index + 1] - 1;
      } else if (input.type == Type::categorical) {
        source += static_cast<std::size_t>(cell);
      } else {
        size = std::abs(element_of(input, cell)) / subject_.reach[subject_.first[index]];
      }
      best_[0].col(source) = arma::max(best_[0].col(source), seen.exposures[0] * size);
    }
    for (std::size_t layer = 0; layer < best_.size(); ++layer) {
      const arma::vec& exposures = seen.exposures[layer];
      if (layer > 0) best_[layer] = arma::max(best_[layer], exposures * read_by(layer, seen).t());
      for (arma::uword site = 0; site < exposures.n_elem; ++site) {
        if (exposures[site] <= 1.01 * best_exposures_[layer][site]) continue;
        best_exposures_[layer][site] = exposures[site];
        best_rows_[layer][site] = row;
      }
    }
  }

  // For the weight by which `site`, a node or an output, reads `read`.
  void search(std::size_t layer, arma::uword site, arma::uword read, bool afresh) {
    Cells cells = afresh ? row_search_.drawn(0) : probes_[best_rows_[layer][site]].cells;
    const auto exposure = [&](const View& seen) {
      return seen.exposures[layer][site] * (layer == 0 ? 1 : read_by(layer, seen)[read]);
    };
    Climb climb{[&](const arma::vec& sums) {
                  const View seen = row_search_.view_of(sums);
                  const double exposed = exposure(seen);
                  // Where the node is flat, its sum still shows the way.
                  return exposed > 1e-12 ? -std::log(exposed)
                                         : -std::log(exposed + 1e-300) +
                                               std::log1p(std::abs(seen.sums[layer][site]));
                },
                -std::log(kGoodExposure)};
    const Model& model = subject_.model;
    std::string purpose = layer + 1 == best_.size()
                              ? "the output " + shown(output_names(model.responses)[site])
                              : "node " + node_name(layer, site);
    if (layer == 0) {
      const auto& [input, cell] = sources_[read];
      const Span& span = subject_.spans[input];
      const Input& named = model.inputs[input];
      const bool low_is_larger =
          !cell && std::abs(element_of(named, span.low)) > std::abs(element_of(named, span.high));
      cells[input] = cell ? *cell : snapped(subject_, input, low_is_larger ? span.low : span.high);
      climb.held = input;
      purpose += " reading " + shown(named.name);
    } else if (read + 1 < best_[layer].n_cols) {
      purpose += " reading node " + node_name(layer - 1, read);
    }
    if (!row_search_.sums_of(cells).is_finite()) return;
    climb.beyond = row_search_.climb(cells, climb) > -std::log(kWeakExposures[0]);
    if (climb.beyond) row_search_.climb(cells, climb);
    const View seen = view(cells);
    if (!(exposure(seen) > 2 * best_[layer](site, read))) return;
    probes_.push_back({cells, purpose});
    count(probes_.size() - 1, seen);
  }

  const Subject& subject_;
  RowSearch& row_search_;
  std::vector<Probe>& probes_;
  std::vector<Source> sources_;
  std::vector<std::size_t> first_source_;  // of each input
  std::vector<arma::vec> largest_nodes_;
  // For each layer and the outputs: the best exposure so far of each weight, and of each sum.
  std::vector<arma::mat> best_;
  std::vector<arma::vec> best_exposures_;
  std::vector<std::vector<std::size_t>> best_rows_;
};

}  // namespace

void cover_weights(const Subject& subject, RowSearch& row_search, std::vector<Probe>& probes) {
  Coverage(subject, row_search, probes).fill();
}

}  // namespace neuralspec::scoring
