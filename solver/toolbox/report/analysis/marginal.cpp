#include "neuralspec/report/analysis/marginal.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace neuralspec {
namespace {

// Neighbouring numbers are merged up to this sum of share and emphasis, which bounds their count.
constexpr double kMostMergedShare = 1.0 / 2048;

// Equal cells are summed in the order of their frequencies, so no rounding depends on the rows'.
Marginal distinct_cells(const arma::vec& cells, const arma::vec& frequencies) {
  std::vector<std::pair<double, double>> sorted;
  sorted.reserve(cells.n_elem);
  for (arma::uword row = 0; row < cells.n_elem; ++row) {
    sorted.emplace_back(std::isnan(cells[row]) ? kInfinity : cells[row] + 0.0, frequencies[row]);
  }
  std::ranges::sort(sorted);
  std::vector<double> distinct;
  std::vector<double> counts;
  for (const auto& [cell, frequency] : sorted) {
    if (distinct.empty() || cell != distinct.back()) {
      distinct.push_back(cell);
      counts.push_back(0);
    }
    counts.back() += frequency;
  }
  Marginal marginal{distinct, counts};
  marginal.cells.replace(kInfinity, kMissing);
  marginal.shares /= arma::accu(marginal.shares);
  return marginal;
}

// A decile that falls between two numbers is their midpoint, as a median is.
arma::vec deciles_of(const Marginal& marginal) {
  constexpr double kRounding = 1e-10;
  const arma::uvec present = arma::find_finite(marginal.cells);
  if (present.empty()) return {};
  const arma::vec below = arma::cumsum(marginal.shares(present));
  const auto reaching = [&](double share) {
    return marginal.cells[std::ranges::lower_bound(below, share * below.back()) - below.begin()];
  };
  std::vector<double> deciles{marginal.cells.front()};
  for (int tenth = 1; tenth < 10; ++tenth) {
    deciles.push_back(
        std::midpoint(reaching(tenth / 10.0 - kRounding), reaching(tenth / 10.0 + kRounding)));
  }
  deciles.push_back(marginal.cells[present.back()]);
  return {deciles};
}

void merge_neighbours(Marginal& marginal) {
  const arma::vec sizes = marginal.shares + marginal.emphasis;
  arma::uword kept = 0;
  for (arma::uword first = 0; first < sizes.n_elem; ++kept) {
    arma::uword last = first;
    double size = sizes[first];
    while (last + 1 < sizes.n_elem && size + sizes[last + 1] <= kMostMergedShare) {
      size += sizes[++last];
    }
    marginal.cells[kept] = marginal.cells[(first + last) / 2];
    marginal.shares[kept] = arma::accu(marginal.shares.subvec(first, last));
    marginal.emphasis[kept] = arma::accu(marginal.emphasis.subvec(first, last));
    first = last + 1;
  }
  for (arma::vec* values : {&marginal.cells, &marginal.shares, &marginal.emphasis}) {
    values->resize(kept);
  }
}

Marginal marginal_of_numbers(const arma::vec& cells, const arma::vec& frequencies) {
  Marginal marginal = distinct_cells(cells, frequencies);
  marginal.deciles = deciles_of(marginal);
  if (!marginal.deciles.empty()) marginal.typical = marginal.deciles[5];
  const arma::vec ranks = arma::regspace(1, static_cast<double>(marginal.cells.n_elem));
  marginal.emphasis = 1 / arma::min(ranks, arma::reverse(ranks));
  marginal.emphasis /= arma::accu(marginal.emphasis);
  merge_neighbours(marginal);
  return marginal;
}

Marginal marginal_of_labels(arma::vec cells, const arma::vec& frequencies, const arma::vec& level) {
  for (double& cell : cells) {
    if (!std::isnan(cell)) cell = level[static_cast<arma::uword>(cell)];
  }
  Marginal marginal = distinct_cells(cells, frequencies);
  marginal.typical = marginal.cells[marginal.shares.index_max()];
  marginal.emphasis = arma::ones(marginal.cells.n_elem) / marginal.cells.n_elem;
  return marginal;
}

}  // namespace

arma::uvec scored_rows(const Report& report) {
  std::vector<arma::uword> rows;
  for (arma::uword row = 0; row < report.sets.size(); ++row) {
    if (report.sets[row] != Set::none && !report.scores.uncodable[row]) rows.push_back(row);
  }
  return {rows};
}

std::vector<Marginal> marginals_of(const Report& report) {
  const arma::uvec rows = report.has_network() ? scored_rows(report) : arma::uvec();
  require(!rows.empty(), Fault::no_data,
          "variable importance needs a model, and a row that it can score");
  const arma::vec frequencies = report.data.frequencies(rows);
  std::vector<Marginal> marginals;
  for (const Input& input : report.model.inputs) {
    const Column& column = report.data.inputs.columns[marginals.size()];
    marginals.push_back(input.type == Type::continuous
                            ? marginal_of_numbers(column.cells(rows), frequencies)
                            : marginal_of_labels(column.cells(rows), frequencies,
                                                 level_of_label(column, input.levels)));
  }
  return marginals;
}

Column column_for(const Input& input, arma::vec cells) {
  return {input.name, input.type, std::move(cells), input.levels};
}

}  // namespace neuralspec
