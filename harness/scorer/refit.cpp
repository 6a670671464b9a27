// Which weights a scorer has wrong, by Gauss-Newton steps on a few of them at a time.
#include <fmt/format.h>

#include <set>

#include "neuralspec/formulas/network.hpp"
#include "neuralspec/harness/scorer/slopes.hpp"
#include "neuralspec/harness/scorer/trial.hpp"
#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/report/analysis/picking.hpp"
#include "neuralspec/report/report.hpp"

namespace neuralspec::scoring {
namespace {

constexpr arma::uword kFittedRows = 150;  // of those that fail, and of those that pass
constexpr arma::uword kFittedColumns = 4;
constexpr std::size_t kFewestSuspects = 12;
constexpr std::size_t kSuspectsTimesNodes = 1000;  // a small network has time for more
constexpr std::size_t kSuspectGroups = 10;
constexpr int kMostSteps = 25;

struct Weight {
  std::size_t layer = 0;
  arma::uword site = 0;  // the node or output that it belongs to
  arma::uword read = 0;
};

PortMistake shifted(const std::vector<Weight>& weights, const arma::vec& shifts) {
  return {.model = [=](Model& model) {
    for (std::size_t index = 0; index < weights.size(); ++index) {
      const auto [layer, site, read] = weights[index];
      (*matrices_of(model.network)[layer])(site, read) += shifts[index];
    }
  }};
}

PassAmounts pass_of(const Trial& trial, const Model& model) {
  return pass_amounts(
      model.network, design_amounts(model.inputs, table_of(*trial.subject, trial.edited_probes())));
}

class Refitter {
 public:
  // Both sides score each row of the trial.
  explicit Refitter(const Trial& trial)
      : whole_(trial), model_(trial.model()), predictions_(predictions_in(model_)) {
    const arma::uvec misses = trial.misses();
    trial_ = trial.on(arma::join_cols(thinned(arma::find(misses), kFittedRows),
                                      thinned(arma::find(misses == 0), kFittedRows)));
    const Expected expected = trial_.expected();
    const arma::urowvec wrong = arma::sum(shares_of(expected, trial_.scores) > 1, 0);
    columns_ = arma::stable_sort_index(wrong, "descend");
    columns_ = columns_.head(std::min(columns_.n_elem, kFittedColumns)).eval();
    // No score has more say than one of typical error, and one that is far off has no more either.
    const arma::mat shares = shares_of(expected, trial_.scores);
    const double typical = arma::median(arma::vec(shares.elem(arma::find(shares > 1))));
    says_ = arma::mat(1 / (expected.tolerance % (shares + typical))).cols(columns_);
    final_says_ = 1 / expected.tolerance.cols(columns_);
  }

  // The weights whose slopes are most like the errors, the likeliest first.
  [[nodiscard]] std::vector<Weight> suspects() const {
    const PassAmounts pass = pass_of(trial_, model_);
    const arma::mat errors = arma::reshape(errors_at({}, {}, says_), arma::size(says_));
    Network along = zeros_like(model_.network);
    Network squares = along;
    for (arma::uword column = 0; column < columns_.n_elem; ++column) {
      std::vector<arma::mat> slopes = slopes_of(model_, pass, predictions_[columns_[column]]);
      for (std::size_t layer = 0; layer < slopes.size(); ++layer) {
        const arma::mat& read = pass.read[layer].value;
        slopes[layer].each_col() %= says_.col(column);
        *matrices_of(along)[layer] += (slopes[layer].each_col() % errors.col(column)).t() * read;
        *matrices_of(squares)[layer] += arma::square(slopes[layer]).t() * arma::square(read);
      }
    }
    std::multimap<double, Weight, std::greater<>> ranked;
    for (std::size_t layer = 0; layer <= model_.network.hidden.size(); ++layer) {
      const arma::mat fit = arma::square(*matrices_of(along)[layer]) / *matrices_of(squares)[layer];
      for (const arma::uword cell : arma::uvec(arma::find_finite(fit))) {
        ranked.insert({fit[cell], {layer, cell % fit.n_rows, cell / fit.n_rows}});
      }
    }
    std::vector<Weight> weights;
    weights.reserve(ranked.size());
    for (const auto& entry : ranked) weights.push_back(entry.second);
    return weights;
  }

