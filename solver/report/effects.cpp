#include "neuralspec/report/effects.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "neuralspec/fast/packer.hpp"

namespace neuralspec {
namespace {

constexpr arma::uword kProfilePoints = 41;
constexpr arma::uword kMostProfileLevels = 12;
constexpr arma::uword kMostSampled = 2000;
constexpr arma::uword kFewestSampled = 100;
// The sample shrinks so that all inputs together take about this many multiplications.
constexpr arma::uword kEffectsBudget = 2'000'000'000;

std::vector<arma::mat> predict_table(const Model& model, const Table& table) {
  return predictions_of(model.responses, Evaluator().score(model, table).outputs);
}

// What one input adds to the sums of the nodes that read the design. `first` is its first element.
arma::mat sums_from(const Model& model, const Table& sample, std::size_t input, arma::uword first) {
  const std::vector own{model.inputs[input]};
  const Table column{sample.rows, {sample.columns[input]}};
  PackedRows rows;
  Packer(own, column).pack(row_range(0, sample.rows), rows);
  arma::mat weights = model.network.hidden[0].weights.cols(first, first + element_count(own[0]));
  weights.tail_cols(1).zeros();  // no intercept
  return sums_on(rows, weights);
}

// The rest of the network, from those nodes' sums on.
std::vector<arma::mat> predict_from(const Model& model, arma::mat sums) {
  const std::vector<const arma::mat*> weights = matrices_of(model.network);
  for (std::size_t layer = 0; layer < model.network.hidden.size(); ++layer) {
    const std::vector<Activation>& activations = model.network.hidden[layer].activations;
    for (arma::uword node = 0; node < sums.n_cols; ++node) {
      sums.col(node) = Evaluator().activate(activations[node], sums.col(node));
    }
    sums = with_ones(sums) * weights[layer + 1]->t();
  }
  return predictions_of(model.responses, sums);
}

arma::vec label_counts(const Column& column) {
  arma::vec counts = arma::zeros(column.labels.size());
  for (const double cell : column.cells) {
    if (!std::isnan(cell)) counts[static_cast<arma::uword>(cell)] += 1;
  }
  return counts;
}

double typical_cell(const Column& column) {
  const arma::vec present = column.cells.elem(arma::find_finite(column.cells));
  if (present.empty()) return kMissing;
  if (column.type == Type::continuous) return arma::median(present);
  return static_cast<double>(label_counts(column).index_max());
}

// The cells to try: a grid over the range, or the commonest labels in the model's order.
arma::vec profile_cells(const Input& input, const Column& sample) {
  const arma::vec present = sample.cells.elem(arma::find_finite(sample.cells));
  if (present.empty()) return {};
  if (input.type == Type::continuous) {
    return arma::linspace(present.min(), present.max(), kProfilePoints);
  }
  const arma::vec counts = label_counts(sample);
  arma::uvec labels = arma::stable_sort_index(counts, "descend");
  labels.resize(std::min<arma::uword>(kMostProfileLevels, arma::accu(counts > 0)));
  const arma::vec level = level_of_label(sample, input.levels);
  std::ranges::sort(labels, {}, [&](arma::uword label) { return level[label]; });
  return arma::conv_to<arma::vec>::from(labels);
}

}  // namespace

arma::uvec thinned(const arma::uvec& rows, arma::uword most) {
  if (rows.n_elem <= most) return rows;
  return rows.elem(row_range(0, most) * (rows.n_elem - 1) / (most - 1));
}

Table table_rows(const Table& table, const arma::uvec& rows) {
  Table part{rows.n_elem, {}};
  for (const Column& column : table.columns) {
    part.columns.push_back({column.name, column.type, column.cells.elem(rows), column.labels});
  }
  return part;
}

arma::uvec scored_rows(const Report& report) {
  std::vector<arma::uword> rows;
  for (arma::uword row = 0; row < report.sets.size(); ++row) {
    if (report.sets[row] != Set::none && !report.scores.uncodable[row]) rows.push_back(row);
  }
  return {rows};
}

arma::mat total_effects(const Report& report) {
  const Model& model = report.model;
  const arma::mat& reading = model.network.hidden[0].weights;
  const arma::uword work =
      (model.inputs.size() + 1) * (flat_weights(model.network).n_elem - reading.n_elem);
  const arma::uvec rows =
      thinned(scored_rows(report), std::clamp(kEffectsBudget / work, kFewestSampled, kMostSampled));
  arma::mat effects = arma::zeros(model.inputs.size(), model.responses.size());
  if (rows.n_elem < 2) return effects;
  Table sample = table_rows(report.data.inputs, rows);
  std::mt19937_64 generator(rows.n_elem);
  for (Column& column : sample.columns) std::ranges::shuffle(column.cells, generator);
  // An input changes only its own part of the first sums, so the other parts are summed just once.
  arma::mat sums = arma::repmat(reading.tail_cols(1).t(), rows.n_elem, 1);
  std::vector<arma::uword> firsts{0};
  for (arma::uword input = 0; input < effects.n_rows; ++input) {
    sums += sums_from(model, sample, input, firsts[input]);
    firsts.push_back(firsts[input] + element_count(model.inputs[input]));
  }
  const std::vector<arma::mat> before = predict_from(model, sums);
  for (arma::uword input = 0; input < effects.n_rows; ++input) {
    arma::uvec others = row_range(0, rows.n_elem);
    std::ranges::shuffle(others, generator);
    const arma::mat own = sums_from(model, sample, input, firsts[input]);
    const std::vector<arma::mat> after = predict_from(model, sums + (own.rows(others) - own));
    for (arma::uword response = 0; response < effects.n_cols; ++response) {
      const double spread = arma::accu(arma::var(before[response], 1, 0));
      const double change =
          arma::accu(arma::mean(arma::square(after[response] - before[response])));
      if (spread > 0) effects(input, response) = change / (2 * spread);
    }
  }
  return effects;
}

std::vector<Profile> profiles_of(const Report& report, const arma::uvec& inputs) {
  const Table sample = table_rows(report.data.inputs, thinned(scored_rows(report), kMostSampled));
  Table typical = sample;
  for (Column& column : typical.columns) column.cells = arma::vec{typical_cell(column)};
  std::vector<Profile> profiles;
  for (const arma::uword input : inputs) {
    const Column& column = sample.columns[input];
    Profile profile{profile_cells(report.model.inputs[input], column), {}, {}};
    Table varied = table_rows(typical, arma::zeros<arma::uvec>(profile.values.n_elem));
    varied.columns[input].cells = profile.values;
    profile.predictions = predict_table(report.model, varied);
    if (column.type == Type::categorical) {
      for (double& value : profile.values) {
        profile.levels.push_back(column.labels[static_cast<std::size_t>(value)]);
        value = static_cast<double>(profile.levels.size() - 1);
      }
    }
    profiles.push_back(std::move(profile));
  }
  return profiles;
}

std::optional<Ranking> ranking_of(const arma::vec& probabilities, const arma::vec& is_level,
                                  const arma::vec& frequencies) {
  const double positives = arma::dot(frequencies, is_level);
  const double negatives = arma::dot(frequencies, 1 - is_level);
  if (positives == 0 || negatives == 0) return {};
  const arma::uvec order = arma::sort_index(probabilities, "descend");
  std::vector<double> hits{0};
  std::vector<double> misses{0};
  for (arma::uword step = 0; step < order.n_elem; ++step) {
    const arma::uword row = order[step];
    if (step == 0 || probabilities[row] != probabilities[order[step - 1]]) {
      hits.push_back(hits.back());
      misses.push_back(misses.back());
    }
    (is_level[row] == 1 ? hits : misses).back() += frequencies[row];
  }
  Ranking ranking{arma::vec(misses) / negatives, arma::vec(hits) / positives,
                  (arma::vec(hits) + arma::vec(misses)) / (positives + negatives)};
  ranking.area =
      arma::as_scalar(arma::trapz(ranking.false_positive_rate, ranking.true_positive_rate));
  return ranking;
}

}  // namespace neuralspec
