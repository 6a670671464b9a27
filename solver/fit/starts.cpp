#include "neuralspec/fit/starts.hpp"

#include <algorithm>
#include <cmath>

#include "neuralspec/fit/leftovers.hpp"
#include "neuralspec/fit/random.hpp"
#include "neuralspec/fit/search.hpp"

namespace neuralspec {
namespace {

// Before a line search, the unpenalised run is only a start. Left longer it overfits, and then wins
// on a small validation set by chance.
constexpr long kUnpenalisedPatience = 2;

// A network of small weights is nearly linear, so it sees no slope towards a wave, a ring or any
// other pattern with no linear part, and the penalty flattens it. A scout starts from steep nodes
// instead, and descends for a while under a light penalty.
constexpr double kScoutLambda = 0.1;
constexpr long kScoutPatience = 30;
constexpr std::size_t kScoutEvaluations = 100;
constexpr double kClearLead = 3;  // in validation likelihood; a smaller one may be luck
constexpr std::size_t kMostScouts = 12;

// What a response may lose, as a share of its null loss, of what the rehearsal reached.
constexpr double kMostTraded = 0.01;

// A response's null loss for each unit of frequency. Standardising has made a continuous one's 1.
double null_loss_per_row(const Fold& fold, std::size_t response) {
  if (fold.responses[response].type == Type::continuous) return 1;
  const Loss null = fold.null_losses[response];
  return null.sum > 0 ? null.sum / null.n : 1;
}

// After Nguyen and Widrow (IJCNN 1990): the nodes that read the inputs share out the training rows,
// each bending among its own, and so they are steeper the more of them there are. They take the
// inputs `along` in turn, or point anywhere if there are none. If some inputs are not among those,
// a quarter of the nodes stay as they are, for them. The outputs start small.
arma::vec steep_weights(const Fold& fold, const Parameters& parameters, arma::uvec along,
                        std::mt19937_64 generator) {
  Network network = parameters.network(random_weights(parameters, std::mt19937_64(generator())));
  arma::mat& weights = network.hidden[0].weights;
  const arma::uword inputs = weights.n_cols - 1;
  along = along(arma::find(along < inputs)).eval();  // a fold may lack an indicator
  const bool some = !along.empty() && along.n_elem < inputs;
  const arma::uword steep = weights.n_rows - (some ? weights.n_rows / 4 : 0);
  const auto nodes = static_cast<double>(steep);
  const double side_by_side = along.empty() ? std::pow(nodes, 1 / static_cast<double>(inputs))
                                            : nodes / static_cast<double>(along.n_elem);
  std::shuffle(along.begin(), along.end(), generator);
  arma::uvec sampled(200);
  sampled.imbue([&] { return generator() % fold.training.design.n_rows; });
  const arma::mat rows = whole_design(fold.training, sampled);
  for (arma::uword node = 0; node < steep; ++node) {
    arma::vec direction = weights.row(node).head(inputs).t();
    const double offset = std::uniform_real_distribution<double>()(generator);
    double share = (static_cast<double>(node) + offset) / nodes;
    if (!along.empty()) {
      direction /= 10;
      direction[along[node % along.n_elem]] = 1;
      const arma::uword turn = node / along.n_elem;
      share = (static_cast<double>(turn) + offset) / std::ceil(side_by_side);
    }
    direction = arma::normalise(direction) * std::max(side_by_side / 2, 1.5);
    const double bend =
        weighted_quantile(rows.head_cols(inputs) * direction, arma::ones(rows.n_rows), share);
    weights.row(node) = arma::join_cols(direction, arma::vec{-bend}).t();
  }
  network.output /= 10;
  return parameters.free_weights(network);
}

Position steep_start(const Tour& tour, std::size_t scout, const arma::uvec& along) {
  const StageSetting& setting = tour.setting;
  const std::mt19937_64 generator = generator_for(setting.options.seed, Stream::scout,
                                                  setting.stage, tour.number * kMostScouts + scout);
  Position start{{Origin::Kind::steep, {}}, std::vector<arma::vec>(setting.folds.size())};
  for_each_fold(
      setting.folds, setting.evaluator.for_each, [&](std::size_t index, const Fold& fold) {
        start.weights[index] = steep_weights(fold, setting.parameters[index], along, generator);
      });
  return start;
}

// The likelihood weighs each response by its precision, so the first to be fitted closely takes
// over the nodes, and the others are never found. These weights give each the same null loss,
// however many of its cells are missing, and they stay so.
std::vector<arma::vec> equal_weights(const std::vector<Fold>& folds) {
  std::vector<arma::vec> weights;
  for (const Fold& fold : folds) {
    arma::vec& own = weights.emplace_back(fold.responses.size());
    for (arma::uword response = 0; response < own.n_elem; ++response) {
      own[response] =
          fold.frequency / (fold.null_losses[response].n * null_loss_per_row(fold, response));
    }
  }
  return weights;
}

// The likelihood would gladly give up all of one response for one more digit of another.
std::vector<arma::vec> held_limits(const std::vector<Fold>& folds, const Outcome& rehearsed) {
  std::vector<arma::vec> limits;
  for (std::size_t fold = 0; fold < folds.size(); ++fold) {
    arma::vec& own = limits.emplace_back(folds[fold].responses.size());
    for (arma::uword response = 0; response < own.n_elem; ++response) {
      const Loss held = rehearsed.held[fold][response];
      own[response] = held.sum + kMostTraded * held.n * null_loss_per_row(folds[fold], response);
    }
  }
  return limits;
}

}  // namespace

arma::vec random_weights(const Parameters& parameters, std::mt19937_64 generator) {
  std::normal_distribution<double> normal;
  Network start = parameters.shape();
  for (arma::mat* weights : matrices_of(start)) {
    const double spread = 1 / std::sqrt(static_cast<double>(weights->n_cols));
    weights->imbue([&] { return spread * normal(generator); });
  }
  // Without a free intercept to offset them, columns far from 0 would saturate a node at once.
  start.hidden[0].weights.rows(parameters.tied_nodes()) /= parameters.tied_reach();
  return parameters.free_weights(start);
}

// A rehearsal is the whole search, run by scouts. Several responses have one under equal weights.
// A fit with no penalty has one because its only trial must already have the best start.
Position first_start(Tour& tour) {
  const StageSetting& setting = tour.setting;
  const FitOptions& options = setting.options;
  Position random;
  for (const Parameters& parameters : setting.parameters) {
    random.weights.push_back(random_weights(
        parameters, generator_for(options.seed, Stream::start, setting.stage, tour.number)));
  }
  const bool several = setting.folds[0].responses.size() > 1;
  if (!options.aids.rehearsal || (!several && options.penalty != Penalty::none)) return random;
  tour.begin_rehearsal(several ? equal_weights(setting.folds) : std::vector<arma::vec>());
  search_penalty(tour, random);
  const Outcome rehearsed = tour.end_rehearsal();
  if (!usable(rehearsed.likelihoods.validation)) return random;
  if (several && options.aids.guards_responses) {
    tour.limit_held_losses(held_limits(setting.folds, rehearsed));
  }
  return rehearsed.kept;
}

long first_patience(const Tour& tour) {
  const FitOptions& options = tour.setting.options;
  if (options.penalty == Penalty::none || !options.aids.short_first_run) {
    return tour.setting.patience();
  }
  return kUnpenalisedPatience;
}

std::optional<Outcome> better_start(Tour& tour) {
  const StageSetting& setting = tour.setting;
  const bool unpenalised = setting.options.penalty == Penalty::none;
  const double chosen = tour.best().likelihoods.validation;
  // Once a search has been rehearsed, it has had its scouts.
  const bool late = !tour.rehearsing() && (unpenalised || !tour.search().scouts.empty());
  const arma::uword inputs = setting.folds[0].scaling.scales.n_elem;
  if (!setting.options.aids.scouts || late || inputs == 0 || !std::isfinite(chosen)) return {};
  const double lambda = unpenalised ? 0 : kScoutLambda * setting.row_worth(&Fold::training);
  const double lead = kClearLead * setting.row_worth(&Fold::validation);
  Outcome best;
  const auto [waves, missed] = leftovers_of(tour);
  // The scouts take these in turn: the inputs that wave, if any do; all inputs; any direction.
  std::vector<arma::uvec> aims{row_range(0, inputs), {}};
  if (!waves.empty()) aims.insert(aims.begin(), waves);
  // So many in a row may fail. Among many inputs a scout seldom points the right way, so there is
  // only one, unless the search has plainly missed something.
  std::size_t spare = missed ? 8 : std::clamp<std::size_t>(12 / inputs, 1, 4);
  for (std::size_t scout = 0, failed = 0; scout < kMostScouts && failed < spare; ++scout) {
    const Outcome found =
        tour.scout(lambda, steep_start(tour, scout, aims[scout % aims.size()]),
                   {.patience = kScoutPatience, .most_evaluations = kScoutEvaluations});
    const double reached = found.likelihoods.validation;
    if (improves(reached + lead, std::min(chosen, best.likelihoods.validation))) {
      // Where one start does clearly better than another, a third may do better still.
      spare = std::clamp<std::size_t>(spare, 2, 4);
      failed = 0;
    } else {
      ++failed;
    }
    if (improves(reached, best.likelihoods.validation)) best = found;
  }
  if (improves(best.likelihoods.validation + lead, chosen)) return best;
  return {};
}

}  // namespace neuralspec