  // Shifts of these weights that account for every score, if they are found.
  [[nodiscard]] std::optional<arma::vec> shifts_of(const std::vector<Weight>& weights) const {
    if (weights.empty() || 3 * weights.size() > trial_.probes.size()) return {};
    arma::vec shifts = arma::zeros(weights.size());
    const auto misfit = [&](const arma::vec& tried) {
      return arma::norm(errors_at(weights, tried, says_));
    };
    // One weight may be far off: of the other sign, lost, or with its decimal point moved.
    for (const double factor : {-1.0, 0.0, 0.1, 10.0}) {
      if (weights.size() > 1) break;
      const auto [layer, site, read] = weights[0];
      const arma::vec start{(factor - 1) * (*matrices_of(model_.network)[layer])(site, read)};
      if (misfit(start) < misfit(shifts)) shifts = start;
    }
    descend(weights, says_, shifts);
    if (misfit(shifts) > misfit(0 * shifts) / 2) return {};
    descend(weights, final_says_, shifts);
    if (arma::any(whole_.with(shifted(weights, shifts)).misses())) return {};
    return shifts;
  }

 private:
  [[nodiscard]] arma::vec errors_at(const std::vector<Weight>& weights, const arma::vec& shifts,
                                    const arma::mat& says) const {
    const arma::mat errors = trial_.scores - trial_.with(shifted(weights, shifts)).expected().value;
    return arma::vectorise(errors.cols(columns_) % says);
  }

  void descend(const std::vector<Weight>& weights, const arma::mat& says, arma::vec& shifts) const {
    arma::vec errors = errors_at(weights, shifts, says);
    for (int count = 0; count < kMostSteps; ++count) {
      arma::vec step = step_from(weights, shifts, says, errors);
      arma::vec next;
      for (int halving = 0; halving < 6; ++halving, step /= 2) {
        next = errors_at(weights, shifts + step, says);
        if (arma::dot(next, next) < arma::dot(errors, errors)) break;
      }
      if (!(arma::dot(next, next) < 0.999 * arma::dot(errors, errors))) return;
      shifts += step;
      errors = next;
    }
  }

  [[nodiscard]] arma::vec step_from(const std::vector<Weight>& weights, const arma::vec& shifts,
                                    const arma::mat& says, const arma::vec& errors) const {
    const Model model = trial_.with(shifted(weights, shifts)).model();
    const PassAmounts pass = pass_of(trial_, model);
    arma::mat jacobian(0, weights.size());
    for (arma::uword column = 0; column < columns_.n_elem; ++column) {
      const std::vector<arma::mat> slopes = slopes_of(model, pass, predictions_[columns_[column]]);
      arma::mat part(says_.n_rows, weights.size());
      for (std::size_t index = 0; index < weights.size(); ++index) {
        const auto [layer, site, read] = weights[index];
        part.col(index) =
            slopes[layer].col(site) % pass.read[layer].value.col(read) % says.col(column);
      }
      jacobian = arma::join_cols(jacobian, part);
    }
    const arma::rowvec lengths = arma::max(arma::abs(jacobian), 0) + 1e-300;
    arma::mat inverse;
    if (!jacobian.is_finite() || !arma::pinv(inverse, jacobian.each_row() / lengths)) {
      return arma::zeros(weights.size());
    }
    return inverse * errors / lengths.t();
  }

