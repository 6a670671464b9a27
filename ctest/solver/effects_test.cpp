#include "neuralspec/report/analysis/effects.hpp"

#include <boost/test/unit_test.hpp>

#include "neuralspec/formulas/scaling.hpp"
#include "neuralspec/report/analysis/profiles.hpp"
#include "neuralspec/report/analysis/ranking.hpp"
#include "synthetic.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(effects_test)

namespace {

constexpr double kEffectError = 0.01;  // as the manual states it

Data table_with(const arma::mat& inputs) { return synthetic::table_of(inputs, inputs.col(0)); }

Model one_node(const Data& data, Activation activation, const arma::rowvec& weights) {
  Model model{{}, {{{{activation}, weights}}, {{1, 0}}}, {{"y"}}};
  for (const Column& column : data.inputs.columns) model.inputs.push_back({column.name});
  return model;
}

void check_effects(const Report& report, const arma::vec& expected) {
  BOOST_TEST(arma::abs(total_effects(report) - expected).max() < kEffectError);
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_area_counts_weighted_pairs_with_ties_as_halves) {
  const Ranking ranking =
      ranking_of({0.4, 0.9, 0.4, 0.1, 0.7}, {1, 1, 0, 0, 0}, {2, 1, 3, 1, 1}).value();
  // Of 3 x 5 pairs, the row at 0.9 wins 5, and the two at 0.4 each win 1 and tie 3.
  BOOST_TEST(ranking.area == (5 + 2 * 2.5) / 15, boost::test_tools::tolerance(1e-14));
  BOOST_TEST(arma::approx_equal(ranking.portion, arma::vec{0, 1, 2, 7, 8} / 8, "absdiff", 1e-15));
  BOOST_TEST(!ranking_of({0.2, 0.6}, {1, 1}, {1, 1}).has_value());
}

BOOST_AUTO_TEST_CASE(a_linear_model_has_its_variance_shares_and_straight_profiles) {
  const Data data = synthetic::regression(1, 20'000);
  const Model model = one_node(data, Activation::linear, {1, 0, 1, 0});
  const Report report = report_of_model(data, model, {});
  const arma::vec& x1 = data.inputs.columns[0].cells;
  const arma::vec& x3 = data.inputs.columns[2].cells;
  check_effects(report, arma::normalise(arma::vec{arma::var(x1), 0, arma::var(x3)}, 1));
  BOOST_TEST(total_effects(report)[1] == 0);
  const Profile profile = profile_of(model, marginals_of(report), 0);
  BOOST_TEST(profile.cells.front() == x1.min());
  BOOST_TEST(profile.cells.back() == x1.max());
  BOOST_TEST(arma::abs(profile.predictions[0] - profile.cells - arma::median(x3)).max() < 1e-12);
}

// For f = exp(-(u + v)^2), with u and v normal about 0 and s = Var u + Var v, E f^2 is
// 1 / sqrt(1 + 4 s). With u drawn twice, E f f' is 1 / sqrt((1 + 2 Var u) (1 + 2 s + 2 Var v)).
BOOST_AUTO_TEST_CASE(a_gaussian_node_has_its_analytic_effects) {
  std::mt19937_64 generator(2);
  const Data data = table_with(synthetic::normal(generator, 100'000, 3));
  const arma::vec own{1, 0.25, 0.04};
  const double all = arma::accu(own);
  const double square = 1 / std::sqrt(1 + 4 * all);
  const arma::vec product = 1 / arma::sqrt((1 + 2 * own) % (1 + 4 * all - 2 * own));
  check_effects(report_of_model(data, one_node(data, Activation::gaussian, {1, 0.5, 0.2, 0}), {}),
                (square - product) / (square - 1 / (1 + 2 * all)));
}

BOOST_AUTO_TEST_CASE(two_layers_and_levels_have_the_effects_of_the_definition) {
  for (const unsigned seed : {6U, 15U, 16U}) {
    const synthetic::Setting setting = synthetic::setting(seed, 5);
    const Model model{{{"x1"}, {"x2"}, {"x3"}}, setting.network, setting.objective.responses};
    // The table holds every combination of five values, so its inputs are independent.
    arma::mat grid(125, 3);
    for (arma::uword row = 0; row < 125; ++row) {
      const arma::uvec digits{row % 5, row / 5 % 5, row / 25};
      grid.row(row) = arma::conv_to<arma::rowvec>::from(digits) - 2;
    }
    const Data data = table_with(grid);
    const auto predictions = predictions_of(model.responses, score(model, data.inputs).outputs);
    arma::mat expected = arma::zeros(3, predictions.size());
    for (arma::uword response = 0; response < expected.n_cols; ++response) {
      const arma::mat& own = predictions[response];
      for (arma::uword input = 0, step = 1; input < 3; ++input, step *= 5) {
        for (const arma::uword first : arma::uvec(arma::find(grid.col(input) == -2))) {
          const arma::mat line = own.rows(first + step * row_range(0, 5));
          expected(input, response) += arma::accu(arma::var(line, 1)) / 25;
        }
      }
      expected.col(response) /= arma::accu(arma::var(own, 1));
    }
    const Model plain = one_node(data, Activation::linear, {1, 1, 1, 0});
    const arma::mat found = total_effects(model, marginals_of(report_of_model(data, plain, {})));
    BOOST_TEST(arma::abs(found - expected).max() < kEffectError);
  }
}

BOOST_AUTO_TEST_CASE(a_rare_extreme_number_is_seen_among_many_inputs) {
  std::mt19937_64 generator(3);
  arma::mat inputs = synthetic::normal(generator, 2000, 100);
  inputs(7, 42) = 20'000;
  Data data = table_with(inputs);
  data.frequencies.fill(500);
  data.frequencies[7] = 1;  // one row in a million
  arma::vec variances(100);
  for (arma::uword input = 0; input < 100; ++input) {
    variances[input] = std::pow(moments(inputs.col(input), data.frequencies).scale, 2);
  }
  const Model model = one_node(data, Activation::linear, arma::ones<arma::rowvec>(101));
  check_effects(report_of_model(data, model, {}), arma::normalise(variances, 1));
}

// f = x1 x2, where x1 is 1 in a share p of the rows and else 0, and x2 is -1 or 1 by turns.
// Then both total effects are 1, but for p.
BOOST_AUTO_TEST_CASE(an_input_that_matters_only_beside_a_rare_cell_is_seen) {
  Data data = table_with({{0, -1}, {0, 1}, {1, -1}, {1, 1}});
  data.frequencies = {1e6, 1e6, 1, 1};
  const Layer corners{{Activation::gaussian, Activation::gaussian}, {{30, 9, -39}, {30, -9, -39}}};
  const Model model{{{"x1"}, {"x2"}}, {{corners}, {{1, -1, 0}}}, {{"y1"}}};
  // A quarter of the 46,368 draws have x1 = 1, which leaves a standard error of 0.009.
  BOOST_TEST(total_effects(report_of_model(data, model, {})).min() > 1 - 3 * 0.009);
}

BOOST_AUTO_TEST_CASE(neither_the_order_of_rows_nor_their_grouping_by_frequency_matters) {
  std::mt19937_64 generator(4);
  const arma::mat inputs = arma::round(9 * synthetic::normal(generator, 60, 2));
  const auto found = [](const arma::mat& rows, const arma::vec& frequencies) {
    Data data = table_with(rows);
    data.frequencies = frequencies;
    const Model model = one_node(data, Activation::tanh, {0.1, 0.2, 0.3});
    const Report report = report_of_model(data, model, {});
    const Profile profile = profile_of(model, marginals_of(report), 0);
    return arma::vec(arma::join_cols(total_effects(report), profile.cells, profile.predictions[0]));
  };
  const arma::vec fractions = synthetic::uniform(generator, 60, 1, 0, 1);
  BOOST_TEST(arma::all(found(inputs, fractions) ==
                       found(arma::reverse(inputs), arma::reverse(fractions))));
  const arma::vec counts = arma::floor(4 * fractions);
  arma::mat repeated(0, 2);
  for (const double least : {1, 2, 3}) {
    repeated = arma::join_cols(repeated, inputs.rows(arma::find(counts >= least)));
  }
  BOOST_TEST(arma::all(found(inputs, counts) == found(repeated, arma::ones(repeated.n_rows))));
}

BOOST_AUTO_TEST_CASE(a_lone_input_has_it_all_and_a_constant_prediction_gives_none) {
  const Data data = table_with(arma::linspace(-1, 3, 50));
  for (const double weight : {0.0, 1e-200, 1.0, 1e200}) {
    const Model model = one_node(data, Activation::linear, {weight, 0.1 * weight});
    BOOST_TEST(std::abs(total_effects(report_of_model(data, model, {}))[0] - (weight > 0)) < 5e-4);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
