// The cross-validated figure is that of whole fits, each made without the rows that it predicts.
#include "neuralspec/fit/cross_validation.hpp"

#include "neuralspec/formulas/probability.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(cross_validation_test)

using namespace synthetic;

FitOptions quick(FitOptions options) {
  options.penalty = Penalty::none;
  options.tours = 1;
  options.threads = 1;
  options.search = SearchKind::plain;
  return options;
}

// What `own` predicts for a response, with a column for each level that `whole` has.
arma::mat predictions_as(const Model& whole, const Model& own, const Data& data,
                         std::size_t index) {
  const arma::mat predicted = predictions_of(own.responses, score(own, data.inputs).outputs)[index];
  const std::vector<std::string>& levels = whole.responses[index].levels;
  arma::mat all(predicted.n_rows, std::max<std::size_t>(levels.size(), 1));
  for (arma::uword column = 0; column < predicted.n_cols; ++column) {
    const auto place = levels.empty()
                           ? levels.begin()
                           : std::ranges::find(levels, own.responses[index].levels[column]);
    all.col(place - levels.begin()) = predicted.col(column);
  }
  return all;
}

// Two outer folds. Given folds are 0 to 3 in turn, so an inner fit has two of them.
CrossValidation checked(const Data& data, const FitOptions& options) {
  const Fit fitted = fit(data, options);
  const std::vector<Response>& responses = fitted.model.responses;
  CrossValidation result = cross_validate(data, options, fitted, 2);
  BOOST_TEST(result.folds == 2U);

  const bool given = std::holds_alternative<GivenFolds>(options.validation);
  Data used = data;
  used.counts = fitted.sets.counts;
  used.frequencies = frequencies_in(fitted.sets, Set::training, data.frequencies) +
                     frequencies_in(fitted.sets, Set::validation, data.frequencies);
  const Partition outer =
      partition_rows(used, given ? Validation(folds_in_turn(data.inputs.rows, 2)) : KFold{2},
                     options.informative_missing, options.seed);
  std::vector<arma::mat> predictions(responses.size());
  std::vector<arma::vec> actual(responses.size());
  std::vector<arma::vec> frequencies(responses.size());
  for (const std::size_t held : {0, 1}) {
    Data rest = used;
    rest.frequencies = frequencies_in(outer.sets_for(held), Set::training, used.frequencies);
    FitOptions inner = options;
    if (given) {
      for (long& fold : std::get<GivenFolds>(inner.validation).folds) fold /= 2;
    }
    const Model model = fit(rest, inner).model;
    const arma::vec parts = used.frequencies - rest.frequencies;
    for (std::size_t index = 0; index < responses.size(); ++index) {
      const arma::uvec all = row_range(0, data.inputs.rows);
      const arma::vec known = actual_values(model.responses, data.responses, all).col(index) +
                              score(model, data.inputs).outputs.col(0);
      const arma::uvec rows = counted_rows(known, parts);
      predictions[index] = arma::join_cols(
          predictions[index], predictions_as(fitted.model, model, data, index).rows(rows));
      actual[index] =
          arma::join_cols(actual[index], actual_values(responses, data.responses, rows).col(index));
      frequencies[index] = arma::join_cols(frequencies[index], parts(rows));
    }
  }
  for (std::size_t index = 0; index < responses.size(); ++index) {
    const Measures found = result.measures.at(index).value();
    const Measures expected =
        measures_of(responses[index], actual[index], predictions[index], frequencies[index]);
    BOOST_TEST(near({found.n, found.rmse, found.mad}, {expected.n, expected.rmse, expected.mad}));
    if (std::isfinite(expected.nll)) BOOST_TEST(near(found.nll, expected.nll, 1e-6));
  }
  arma::vec listed(data.inputs.rows);
  for (arma::uword place = 0; place < result.rows.n_elem; ++place) {
    listed[result.rows[place]] += result.frequencies[place];
  }
  BOOST_TEST(near(listed, used.frequencies));
  return result;
}

BOOST_AUTO_TEST_CASE(the_measures_are_those_of_fits_to_the_other_outer_fold) {
  for_scenarios(28, [](const Scenario& given) {
    FitOptions options = quick(given.options);
    options.constraints = {};
    if (std::holds_alternative<GivenFolds>(options.validation)) {
      options.validation = folds_in_turn(given.data.inputs.rows, 4);
    }
    BOOST_TEST(checked(given.data, options).unscored == 0U);
  });
}

BOOST_AUTO_TEST_CASE(the_parts_of_a_tally_are_tallies) {
  Data data =
      table_of(arma::repelem(arma::regspace(1, 12), 2, 1), arma::repmat(arma::vec{0, 1}, 12, 1));
  data.frequencies[0] = 2;  // so one outer fold has no count above 1
  BOOST_TEST(checked(data, quick({})).rows.n_elem >= 24U);
}

