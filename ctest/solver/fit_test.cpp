// What holds for a whole fit, whatever its options.
#include <set>

#include "neuralspec/fit/random.hpp"
#include "neuralspec/io/model_file.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(fit_test)

using namespace synthetic;

Data some_rows(Data data, const arma::uvec& rows) {
  for (Table* table : {&data.inputs, &data.responses}) {
    table->rows = rows.n_elem;
    for (Column& column : table->columns) column.cells = column.cells(rows).eval();
  }
  data.frequencies = data.frequencies(rows).eval();
  return data;
}

void check_best_is_kept(const Stage& stage) {
  const double kept = kept_likelihoods(stage.trial().runs)[1];
  std::set<double> starts;
  for (const Search& search : stage.tours) {
    for (const Trial& trial : search.trials) BOOST_TEST(kept <= kept_likelihoods(trial.runs)[1]);
    starts.insert((search.scouts.empty() ? search.trials : search.scouts)[0].runs[0].training[0]);
  }
  BOOST_TEST(starts.size() == stage.tours.size());
}

BOOST_AUTO_TEST_CASE(the_model_is_the_best_iterate_of_the_best_trial_tour_and_fold) {
  for_scenarios(28, [](const Scenario& given) {
    const auto& [data, options] = given;
    const Fit fitted = fit(data, options);
    const Trace& trace = fitted.trace;
    for (const Stage& stage : trace.stages) {
      BOOST_TEST(std::ssize(stage.tours) == options.tours);
      BOOST_TEST(stage.search().scouts.size() <= (options.search == SearchKind::plain ? 0U : 999U));
      check_best_is_kept(stage);
    }
    const Model& model = fitted.model;
    const arma::mat outputs = score(model, data.inputs).outputs;
    BOOST_TEST(near(
        likelihoods_from(model, data, outputs, fitted.sets),
        kept_likelihoods({trace.stages[trace.stages_kept - 1].trial().runs[trace.fold]}), 1e-7));

    const Partition partition =
        partition_rows(data, options.validation, options.informative_missing, options.seed);
    const bool folds = partition.fold_count > 1;
    BOOST_TEST((fitted.sets == partition.sets_for(trace.fold) && fitted.folds == partition.folds));
    BOOST_TEST(near(fitted.fold_counts, folds ? partition.held : arma::mat()));
    BOOST_TEST(fitted.left_out.zero_frequency == 1U);
    BOOST_TEST(fitted.excluded.size() == options.constraints.exclude.size());
    BOOST_TEST(model.components.has_value() == options.components.has_value());
    BOOST_TEST(model.inputs[1].missing_level == options.informative_missing);
    BOOST_TEST((keeps_the_reading(model, data) && !fitted.criteria));
    BOOST_TEST_REQUIRE(trace.complete.size() == (folds ? partition.fold_count : 0));
    if (!folds) return;
    BOOST_TEST(trace.complete[trace.fold] == std::ranges::min(trace.complete));
    const arma::vec used = frequencies_in(partition.sets, Set::training, data.frequencies);
    BOOST_TEST(
        near(trace.complete[trace.fold],
             arma::accu(likelihoods_of(model.responses, losses_from(model, data, outputs, used))),
             1e-7));
  });
}

BOOST_AUTO_TEST_CASE(the_progress_and_the_totals_are_those_of_the_trace) {
  for_scenarios(14, [](Scenario given) {
    using Told = std::tuple<std::size_t, std::size_t, std::size_t, double, std::size_t, double>;
    std::multiset<Told> told;
    given.options.progress = [&](const Progress& at) {
      told.emplace(at.stage, at.tour, at.fold, at.lambda, at.iterates, at.validation);
    };
    given.options.tours = 2;
    const Trace trace = fit(given.data, given.options).trace;
    std::multiset<Told> traced;
    std::size_t evaluations = 0;
    const auto add = [&](std::size_t stage, std::size_t tour, const Trial& trial) {
      for (std::size_t fold = 0; fold < trial.runs.size(); ++fold) {
        evaluations += trial.runs[fold].evaluations;
        std::size_t iterates = 0;
        for (const double validation : trial.runs[fold].validation) {
          traced.emplace(stage, tour, fold, trial.lambda, ++iterates, validation);
        }
      }
    };
    std::vector<double> lambdas;
    for (std::size_t stage = 0; stage < trace.stages.size(); ++stage) {
      if (stage < trace.stages_kept) lambdas.push_back(trace.stages[stage].trial().lambda);
      for (const std::size_t tour : {0, 1}) {
        const Search& search = trace.stages[stage].tours.at(tour);
        for (const Trial& trial : search.trials) add(stage, tour, trial);
        for (const Trial& trial : search.scouts) add(stage, tour, trial);
      }
    }
    BOOST_TEST((told == traced && kept_lambdas(trace) == lambdas));
    BOOST_TEST(evaluations_in(trace) == evaluations);
  });
}