  Trial whole_;
  Model model_;
  std::vector<Prediction> predictions_;
  Trial trial_;
  arma::uvec columns_;
  arma::mat says_;        // of each score, in the search
  arma::mat final_says_;  // ... and in its last steps, which must meet each tolerance
};

std::string site_name(const Model& model, const Weight& weight) {
  return weight.layer < model.network.hidden.size()
             ? "node " + node_name(weight.layer, weight.site)
             : "the output " + shown(output_names(model.responses)[weight.site]);
}

// The input whose design element a weight reads, if it reads one.
std::optional<std::size_t> input_read(const Subject& subject, const Weight& weight) {
  if (weight.layer > 0 || weight.read + 1 == subject.reach.n_elem) return {};
  return std::ranges::upper_bound(subject.first, weight.read) - subject.first.begin() - 1;
}

Refit one_weight(const Trial& trial, const Weight& weight, double shift) {
  const Model model = trial.model();
  const arma::mat& weights = *matrices_of(model.network)[weight.layer];
  Refit found{.one_weight = true, .mistake = shifted({weight}, {shift})};
  std::string what = "the intercept";
  if (weight.layer < model.network.hidden.size()) {
    found.nodes.push_back(node_name(weight.layer, weight.site));
  }
  if (const auto input = input_read(*trial.subject, weight)) {
    found.inputs.push_back(model.inputs[*input].name);
    what = "the weight for " + shown(element_names(model.inputs)[weight.read]);
  } else if (weight.read + 1 < weights.n_cols) {
    found.nodes.push_back(node_name(weight.layer - 1, weight.read));
    what = "the weight for node " + found.nodes.back();
  }
  const double right = weights(weight.site, weight.read);
  const int digits =
      static_cast<int>(std::clamp(4 + std::log10(std::abs(right / shift)), 6.0, 15.0));
  found.detail = fmt::format("in {}, {} is {:.{}g} and should be {:.{}g}", site_name(model, weight),
                             what, right + shift, digits, right, digits);
  return found;
}

// The weights into and out of a suspect's node, and those that read its input.
std::vector<std::pair<Refit, std::vector<Weight>>> groups_of(const Subject& subject,
                                                             const Weight& suspect) {
  const Model& model = subject.model;
  const std::vector<const arma::mat*> matrices = matrices_of(model.network);
  std::vector<std::pair<Refit, std::vector<Weight>>> groups;
  const auto add_node = [&](std::size_t layer, arma::uword site) {
    auto& [found, weights] = groups.emplace_back();
    found.detail = site_name(model, {layer, site});
    for (arma::uword read = 0; read < matrices[layer]->n_cols; ++read) {
      weights.push_back({layer, site, read});
    }
    if (layer + 1 == matrices.size()) return;
    found.nodes = {node_name(layer, site)};
    for (arma::uword above = 0; above < matrices[layer + 1]->n_rows; ++above) {
      weights.push_back({layer + 1, above, site});
    }
  };
  if (suspect.layer > 0 && suspect.read + 1 < matrices[suspect.layer]->n_cols) {
    add_node(suspect.layer - 1, suspect.read);
  }
  add_node(suspect.layer, suspect.site);
  if (const auto input = input_read(subject, suspect)) {
    auto& [found, weights] = groups.emplace_back();
    found.inputs = {model.inputs[*input].name};
    found.detail = "the input " + shown(found.inputs[0]);
    for (arma::uword site = 0; site < matrices[0]->n_rows; ++site) {
      for (arma::uword element = 0; element < element_count(model.inputs[*input]); ++element) {
        weights.push_back({0, site, subject.first[*input] + element});
      }
      // A change of unit or of origin is a change of these and of the intercepts.
      weights.push_back({0, site, matrices[0]->n_cols - 1});
    }
  }
  return groups;
}

}  // namespace

std::optional<Refit> refit(const Trial& trial) {
  const Trial scored =
      trial.on(arma::find_finite(arma::sum(trial.expected().value + trial.scores, 1)));
  if (scored.probes.empty() || !arma::any(scored.misses())) return {};
  const Refitter refitter(scored);
  const std::vector<Weight> suspects = refitter.suspects();
  const std::size_t nodes = trial.subject->model.network.hidden[0].weights.n_rows;
  const std::size_t most = std::max(kFewestSuspects, kSuspectsTimesNodes / nodes);
  for (std::size_t rank = 0; rank < std::min(suspects.size(), most); ++rank) {
    if (const auto shifts = refitter.shifts_of({suspects[rank]})) {
      return one_weight(trial, suspects[rank], (*shifts)[0]);
    }
  }
  std::set<std::string> tried;
  for (const Weight& suspect : suspects) {
    if (tried.size() >= kSuspectGroups) break;
    for (auto& [found, weights] : groups_of(*trial.subject, suspect)) {
      if (!tried.insert(found.detail).second) continue;
      if (const auto shifts = refitter.shifts_of(weights)) {
        found.mistake = shifted(weights, *shifts);
        return found;
      }
    }
  }
  return {};
}

}  // namespace neuralspec::scoring