BOOST_AUTO_TEST_CASE(a_row_with_a_level_of_its_own_is_unscored) {
  for (const char* label : {"a", "uu", "z"}) {
    Data data = mixed_table(1, 60, "yc");
    for (Column* column : {&data.responses.columns[1], &data.inputs.columns[1]}) {
      column->labels.emplace_back(label);
      column->cells[column->name == "c" ? 40 : 50] = 3;
    }
    const CrossValidation result = checked(data, quick({}));
    BOOST_TEST(result.unscored == 2U);
    // The fit without row 40 lacks its class, and gives it no chance in any row.
    const arma::mat chances = probabilities_of(result.outputs.tail_cols(3));
    BOOST_TEST(arma::accu(chances == 0) > 20U);
  }
}

BOOST_AUTO_TEST_CASE(excluded_weights_must_be_the_same_in_every_fit) {
  Data data = mixed_table(1, 60, "y");
  const FitOptions options = quick({.constraints = {{{1, 5, 1}}}});
  checked(data, options);
  data.inputs.columns[1].labels.emplace_back("south");
  data.inputs.columns[1].cells[1] = 3;
  FitOptions in_folds = options;
  in_folds.validation = folds_in_turn(60, 6);
  BOOST_TEST(refuses([&] { cross_validate(data, in_folds, fit(data, in_folds), 3); },
                     Fault::no_data, "without outer fold 2 of 3 fails: a level is lacking"));

  // A fit that saw no gap gains its missing level afterwards, which moves the excluded weight.
  data.inputs.columns[1].cells[1] = kMissing;
  in_folds.informative_missing = true;
  BOOST_TEST(refuses([&] { cross_validate(data, in_folds, fit(data, in_folds), 3); },
                     Fault::no_data, "a level is lacking"));
}

// For each outer fold, how many folds its fit had.
arma::vec inner_folds(const Data& data, const Validation& validation, long outer_folds) {
  FitOptions options = quick({.hidden = {tanh_layer(1)}, .validation = validation});
  const Fit fitted = fit(data, options);
  arma::vec counts(99);
  options.progress = [&](const Progress& at) {
    double& count = counts(at.outer_fold.value());
    count = std::max(count, static_cast<double>(at.fold + 1));
  };
  options.criteria = true;
  options.counter = [](std::string_view things, std::size_t /*done*/, std::size_t /*total*/) {
    BOOST_TEST(things.find("criteria") == things.npos);
  };
  return counts.head(cross_validate(data, options, fitted, outer_folds).folds);
}

BOOST_AUTO_TEST_CASE(there_are_no_more_folds_than_rows_people_or_groups) {
  Data data = regression(1, 12);
  BOOST_TEST(near(inner_folds(data, KFold{3}, 3), {3, 3, 3}));
  BOOST_TEST(near(inner_folds(data, KFold{12}, 3), {8, 8, 8}));
  BOOST_TEST(near(inner_folds(data, folds_in_turn(12, 4), 3), {2, 3, 3}));
  BOOST_TEST(near(inner_folds(data, folds_in_turn(12, 3), 9), {2, 2, 2}));
  BOOST_TEST(refuses([&] { inner_folds(data, KFold{3}, 13); }, Fault::no_data, "only 12 rows"));
  data.frequencies.fill(2);
  BOOST_TEST(near(inner_folds(data, KFold{12}, 2), {6, 6}));
  data.counts = true;
  BOOST_TEST(near(inner_folds(data, KFold{24}, 2), {12, 12}));
  data.together = numbers("id", arma::floor(arma::regspace(0, 11) / 3));
  BOOST_TEST(near(inner_folds(data, KFold{4}, 9), {3, 3, 3, 3}));
  BOOST_TEST(near(inner_folds(data, KFold{4}, 2), {2, 2}));
  BOOST_TEST(refuses([&] { inner_folds(data, KFold{4}, 1); }, Fault::invalid_argument,
                     "cross-validation needs two folds"));
}

BOOST_AUTO_TEST_CASE(the_default_is_none_with_a_test_row_or_200_that_validate) {
  const auto outer_folds = [](std::size_t validating, Set last, const Validation& validation) {
    Fit fitted;
    fitted.sets = std::vector(validating, Set::validation);
    fitted.sets.push_back(last);
    return default_outer_folds({.frequencies = 2 * arma::ones(validating + 1)},
                               {.validation = validation}, fitted);
  };
  BOOST_TEST(outer_folds(199, Set::training, Holdback{}) == 5);
  BOOST_TEST(outer_folds(199, Set::none, GivenFolds{}) == 10);
  BOOST_TEST(outer_folds(200, Set::training, Holdback{}) == 0);
  BOOST_TEST(outer_folds(9, Set::test, Holdback{}) == 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