// Rounding sends two long searches apart, so this compares where they begin.
BOOST_AUTO_TEST_CASE(whole_frequencies_are_repeated_rows) {
  for_scenarios(35, [](Scenario given) {
    Data& data = given.data;
    data.frequencies = arma::floor(arma::linspace(0, 4.9, data.inputs.rows));
    data.counts = true;
    const GivenSets sets = sets_in_turn(data.inputs.rows, {Set::training, Set::validation});
    std::vector<arma::uword> rows;
    GivenSets repeated_sets;
    for (arma::uword row = 0; row < data.inputs.rows; ++row) {
      rows.insert(rows.end(), static_cast<std::size_t>(data.frequencies[row]), row);
      repeated_sets.sets.resize(rows.size(), sets.sets[row]);
    }
    Data repeated = some_rows(data, rows);
    repeated.frequencies.ones();
    repeated.counts.reset();
    given.options.transform_covariates = given.options.seed % 2 == 0;
    const auto beginning = [&](const Data& table, const GivenSets& validation) {
      given.options.validation = validation;
      const Prepared prepared(table, given.options);
      Descent descent = prepared.descent(prepared.fitting.row_worth(Set::training));
      descent.most_evaluations = 5;
      const Model model = prepared.model(run_to_convergence(descent, prepared.start).last.weights);
      return score(model, data.inputs).outputs;
    };
    BOOST_TEST(near(beginning(data, sets), beginning(repeated, repeated_sets), 1e-6));
  });
}

BOOST_AUTO_TEST_CASE(test_rows_and_rows_that_are_left_out_change_nothing) {
  for_scenarios(14, [](Scenario given) {
    const arma::uword rows = given.data.inputs.rows;
    const GivenSets sets =
        sets_in_turn(rows, {Set::test, Set::training, Set::validation, Set::none, Set::training});
    given.options.validation = sets;
    const std::string whole = model_text(fit(given.data, given.options).model);
    const arma::uvec used = arma::sort(
        arma::join_cols(rows_in(sets.sets, Set::training), rows_in(sets.sets, Set::validation)));
    given.options.validation =
        sets_in_turn(used.n_elem, {Set::training, Set::validation, Set::training});
    BOOST_TEST(model_text(fit(some_rows(given.data, used), given.options).model) == whole);
  });
}

BOOST_AUTO_TEST_CASE(each_bit_of_the_seed_and_each_use_has_its_own_random_numbers) {
  std::set<std::uint64_t> draws;
  for (unsigned bit = 0; bit < 64; ++bit) {
    for (const Stream stream : {Stream::partition, Stream::start, Stream::scout}) {
      for (const unsigned place : {0, 1, 2, 3}) {
        draws.insert(generator_for(std::uint64_t{1} << bit, stream, place / 2, place % 2)());
      }
    }
  }
  BOOST_TEST(draws.size() == 64U * 3 * 4);

  const Prepared prepared(mixed_table(1, 30, "y"), {.validation = KFold{2}, .seed = 7});
  const Position start = random_start({prepared.fitting, 2, 3});
  for (const arma::vec& weights : start.weights) {
    BOOST_TEST(
        near(weights, random_weights(prepared.parameters, generator_for(7, Stream::start, 2, 3))));
  }
}

BOOST_AUTO_TEST_CASE(the_defaults_are_the_manuals) {
  const Data data = mixed_table(1, 60, "y");
  const FitOptions stated{.hidden = {tanh_layer(3)},
                          .penalty = Penalty::squared,
                          .validation = Holdback{0.3333},
                          .tours = 1,
                          .informative_missing = false,
                          .transform_covariates = false,
                          .seed = 1,
                          .engine = Engine::fast,
                          .search = SearchKind::aided};
  BOOST_TEST(model_text(fit(data).model) == model_text(fit(data, stated).model));
  BOOST_TEST((Holdback().proportion == 0.3333 && KFold().count == 5 && Boosting().rate == 0.1));
}

BOOST_AUTO_TEST_CASE(model_bytes_depend_on_the_seed_and_not_on_threads) {
  const Data data = regression(1, 7000);
  for (FitOptions options : {FitOptions{}, FitOptions{.validation = KFold{3}},
                             FitOptions{.tours = 3}, FitOptions{.boosting = Boosting{2, 0.5}}}) {
    options.threads = 1;
    const std::string alone = model_text(fit(data, options).model);
    options.threads = 3;
    BOOST_TEST(model_text(fit(data, options).model) == alone);
    options.seed = 2;
    BOOST_TEST(model_text(fit(data, options).model) != alone);
  }
}

BOOST_AUTO_TEST_CASE(a_saved_model_scores_the_same_bits) {
  const Data data = regression(2, 200);
  const Model model = fit(data, {.informative_missing = true, .components = 2}).model;
  const Model loaded = parse_model(model_text(model));
  BOOST_TEST(near(score(model, data.inputs).outputs, score(loaded, data.inputs).outputs, 0));
  BOOST_TEST(loaded.components.value().loadings.n_rows == 2U);
}

BOOST_AUTO_TEST_CASE(noise_free_data_are_fitted_closely) {
  const Data data = regression(6, 300, 0);
  BOOST_TEST(validation_r2(fit(data, {.hidden = {tanh_layer(6)}}), data) > 0.999);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
