// Tuning and the legacy platform, which fit at given penalties. Each figure that they report is
// worked out again from single runs.
#include "neuralspec/fit/legacy_fit.hpp"
#include "neuralspec/fit/random.hpp"
#include "neuralspec/fit/tune.hpp"
#include "neuralspec/formulas/legacy.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(given_penalty_test)

using namespace synthetic;

struct Single {
  Converged run;
  Model model;
  ModelCriteria criteria;
};

// One run on these sets, from the random start of that number.
Single single(const Data& data, const RowSets& sets, const FitOptions& options, double lambda,
              std::size_t start, bool legacy = false) {
  const Evaluator evaluator{options.engine};
  const Fold fold = prepare_fold(data, sets, options, evaluator);
  const Parameters parameters(fold, options);
  const Rows& rows = fold.training;
  const Objective objective =
      legacy ? legacy_objective(fold.responses, rows.actual, rows.frequencies, lambda)
             : Objective{fold.responses, options.penalty, lambda};
  const Converged run = run_to_convergence(
      {fold, parameters, evaluator, objective, legacy ? 20'000U : 500U},
      random_weights(parameters, generator_for(options.seed, Stream::start, 0, start)));
  const Network user = parameters.user_network(fold, run.last.weights);
  return {run,
          {fold.inputs, user, fold.responses},
          criteria_of(fold, parameters.network(run.last.weights), options.penalty, {lambda},
                      parameters.excluded(), user)};
}

FitOptions shaped(FitOptions options, const Shape& shape) {
  options.hidden.clear();
  for (const long nodes : shape) options.hidden.push_back(tanh_layer(nodes));
  return options;
}

// The candidates are in order, and the model is the winner's start of the lowest objective.
Tuning tuned(const Data& data, TuneOptions options, std::size_t folds) {
  arma::mat calls;
  options.fit.counter = counter_into(calls, "fits");
  Tuning tuning = tune(data, options);
  const std::size_t candidates = options.shapes.size() * options.lambdas.size();
  const auto fits = static_cast<double>((candidates * folds + 1) * options.starts);
  BOOST_TEST(near(calls, counted_up(fits, fits)));
  BOOST_TEST(tuning.candidates.size() == candidates);
  BOOST_TEST(std::ranges::is_sorted(tuning.candidates, {}, &TuneCandidate::risk));
  for (const TuneCandidate& candidate : tuning.candidates) {
    BOOST_TEST(near(candidate.risk, arma::median(arma::vec(candidate.risks))));
  }
  const Partition partition = partition_rows(data, options.fit.validation,
                                             options.fit.informative_missing, options.fit.seed);
  RowSets sets = partition.sets;
  std::ranges::replace(sets, Set::validation, Set::training);
  BOOST_TEST((tuning.sets == sets && tuning.left_out.zero_frequency == 1));

  const TuneCandidate& winner = tuning.candidates[0];
  Single best;
  for (long start = 0; start < options.starts; ++start) {
    const Single one =
        single(data, tuning.sets, shaped(options.fit, winner.shape), winner.lambda, start);
    if (one.run.last.objective < best.run.last.objective) best = one;
  }
  const arma::uvec rows = rows_in(sets, Set::training);
  BOOST_TEST(near(score(tuning.model, data.inputs).outputs.rows(rows),
                  score(best.model, data.inputs).outputs.rows(rows), 1e-7));
  BOOST_TEST(winner.parameters == best.run.last.weights.n_elem);
  BOOST_TEST(keeps_the_reading(tuning.model, data));
  const Constraints& fixed = options.fit.constraints;
  const Network& network = tuning.model.network;
  if (fixed.constants)
    BOOST_TEST(
        near(flat_weights(network)(flat_positions(network, fixed.exclude)), *fixed.constants, 0));
  BOOST_TEST(tuning.model.inputs[1].missing_level == options.fit.informative_missing);
  BOOST_TEST(tuning.model.components.has_value() == options.fit.components.has_value());
  return tuning;
}

TuneOptions tuning_of(const Scenario& given, RiskEstimate estimate, long starts) {
  TuneOptions options{{{2}, {1, 1}}, {2}, estimate, starts, given.options};
  if (given.options.seed % 2 == 1) options = {{{2}}, {9, 1}, estimate, starts, given.options};
  options.fit.boosting.reset();
  options.fit.informative_missing = given.options.seed % 3 == 0;
  options.fit.penalty = Penalty::squared;
  return options;
}

BOOST_AUTO_TEST_CASE(a_cross_validated_risk_sums_the_folds_likelihoods) {
  for (const unsigned seed : {0, 3, 9}) {
    BOOST_TEST_INFO_SCOPE("scenario " << seed);
    const Scenario given = scenario(seed);
    const TuneOptions options = tuning_of(given, RiskEstimate::cross_validation, 3);
    const Partition partition = Prepared(given.data, options.fit).partition;
    const Tuning tuning = tuned(given.data, options, partition.fold_count);
    BOOST_TEST((!tuning.variance && !tuning.candidates[0].df));
    for (const TuneCandidate& candidate : tuning.candidates) {
      arma::vec risks = arma::zeros(3);
      for (std::size_t run = 0; run < 3 * partition.fold_count; ++run) {
        risks[run % 3] += single(given.data, partition.sets_for(run / 3),
                                 shaped(options.fit, candidate.shape), candidate.lambda, run % 3)
                              .run.last.likelihoods.validation;
      }
      BOOST_TEST(near(arma::vec(candidate.risks), risks));
    }
  }
}

void check_criterion(unsigned seed, RiskEstimate estimate, long starts) {
  const Scenario given = scenario(seed);
  const TuneOptions options = tuning_of(given, estimate, starts);
  const Tuning tuning = tuned(given.data, options, 1);
  std::vector<ModelCriteria> fits;
  for (const TuneCandidate& candidate : tuning.candidates) {
    for (long start = 0; start < starts; ++start) {
      fits.push_back(single(given.data, tuning.sets, shaped(options.fit, candidate.shape),
                            candidate.lambda, start)
                         .criteria);
    }
  }
  const std::optional<double> variance =
      std::ranges::min(fits, {}, [](const ModelCriteria& one) {
        return one.sse.value_or(0) / std::pow(one.n - one.df.trace, 2);
      }).variance;
  BOOST_TEST((tuning.variance == variance));
  double charge = std::ranges::max(fits, {}, &ModelCriteria::gic_weight).gic_weight;
  if (estimate != RiskEstimate::gic)
    charge = estimate == RiskEstimate::aic ? 2 : std::log(fits[0].n);
  auto own = fits.begin();
  for (const TuneCandidate& candidate : tuning.candidates) {
    const arma::uword middle =
        arma::stable_sort_index(arma::vec(candidate.risks)).eval()[(starts - 1) / 2];
    BOOST_TEST(near(candidate.df.value(), own[static_cast<long>(middle)].df.trace, 0));
    for (const double risk : candidate.risks) {
      BOOST_TEST(near(
          risk, own->sse.value_or(2 * own->nll) + charge * own->df.trace * variance.value_or(1)));
      ++own;
    }
  }
}

BOOST_AUTO_TEST_CASE(a_criterion_has_one_variance_and_one_weight_for_all_candidates) {
  check_criterion(0, RiskEstimate::gic, 4);
  check_criterion(7, RiskEstimate::aic, 2);
  check_criterion(21, RiskEstimate::bic, 1);
}

BOOST_AUTO_TEST_CASE(a_criterion_of_other_responses_is_a_deviance) {
  check_criterion(2, RiskEstimate::gic, 3);
  check_criterion(13, RiskEstimate::aic, 2);
}

BOOST_AUTO_TEST_CASE(a_candidate_may_use_half_the_degrees_of_freedom_and_give_the_variance) {
  // One unpenalised node on one input has four.
  const auto on = [](arma::uword rows) {
    const arma::vec x = arma::linspace(-2, 2, rows);
    return tune(table_of(x, arma::tanh(x) + arma::cos(9 * x) / 20),
                {.shapes = {{1}}, .estimate = RiskEstimate::aic});
  };
  const Tuning tuning = on(8);
  BOOST_TEST((tuning.variance && tuning.candidates[0].risks.size() == 5));
  BOOST_TEST(refuses([&] { on(7); }, Fault::no_data, "over half"));
}

BOOST_AUTO_TEST_CASE(tuning_counts_the_copies_in_the_first_fold) {
  std::mt19937_64 generator(1);
  const arma::mat rows = arma::repmat(normal(generator, 21, 3), 2, 1);
  const Tuning tuning = tune(
      table_of(rows.head_cols(2), rows.col(2)),
      {.shapes = {{1}}, .lambdas = {9}, .starts = 1, .fit = {.validation = folds_in_turn(42, 4)}});
  BOOST_TEST(tuning.copies == 11U);
}

void check_legacy_fit(const Data& data, const LegacyOptions& options, const RowSets& sets,
                      const LegacyFit& fitted) {
  const FitOptions same{.hidden = {tanh_layer(fitted.setting.nodes)}, .seed = options.seed};
  Single best;
  for (long tour = 0; tour < options.tours; ++tour) {
    const Single one = single(data, sets, same, fitted.setting.lambda, tour, true);
    if (one.run.last.objective < best.run.last.objective) best = one;
  }
  const Model& model = fitted.model;
  BOOST_TEST(near(flat_weights(model.network), flat_weights(best.model.network)));
  BOOST_TEST((fitted.stop == best.run.stop && keeps_the_reading(model, data)));

  const arma::uvec training = rows_in(sets, Set::training);
  const arma::vec weights =
      legacy_weights(model.responses, actual_values(model.responses, data.responses, training),
                     data.frequencies(training));
  const auto loss_on = [&](Set set) {
    return weighted_loss(weights, losses_from(model, data, score(model, data.inputs).outputs,
                                              frequencies_in(sets, set, data.frequencies)));
  };
  BOOST_TEST(near(fitted.losses.training, loss_on(Set::training), 1e-7));
  BOOST_TEST(fitted.losses.validation.has_value() == options.validation.has_value());
  if (options.validation)
    BOOST_TEST(near(*fitted.losses.validation, loss_on(Set::validation), 1e-7));
  BOOST_TEST(near(fitted.objective, best.run.last.objective));
}

void check_legacy_sequence(unsigned seed, std::string_view responses) {
  Data data = mixed_table(seed, 60, responses);
  data.frequencies = arma::linspace(1, 2, 60);
  data.inputs.columns[0].cells[3] = kMissing;
  arma::mat calls;
  LegacyOptions options{{1, 2}, {4, 0.5}, {}, 3, seed, 1};
  options.counter = counter_into(calls, "fits");
  if (seed == 1) options.validation = Holdback{0.4};
  const LegacySequence sequence = fit_legacy(data, options);
  BOOST_TEST(near(calls, counted_up(12, 12)));
  BOOST_TEST(sequence.left_out.missing_input == 1U);
  if (seed == 1) BOOST_TEST((sequence.sets == partition_rows(data, Holdback{0.4}, false, 1).sets));
  arma::vec losses(4);
  for (std::size_t index = 0; index < 4; ++index) {
    const LegacyFit& fitted = sequence.fits.at(index);
    BOOST_TEST(fitted.setting.nodes == options.nodes[index / 2]);
    BOOST_TEST(fitted.setting.lambda == options.lambdas[index % 2]);
    check_legacy_fit(data, options, sequence.sets, fitted);
    losses[index] = fitted.losses.validation.value_or(fitted.losses.training);
  }
  BOOST_TEST(sequence.chosen == losses.index_min());
}

BOOST_AUTO_TEST_CASE(a_legacy_fit_is_its_best_tour_and_validation_rows_choose_among_the_fits) {
  check_legacy_sequence(1, "zy");
}

BOOST_AUTO_TEST_CASE(without_validation_rows_the_training_loss_chooses) {
  check_legacy_sequence(2, "c");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
