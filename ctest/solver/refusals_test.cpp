// Each refusal of a fit happens exactly at its limit, with its fault and its cause.
#include "neuralspec/fit/legacy_fit.hpp"
#include "neuralspec/fit/tune.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(refusals_test)

using namespace synthetic;

constexpr Fault kInvalid = Fault::invalid_argument;
constexpr Fault kNoData = Fault::no_data;
constexpr Fault kShape = Fault::shape_mismatch;

// The inputs x, site and skew, and the responses y and c, on 30 rows.
Data table() { return mixed_table(1, 30, "yc"); }

Verdict refused(const Data& data, const FitOptions& options, Fault fault, std::string_view words) {
  return refuses([&] { fit(data, options); }, fault, words);
}

// All that a fit does before it searches. A refusal ends the test.
void accept(const Data& data, const FitOptions& options) {
  check_fit(data, options);
  const Prepared prepared(data, options);
}

BOOST_AUTO_TEST_CASE(options_past_their_limits) {
  struct Limit {
    FitOptions within;
    FitOptions past;
    const char* words;
  };
  const Constraints one{{{1, 2, 1}}};
  const Boosting twice{2, 1};
  const std::vector<Group> groups{{{"x"}, 1}, {{"site", "skew"}, 2}};
  const std::vector<Limit> limits{
      {{.tours = 1}, {.tours = 0}, "0 tours were asked for; use 1 to 10000"},
      {{.tours = 10'000}, {.tours = 10'001}, "10001 tours"},
      {{.hidden = {1, tanh_layer(1)}}, {.hidden = {}}, "one or two hidden layers"},
      {{.hidden = {2, tanh_layer(1)}}, {.hidden = {3, tanh_layer(1)}}, "one or two hidden layers"},
      {{}, {.hidden = {tanh_layer(1), tanh_layer(-1)}}, "needs a node"},
      {{.hidden = {tanh_layer(10'000)}},
       {.hidden = {tanh_layer(99'999)}},
       "have 10001 nodes; the limit is 10000"},
      {{.boosting = Boosting{3333}}, {.boosting = Boosting{3334}}, "have 10002 nodes"},
      {{.boosting = Boosting{1}}, {.boosting = Boosting{0}}, "at least one stage"},
      {{.boosting = twice}, {.boosting = Boosting{2, 1.01}}, "learning rate"},
      {{}, {.hidden = {2, tanh_layer(1)}, .boosting = twice}, "merged into one"},
      {{.constraints = one}, {.boosting = twice, .constraints = one}, "boosting does not go"},
      {{.groups = groups}, {.boosting = twice, .groups = groups}, "boosting does not go"},
      {{}, {.constraints = one, .components = 2}, "do not go with principal components"},
      {{}, {.hidden = {tanh_layer(2), tanh_layer(3)}, .groups = groups}, "must make up the layer"},
      {{}, {.hidden = {tanh_layer(4)}, .groups = groups}, "must make up the layer"},
      {{.components = 1}, {.components = 0}, "needs at least one"},
      {{.components = 4},
       {.components = 5},
       "5 principal components were asked for, but the training rows vary along only 4"},
      {{.robust = {"y"}}, {.robust = {"y", "c"}}, "which \"c\" is not"},
      {{}, {.robust = {"x"}}, "which \"x\" is not"},
      {{.validation = Holdback{1e-9}}, {.validation = Holdback{0}}, "the holdback is 0;"},
      {{.validation = Holdback{0.999}}, {.validation = Holdback{1}}, "the holdback is 1;"},
      {{.validation = KFold{2}}, {.validation = KFold{1}}, "two folds or more, not 1"},
      {{.validation = folds_in_turn(30, 2)}, {.validation = folds_in_turn(30, 1)}, "two folds"},
      {{}, {.validation = GivenFolds{std::vector(30, -2L)}}, "numbered from 0"}};
  for (const Limit& limit : limits) {
    BOOST_TEST_INFO_SCOPE(limit.words);
    accept(mixed_table(1, 30, "yc"), limit.within);
    BOOST_TEST(refused(table(), limit.past, kInvalid, limit.words));
  }
}

// Layers of a and b nodes between one input and one output have 2a + (a + 2) b + 1 weights.
BOOST_AUTO_TEST_CASE(too_many_weights_or_none) {
  const Data data = table_of(arma::regspace(1, 9), arma::regspace(1, 9));
  accept(data, {.hidden = {tanh_layer(1), tanh_layer(1665)}, .criteria = true});
  BOOST_TEST(refused(data, {.hidden = {tanh_layer(1), tanh_layer(1666)}, .criteria = true},
                     kInvalid, "have 5001 weights; the limit for criteria is 5000"));
  accept(data, {.hidden = {tanh_layer(1)}, .boosting = Boosting{1250}, .criteria = true});
  BOOST_TEST(refused(data,
                     {.hidden = {tanh_layer(1)}, .boosting = Boosting{1251}, .criteria = true},
                     kInvalid, "have 5004 weights"));
  BOOST_TEST(refused(data, {.hidden = {tanh_layer(2000), tanh_layer(2496)}}, kInvalid,
                     "have 5000993 weights; the limit is 5000000"));
  const Constraints all{{{1, 1, 1}, {1, 2, 1}, {2, 1, 1}, {2, 2, 1}}};
  BOOST_TEST(
      refused(data, {.hidden = {tanh_layer(1)}, .constraints = all}, kInvalid, "none is left"));
}

BOOST_AUTO_TEST_CASE(terabytes_of_outputs) {
  constexpr arma::uword kRows = 300'000;
  Data data = table_of(arma::zeros(kRows), arma::zeros(kRows));
  data.responses.columns[0].type = Type::categorical;
  data.responses.columns[0].labels.resize(1'000'000);
  const GivenSets sets = sets_in_turn(kRows, {Set::training, Set::validation});
  BOOST_TEST(refused(data, {.validation = sets}, kInvalid, "GB of memory"));
  BOOST_TEST(refuses([&] { fit_legacy(data, {}); }, kInvalid, "GB of memory"));
}

BOOST_AUTO_TEST_CASE(malformed_tables) {
  for (Table Data::*part : {&Data::inputs, &Data::responses}) {
    Data data = table();
    Column& column = (data.*part).columns[0];
    column.cells[4] = -kInfinity;
    BOOST_TEST(refused(data, {}, kInvalid, '"' + column.name + "\" holds an infinite value"));
    column.cells.shed_row(4);
    BOOST_TEST(refused(data, {}, kShape, '"' + column.name + "\" has 29 rows, not 30"));
  }
  Data data = table();
  BOOST_TEST(
      refused(data, {.validation = sets_in_turn(29, {Set::test})}, kShape, "its set or fold"));
  data.together = numbers("id", arma::regspace(1, 29));
  BOOST_TEST(refused(data, {}, kShape, "each row needs its group"));
  data.frequencies[0] = -1;
  BOOST_TEST(refused(data, {}, kInvalid, "frequenc"));
  data.responses.rows = 29;
  BOOST_TEST(refused(data, {}, kShape, "\"y\" has"));
  data.responses.columns.clear();
  BOOST_TEST(refused(data, {}, kInvalid, "needs a response"));
}

BOOST_AUTO_TEST_CASE(too_few_rows_for_the_sets_or_folds) {
  Data data = regression(1, 9);
  accept(data, {.validation = KFold{9}});
  BOOST_TEST(refused(data, {.validation = KFold{10}}, kNoData, "10 folds but only 9 rows"));
  GivenFolds folds = folds_in_turn(9, 9);
  accept(data, {.validation = folds});
  ++folds.folds.back();
  BOOST_TEST(refused(data, {.validation = folds}, kNoData, "more folds than rows"));
  const GivenSets training = sets_in_turn(9, {Set::training});
  BOOST_CHECK_EXCEPTION(fit(data, {.validation = training}), Error, [](const Error& error) {
    return std::string(error.what()) == "no validation row is left of the 9 in the table";
  });

  data.counts = true;
  data.frequencies[0] = 2;
  accept(data, {.validation = KFold{10}});
  BOOST_TEST(refused(data, {.validation = KFold{11}}, kNoData, "11 folds but only 10 people"));
  data.frequencies[0] = 1e9;
  BOOST_TEST(refused(data, {.validation = KFold{11'111'112}}, kInvalid, "limited to 100,000,000"));
  data.frequencies[0] = 1.5;
  BOOST_TEST(refused(data, {}, kInvalid, "must be whole numbers"));

  data = regression(1, 9);
  data.responses.columns[0].cells[0] = kMissing;
  data.inputs.columns[0].cells.tail(3).fill(kMissing);
  data.inputs.columns[1].cells.head(7).fill(kMissing);
  BOOST_TEST(refused(data, {}, kNoData,
                     "no training row is left of the 9 in the table; 1 have no response; 8 have a "
                     "missing input (\"x2\" is missing in 6)"));
  BOOST_TEST(refuses([&] { fit_legacy(data, {}); }, kNoData, "no training row"));
  data = regression(1, 9);
  data.inputs.columns[2].cells[0] = kMissing;
  BOOST_TEST(
      refused(data, {.validation = training}, kNoData, "table; 1 have a missing input (\"x3"));
}

BOOST_AUTO_TEST_CASE(groups_that_are_too_few_split_or_unnamed) {
  Data data = regression(1, 9);
  data.together = numbers("id", {0, 1, 2, 0, 1, 2, 0, 1, 2});
  accept(data, {.validation = KFold{3}});
  BOOST_TEST(
      refused(data, {.validation = KFold{4}}, kNoData, "4 folds, but `together` id makes only 3"));
  accept(data, {.validation = folds_in_turn(9, 3)});
  BOOST_TEST(refused(data, {.validation = folds_in_turn(9, 2)}, kInvalid,
                     "rows 1 and 4 together, but the validation column puts one in fold 1 and the "
                     "other in fold 2"));
  BOOST_TEST(refused(data, {.validation = sets_in_turn(9, {Set::training, Set::test})}, kInvalid,
                     "one in the training set and the other in the test set"));
  data.together->cells[4] = kMissing;
  BOOST_TEST(refused(data, {}, kInvalid, "has no value for row 5;"));
  data.frequencies[4] = 0;
  BOOST_TEST(partition_rows(data, KFold{3}, false, 1).folds[4] == kNoFold);

  data.together->cells.zeros();
  BOOST_CHECK_EXCEPTION(fit(data), Error, [](const Error& error) {
    return std::string(error.what())
        .ends_with("1 group(s) of the rows, which leaves none to hold back");
  });
  data = mixed_table(1, 30, "s");
  data.together = data.responses.columns[0];
  BOOST_TEST(refused(data, {}, kNoData, "none to hold back once each level"));
}

BOOST_AUTO_TEST_CASE(columns_that_leave_nothing_to_fit) {
  const FitOptions options{.validation = sets_in_turn(30, {Set::training, Set::validation})};
  const arma::uvec training = 2 * row_range(0, 15);
  Data data = table();
  data.responses.columns[0].cells(training).fill(4);
  BOOST_TEST(refused(data, options, kInvalid, "\"y\" is 4 in every training row (15 in all)"));
  data.responses.columns[0].cells(training).fill(kMissing);
  BOOST_TEST(refused(data, options, kNoData, "\"y\" has no value in the training rows"));
  data = table();
  data.responses.columns[1].cells.zeros();
  BOOST_TEST(refused(data, options, kInvalid, "level"));
  data = table();
  data.inputs.columns[2].cells =
      1e9 * data.inputs.columns[0].cells + 1e4 * data.inputs.columns[2].cells;
  data.inputs.columns[0].cells *= 1e9;
  accept(data, {.components = 4});
  data.inputs.columns[2].cells = data.inputs.columns[0].cells;
  BOOST_TEST(refused(data, {.components = 4}, kInvalid, "vary along only 3"));
  data.inputs.columns.erase(data.inputs.columns.begin() + 1);
  BOOST_TEST(refused(data, {.components = 2}, kInvalid, "vary along only 1"));
  data.inputs.columns.resize(1);
  accept(data, {.components = 1});
  data.inputs.columns.clear();
  BOOST_TEST(refused(data, {.components = 1}, kNoData, "no input to take"));

  // The training rows have a spread of 1 before it is multiplied.
  const arma::vec unit = arma::repmat(arma::vec{1, 0, -1, 0}, 2, 1);
  const FitOptions in_turn{.validation = sets_in_turn(8, {Set::training, Set::validation})};
  for (const double spread : {1e-140, 1e140}) {
    accept(table_of(spread * unit, spread * unit), in_turn);
    const arma::vec past = unit * (spread > 1 ? 1.01 : 0.99) * spread;
    BOOST_TEST(
        refused(table_of(past, unit), in_turn, kInvalid, "\"x1\" is outside 1e-140 to 1e+140"));
    BOOST_TEST(refused(table_of(unit, past), in_turn, kInvalid, "\"y1\" is outside"));
  }
}

BOOST_AUTO_TEST_CASE(a_wild_value_that_drowns_the_others) {
  // The training rows' median is 0. Once tamed, their distances from it sum to 7.
  Data data = table_of(arma::regspace(1, 8), arma::vec{0, 1, -1, 1, -1, 0, 0, 0});
  GivenSets sets{std::vector(7, Set::training)};
  sets.sets.push_back(Set::validation);
  const FitOptions options{.validation = sets, .robust = {"y1"}};
  data.responses.columns[0].cells[6] = -6.9e10;
  accept(data, options);
  data.responses.columns[0].cells[6] = -7.1e10;
  BOOST_TEST(refused(data, options, kInvalid, "give `missing` -71000000000"));

  data = regression(1, 30);
  data.responses.columns[0].cells[1] = 1e300;
  BOOST_TEST(refused(data, {.validation = sets_in_turn(30, {Set::training, Set::validation})},
                     kInvalid, "no iterate had a finite validation likelihood"));
}

BOOST_AUTO_TEST_CASE(frequencies_too_small_to_count_rows) {
  for (const auto& [rows, least] : {std::pair(1, 1.0), {2, 2.0}, {8, 2.0}, {40, 4.0}}) {
    const arma::vec shares = arma::join_cols(arma::ones(rows) / rows, arma::zeros(30));
    check_sample_size(least * (rows == 40 ? 1.0001 : 1) * shares, "a job");
    BOOST_TEST(refuses([&, sum = least] { check_sample_size(0.999 * sum * shares, "a job"); },
                       kInvalid, "a job would take"));
  }
  Data data = regression(1, 30);
  data.frequencies /= 20;
  accept(data, {});
  BOOST_TEST(
      refused(data, {.criteria = true}, kInvalid, "20 rows used sum to 1, which the criteria"));
  BOOST_TEST(refused(data, {.components = 1}, kInvalid, "multiply them by 20 "));
  BOOST_TEST(refused(data, {.transform_covariates = true}, kInvalid, "a Johnson fit"));
  BOOST_TEST(refuses([&] { fit_legacy(data, {}); }, kInvalid, "a legacy fit would"));
  BOOST_TEST(refuses([&] { tune(data, {.shapes = {{1}}}); }, kInvalid, "tuning would"));
}

BOOST_AUTO_TEST_CASE(what_tuning_and_the_legacy_platform_do_not_take) {
  const auto not_tuned = [](const TuneOptions& options, Fault fault, const char* words) {
    return refuses([&] { tune(regression(1, 12), options); }, fault, words);
  };
  BOOST_TEST(not_tuned({}, kNoData, "no candidate"));
  BOOST_TEST(not_tuned({.shapes = {{1}, {0}}}, kInvalid, "needs a node"));
  BOOST_TEST(not_tuned({.shapes = {{1}}, .starts = 0}, kInvalid, "0 tours"));
  BOOST_TEST(not_tuned({.shapes = {{1}}, .lambdas = {0, -1e-9}}, kInvalid, "at least 0"));
  BOOST_TEST(not_tuned({.shapes = {{1}}, .fit = {.boosting = Boosting{}}}, kInvalid, "boosting"));
  BOOST_TEST(not_tuned({.shapes = {{4}}, .estimate = RiskEstimate::aic, .starts = 1}, kNoData,
                       "over half the rows' degrees of freedom"));

  const auto not_legacy = [](const Data& data, const LegacyOptions& options, const char* words) {
    return refuses([&] { fit_legacy(data, options); }, kInvalid, words);
  };
  BOOST_TEST(not_legacy(table(), {}, "one categorical response alone"));
  BOOST_TEST(not_legacy(table(), {.validation = KFold{2}}, "not folds"));
  BOOST_TEST(not_legacy(table(), {.tours = 0}, "0 tours"));
  BOOST_TEST(not_legacy(table(), {.nodes = {1, 10'001}}, "10001 nodes"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
