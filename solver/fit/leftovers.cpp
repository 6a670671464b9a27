#include "neuralspec/fit/leftovers.hpp"

#include <algorithm>

namespace neuralspec {
namespace {

// Cuts the scaled input into bins. If the residuals do not depend on it, then in a bin their sum,
// squared, is on average the sum of their squares. Chance takes the mean ratio past 2.5 about once
// in a thousand times.
bool waves_along(const arma::vec& input, const arma::vec& residuals) {
  constexpr arma::uword kBins = 16;
  constexpr double kReach = 2;  // the bins cover this many standard deviations on either side
  arma::vec sums = arma::zeros(kBins);
  arma::vec squares = arma::zeros(kBins);
  for (arma::uword row = 0; row < residuals.n_elem; ++row) {
    const double place = (input[row] + kReach) / (2 * kReach) * kBins;
    const auto bin = static_cast<arma::uword>(std::clamp<double>(place, 0, kBins - 1));
    sums[bin] += residuals[row];
    squares[bin] += residuals[row] * residuals[row];
  }
  const arma::uvec filled = arma::find(squares > 0);
  return arma::accu(arma::square(sums(filled)) / squares(filled)) > 2.5 * kBins;
}

}  // namespace

arma::uvec inputs_with_waves(const Tour& tour) {
  const StageSetting& setting = tour.setting;
  const Fold& fold = setting.folds[0];
  const Rows& rows = fold.training;
  arma::mat outputs = setting.evaluator.outputs(
      setting.parameters[0].network(tour.best().kept.weights[0]), rows.design);
  if (!rows.offsets.empty()) outputs += rows.offsets;
  arma::uvec waves(rows.design.n_cols - 1, arma::fill::zeros);
  for (std::size_t response = 0; response < fold.responses.size(); ++response) {
    // A loss's slopes are residuals for any kind of response.
    const arma::mat slopes =
        loss_slopes(fold.responses[response], rows.actual.col(response),
                    outputs_for(fold.responses, response, outputs), rows.frequencies);
    for (arma::uword input = 0; input < waves.n_elem; ++input) {
      if (waves_along(rows.design.unsafe_col(input), slopes.unsafe_col(0))) waves[input] = 1;
    }
  }
  return arma::find(waves);
}

bool found_little(const Tour& tour) {
  const std::vector<Fold>& folds = tour.setting.folds;
  for (std::size_t response = 0; response < folds[0].responses.size(); ++response) {
    double excess = 0;
    for (std::size_t fold = 0; fold < folds.size(); ++fold) {
      const Loss held = tour.best().held[fold][response];
      const Loss null = folds[fold].null_losses[response];
      excess += held.sum - 0.8 * held.n * null.sum / null.n;
    }
    if (excess > 0) return true;
  }
  return false;
}

}  // namespace neuralspec
