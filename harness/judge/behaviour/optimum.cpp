#include "neuralspec/harness/judge/behaviour/optimum.hpp"

#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/probability.hpp"

namespace neuralspec::behaviour {
namespace {

arma::vec counts_of(const Sheet& sheet) {
  return sheet.frequencies.empty() ? arma::vec(arma::ones(sheet.x.n_rows)) : sheet.frequencies;
}

arma::vec where(const arma::uvec& holds) { return arma::conv_to<arma::vec>::from(holds); }

// A missing number is coded as 0 and not as the mean, since its indicator makes up the difference.
arma::mat coded_design(const Sheet& sheet, const arma::mat& x) {
  arma::mat design(x.n_rows, 0);
  const auto add = [&](const arma::vec& element) { design.insert_cols(design.n_cols, element); };
  for (arma::uword input = 0; input < x.n_cols; ++input) {
    const bool has_gaps = sheet.x.col(input).has_nan();
    const arma::vec missing = where(x.col(input) != x.col(input));
    if (!sheet.input_levels.contains(input)) {
      add(arma::vec(x.col(input)).replace(kMissing, 0));
      if (has_gaps) add(missing);
      continue;
    }
    const std::size_t elements = sheet.input_levels.at(input).size() - (has_gaps ? 0 : 1);
    const arma::vec last = missing + where(x.col(input) == static_cast<double>(elements));
    for (std::size_t level = 0; level < elements; ++level) {
      add(where(x.col(input) == static_cast<double>(level)) - last);
    }
  }
  return design;
}

// The likelihood but for a constant, and the weighted least squares problem that has its slope.
struct Misfit {
  double likelihood = 0;
  arma::vec residuals;
  arma::vec weights;
};

Misfit misfit_of(const Sheet& sheet, const arma::mat& predictions) {
  constexpr double kLeast = 1e-6;  // keeps a weight finite
  Misfit misfit;
  arma::uword column = 0;
  const auto add = [&](const arma::vec& residuals, const arma::vec& weights) {
    misfit.residuals = arma::join_cols(misfit.residuals, residuals);
    misfit.weights = arma::join_cols(misfit.weights, weights);
  };
  for (arma::uword response = 0; response < sheet.y.n_cols; ++response) {
    arma::vec actual = sheet.y.col(response);
    const arma::vec counts = counts_of(sheet) % where(actual == actual);
    const double n = arma::accu(counts);
    actual.replace(kMissing, 0);
    if (sheet.response_levels.contains(response)) {
      for (arma::uword level = 0; level <= outputs_of(sheet, response); ++level) {
        const arma::vec chance = arma::clamp(predictions.col(column++), kLeast * kLeast, 1);
        const arma::vec happened = where(actual == static_cast<double>(level));
        misfit.likelihood -= arma::dot(counts % happened, arma::log(chance));
        add(happened - chance, counts / chance);
      }
      continue;
    }
    const arma::vec residuals = actual - predictions.col(column++);
    if (sheet.robust.contains(response)) {
      const double sad = arma::dot(counts, arma::abs(residuals));
      misfit.likelihood += n * std::log(sad);
      add(residuals, n / sad * counts / (arma::abs(residuals) + kLeast));
    } else {
      const double sse = arma::dot(counts, arma::square(residuals));
      misfit.likelihood += n / 2 * std::log(sse);
      add(residuals, n / sse * counts);
    }
  }
  return misfit;
}

std::vector<double*> weights_in(Network& network) {
  std::vector<double*> weights;
  for (arma::mat* matrix : matrices_of(network)) {
    for (double& weight : *matrix) weights.push_back(&weight);
  }
  return weights;
}

// A weight's size over the slope of its penalty, but for a constant factor.
arma::vec cheapness_of(const arma::vec& weights, Penalty penalty) {
  switch (penalty) {
    case Penalty::absolute:
      return arma::abs(weights);
    case Penalty::weight_decay:
      return arma::square(1 + arma::square(weights));
    case Penalty::squared:
    case Penalty::none:
      break;
  }
  return arma::ones(weights.n_elem);
}

}  // namespace

arma::uword outputs_of(const Sheet& sheet, arma::uword response) {
  return sheet.response_levels.contains(response) ? sheet.response_levels.at(response).size() - 1
                                                  : 1;
}

arma::mat scaled_design(const Sheet& sheet, const arma::mat& x) {
  const arma::rowvec shares = counts_of(sheet).t() / arma::accu(counts_of(sheet));
  const arma::mat own = coded_design(sheet, sheet.x);
  const arma::rowvec centres = shares * own;
  const arma::rowvec scales = arma::sqrt(shares * arma::square(own.each_row() - centres));
  arma::mat design = coded_design(sheet, x);
  design.each_row() -= centres;
  design.each_row() /= arma::clamp(scales, 1e-12, kInfinity);
  return with_ones(design);
}

arma::mat predictions_by(const Network& network, const Sheet& sheet, const arma::mat& design) {
  const arma::mat outputs = forward(network, design).outputs;
  arma::mat predictions(design.n_rows, 0);
  for (arma::uword response = 0, first = 0; response < sheet.y.n_cols; ++response) {
    const arma::mat own = outputs.cols(first, first + outputs_of(sheet, response) - 1);
    first += own.n_cols;
    predictions.insert_cols(predictions.n_cols,
                            sheet.response_levels.contains(response) ? probabilities_of(own) : own);
  }
  return predictions;
}

// Levenberg and Marquardt's method. Its derivatives are differences, so it shares no gradient with
// any fitter.
Network nearest_optimum(Network network, const Sheet& sheet) {
  constexpr double kNudge = 1e-7;
  const arma::mat design = scaled_design(sheet, sheet.x);
  double damping = 1e-4;
  for (int round = 0; round < 200; ++round) {
    const arma::mat predictions = predictions_by(network, sheet, design);
    const Misfit misfit = misfit_of(sheet, predictions);
    arma::mat slopes(predictions.n_elem, 0);
    for (double* weight : weights_in(network)) {
      const double kept = std::exchange(*weight, *weight + kNudge);
      slopes.insert_cols(
          slopes.n_cols,
          arma::vectorise(predictions_by(network, sheet, design) - predictions) / kNudge);
      *weight = kept;
    }
    const arma::mat weighted = slopes.each_col() % misfit.weights;
    arma::mat curvature = weighted.t() * slopes;
    curvature.diag() = (1 + damping) * curvature.diag() + damping;
    const arma::vec step = arma::solve(curvature, weighted.t() * misfit.residuals);
    Network moved = network;
    const std::vector<double*> weights = weights_in(moved);
    for (arma::uword index = 0; index < step.n_elem; ++index) *weights[index] += step[index];
    const double gain =
        misfit.likelihood - misfit_of(sheet, predictions_by(moved, sheet, design)).likelihood;
    if (gain > 0) network = moved;
    if (std::abs(gain) < 1e-6) break;
    damping = gain > 0 ? std::max(damping / 10, 1e-9) : damping * 10;
  }
  return network;
}

// By iteratively reweighted least norms.
Network least_penalised(Network network, const arma::mat& design, Penalty penalty) {
  const arma::mat fixed = arma::orth(design.head_cols(design.n_cols - 1).t().eval(), 1e-6);
  arma::mat& layer = network.hidden[0].weights;
  for (arma::uword node = 0; node < layer.n_rows; ++node) {
    const arma::vec kept = fixed.t() * layer.row(node).head(fixed.n_rows).t();
    arma::vec weights = fixed * kept;
    for (int round = 0; round < 100; ++round) {
      const arma::mat scaled = fixed.each_col() % (cheapness_of(weights, penalty) + 1e-9);
      weights = scaled * arma::solve(fixed.t() * scaled, kept);
    }
    layer.row(node).head(fixed.n_rows) = weights.t();
  }
  return network;
}

}  // namespace neuralspec::behaviour
