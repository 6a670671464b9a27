#include "neuralspec/report/analysis/profiles.hpp"

#include <cmath>

#include "neuralspec/fast/evaluator.hpp"

namespace neuralspec {
namespace {

constexpr arma::uword kEvenProfilePoints = 41;

Table typical_rows(const Model& model, const std::vector<Marginal>& marginals, arma::uword rows) {
  Table table{rows, {}};
  for (const Input& input : model.inputs) {
    const double typical = marginals[table.columns.size()].typical;
    table.columns.push_back(column_for(input, arma::vec(rows, arma::fill::value(typical))));
  }
  return table;
}

std::vector<arma::mat> predicted(const Model& model, const Table& table) {
  return predictions_of(model.responses, Evaluator().score(model, table).outputs);
}

arma::vec numbers_to_try(const arma::vec& deciles) {
  if (deciles.empty()) return {};
  return arma::unique(arma::join_cols(
      deciles, arma::linspace(deciles.front(), deciles.back(), kEvenProfilePoints)));
}

// How far each level moves a prediction from the typical one, as a share of that response's most.
arma::vec distances_from(const std::vector<arma::mat>& typical, const Profile& profile) {
  arma::vec distances = arma::zeros(profile.cells.n_elem);
  for (std::size_t response = 0; response < typical.size(); ++response) {
    const arma::mat moves = profile.predictions[response].each_row() - typical[response];
    const arma::vec own = arma::max(arma::abs(moves), 1);
    if (own.is_finite() && own.max() > 0) distances = arma::max(distances, own / own.max());
  }
  return distances;
}

// Half are the commonest, among them the typical one. A rare level is seen if it matters.
void keep_telling_levels(Profile& profile, const arma::vec& shares, arma::vec distances) {
  const arma::uvec commonest = arma::stable_sort_index(shares, "descend");
  distances(commonest.head(kMostProfileLevels / 2)).fill(kInfinity);
  const arma::uvec furthest = arma::stable_sort_index(distances, "descend");
  const arma::uvec kept = arma::sort(furthest.head(kMostProfileLevels));
  profile.cells = profile.cells(kept).eval();
  for (arma::mat& predictions : profile.predictions) predictions = predictions.rows(kept).eval();
}

}  // namespace

Profile profile_of(const Model& model, const std::vector<Marginal>& marginals, std::size_t input) {
  const Marginal& own = marginals[input];
  const bool continuous = model.inputs[input].type == Type::continuous;
  Profile profile{continuous ? numbers_to_try(own.deciles) : own.cells, {}};
  Table table = typical_rows(model, marginals, profile.cells.n_elem);
  table.columns[input].cells = profile.cells;
  profile.predictions = predicted(model, table);
  if (!continuous && profile.cells.n_elem > kMostProfileLevels) {
    keep_telling_levels(profile, own.shares,
                        distances_from(typical_predictions(model, marginals), profile));
  }
  return profile;
}

std::vector<arma::mat> typical_predictions(const Model& model,
                                           const std::vector<Marginal>& marginals) {
  return predicted(model, typical_rows(model, marginals, 1));
}

}  // namespace neuralspec
