// What the formulas promise to callers of the library, where no request of the protocol can ask.
#include <boost/test/unit_test.hpp>

#include "neuralspec/fast/evaluator.hpp"
#include "neuralspec/formulas/criteria.hpp"
#include "neuralspec/formulas/legacy.hpp"
#include "neuralspec/formulas/pca.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(formulas_test)

using synthetic::near;
using synthetic::refuses;

// A model, a table and an objective that fit together.
struct Parts {
  Data data = synthetic::regression(1, 6);
  RowSets sets = std::vector<Set>(6, Set::training);
  Model model{{{"x1"}, {"x2"}, {"x3"}},
              zero_network({tanh_layer(2)}, 4, 1),
              {{"y"}},
              Components{{0, 0, 0}, {1, 1, 1}, {2, 1}, arma::eye(2, 3)}};
  Objective objective{model.responses};
  Rows rows{arma::ones(6, 4), arma::ones(6, 1), arma::ones(6)};
};

BOOST_AUTO_TEST_CASE(each_part_that_does_not_fit_the_others_is_refused) {
  using Step = std::function<void(Parts&)>;
  const auto check = [](const Step& job, Fault fault, const std::vector<Step>& flaws) {
    Parts sound;
    BOOST_CHECK_NO_THROW(job(sound));
    for (std::size_t index = 0; index < flaws.size(); ++index) {
      Parts parts;
      flaws[index](parts);
      BOOST_TEST(refuses([&] { job(parts); }, fault, ""), "flaw " << index);
    }
  };
  const Step one_level = [](Parts& it) {
    it.model.responses[0] = it.objective.responses[0] = {"c", Type::categorical, false, {"a"}};
  };
  const Step of_model = [](Parts& it) { check_model(it.model); };
  check(of_model, Fault::shape_mismatch,
        {[](Parts& it) { it.model.components->centers.resize(2); },
         [](Parts& it) { it.model.components->scales.resize(2); },
         [](Parts& it) { it.model.components->variances.resize(3); },
         [](Parts& it) { it.model.components->loadings.resize(2, 4); }});
  check(of_model, Fault::invalid_argument,
        {one_level, [](Parts& it) { it.model.inputs[1].transform = {.scale = 0}; },
         [](Parts& it) {
           it.model.inputs[1].transform = {Family::sb, 0, 1, 0, 9, {{2, 1}}};
         }});

  const Step of_objective = [](Parts& it) {
    check_objective(it.objective, it.model.network, it.rows);
  };
  check(of_objective, Fault::shape_mismatch,
        {[](Parts& it) { it.rows.design.resize(6, 5); },
         [](Parts& it) { it.rows.frequencies.resize(5); }});
  check(of_objective, Fault::invalid_argument,
        {one_level, [](Parts& it) { it.objective.responses.clear(); },
         [](Parts& it) { it.rows.frequencies[1] = kInfinity; }});

  for (const Engine engine : every<Engine>()) {
    const Step measure = [&](Parts& it) {
      measures_by_set(it.model, it.data, Evaluator{engine}.score(it.model, it.data.inputs),
                      it.sets);
    };
    check(measure, Fault::shape_mismatch,
          {[](Parts& it) { it.data.inputs.columns.emplace_back(); },
           [](Parts& it) { it.data.responses.columns.emplace_back(); },
           [](Parts& it) { it.data.responses.rows = 5; },
           [](Parts& it) { it.data.frequencies.resize(7); },
           [](Parts& it) { it.sets.pop_back(), it.data.frequencies.resize(5); }});
    check(measure, Fault::invalid_argument,
          {[](Parts& it) { it.data.inputs.columns[1].type = Type::categorical; },
           [](Parts& it) { it.data.responses.columns[0].type = Type::categorical; }});
    const Step losses = [&](Parts& it) {
      std::ignore = Evaluator{engine}.losses_of(it.model.responses, it.rows.actual, arma::ones(6),
                                                it.rows.frequencies);
    };
    check(losses, Fault::shape_mismatch,
          {[](Parts& it) { it.rows.actual.resize(6, 2); },
           [](Parts& it) { it.rows.frequencies.resize(7); }});
  }

  check([](Parts& it) { scaling_of(it.rows.design, it.rows.frequencies); }, Fault::shape_mismatch,
        {[](Parts& it) { it.rows.design.resize(6, 0); },
         [](Parts& it) { it.rows.frequencies.resize(5); }});
  check([](Parts& it) { component_scores(*it.model.components, arma::ones(1, 3)); },
        Fault::shape_mismatch, {[](Parts& it) { it.model.components->centers.resize(2); }});
  const Step decompose = [](Parts& it) {
    principal_components(it.rows.design, it.rows.frequencies, false);
  };
  check(decompose, Fault::no_data,
        {[](Parts& it) { it.rows.frequencies = {0.5, 0.5, 0, 0, 0, 0}; },
         [](Parts& it) {
           it.rows = {arma::ones(1, 2), {}, {5}};
         }});
  check(decompose, Fault::invalid_argument, {[](Parts& it) { it.rows.design[1] = kInfinity; }});
  const Step linearise = [](Parts& it) {
    const arma::vec curvature = arma::vec(11).fill(it.objective.lambda);
    degrees_of_freedom(it.model.responses, it.model.network, it.rows, curvature, {});
  };
  check(linearise, Fault::invalid_argument,
        {[](Parts& it) { it.model.network.output[0] = kInfinity; },
         [](Parts& it) { it.objective.lambda = kInfinity; }});
  BOOST_TEST(refuses(
      [] {
        legacy_weights({{"y"}}, arma::vec{1, 2}, {0.5, 0.5});
      },
      Fault::invalid_argument, "variance"));
  for (arma::uword negative = 0; negative < 3; ++negative) {
    arma::vec given = arma::zeros(3);
    given[negative] = -1;
    BOOST_TEST(refuses([&] { information_criteria(given[0], 9, given[1], given[2], 2); },
                       Fault::invalid_argument, "at least 0"));
  }
}

BOOST_AUTO_TEST_CASE(a_message_keeps_its_pieces_in_order_and_its_remedies_as_data) {
  const Remedy remedy{option::kMissing, "-9"};
  const Message message = say("{} rows; give {}, or {}.", 3, remedy, option::kTogether);
  BOOST_TEST(message.worded(in_library_words) == "3 rows; give `missing` -9, or `together`.");
  BOOST_TEST((message.remedies() == std::vector<Remedy>{remedy, {option::kTogether, ""}}));
  BOOST_TEST(every_name<Family>() == (std::vector<std::string>{"su", "sb"}));
  BOOST_TEST(refuses([] { family_named("sl"); }, Fault::invalid_argument,
                     "\"sl\" is not a Johnson family; use one of su, sb"));
}

BOOST_AUTO_TEST_CASE(elements_and_cells_that_have_no_code_are_named) {
  const Column site{"site", Type::categorical, {2, 0, 1}, {"z", "b", "a"}, true};
  const std::vector<Input> inputs{
      {.name = "x", .mean = 0, .indicator = true},
      {.name = "site", .type = Type::categorical, .levels = levels_in(site, {0, 1, 2})}};
  BOOST_TEST(element_names(inputs) ==
             (std::vector<std::string>{"x", "x Is Missing", "site:z", "site:b"}));
  BOOST_TEST(sorted_levels({"b", "a", "b"}) == (std::vector<std::string>{"a", "b"}));
  const Table table{3, {synthetic::numbers("x", {1, 7.5, kMissing}), site}};
  BOOST_TEST(describe({Fault::missing_input, 0}, table, 2).ends_with("\"x\" is missing"));
  BOOST_TEST(describe({Fault::unknown_level, 1}, table, 0).find("level \"a\"") !=
             std::string::npos);
  BOOST_TEST(describe({Fault::out_of_bounds, 0}, table, 1).find("value 7.5") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(the_sets_share_out_each_rows_frequency) {
  RowSets sets{Set::test, Set::training, Set::training, Set::validation};
  const arma::vec frequencies{7, 5, 3, 2};
  BOOST_TEST(near(frequencies_in(sets, Set::validation, frequencies), arma::vec{0, 0, 0, 2}));
  BOOST_TEST(individuals_in(sets, Set::training, frequencies) == 2);
  Input input;
  learn_missing_coding(input, {.cells = {9, 8, 0, 9}}, frequencies, {1, 2}, {0, 1, 2, 3});
  BOOST_TEST(near(input.mean.value(), 5));
  sets.counts = true;
  sets.held = {0, 0, 1, 2};
  BOOST_TEST(near(frequencies_in(sets, Set::training, frequencies), arma::vec{0, 5, 2, 0}));
  BOOST_TEST(near(frequencies_in(sets, Set::validation, frequencies), sets.held));
  BOOST_TEST(near(frequencies_in(sets, Set::test, frequencies), arma::vec{7, 0, 0, 0}));
  BOOST_TEST(rows_in(sets, Set::validation).n_elem == 2U);
  BOOST_TEST(individuals_in(sets, Set::training, frequencies) == 7);
}

BOOST_AUTO_TEST_CASE(weights_give_the_same_sums_on_every_scale) {
  std::mt19937_64 generator(1);
  const arma::mat values = 3 + 5 * synthetic::normal(generator, 9, 4);
  const arma::mat weights = synthetic::normal(generator, 2, 5);
  const arma::mat design = with_ones(values);
  const Scaling scaling = scaling_of(design, arma::ones(9));
  BOOST_TEST(near(scaled_design(design, scaling) * scaled_weights(weights, scaling).t(),
                  design * weights.t()));
  const Components all = principal_components(values, arma::ones(9), true);
  const Components two = leading(all, 2);
  BOOST_TEST(near(two.variances, all.variances.head(2)));
  BOOST_TEST(near(design * weights_through(two, weights.head_cols(3)).t(),
                  with_ones(component_scores(two, values)) * weights.head_cols(3).t()));
  BOOST_TEST(flat_weights(zero_network({tanh_layer(2)}, 4, 1)).is_zero());
}

BOOST_AUTO_TEST_CASE(a_whole_frequency_is_a_repeated_row) {
  std::mt19937_64 generator(2);
  const arma::mat values = synthetic::normal(generator, 5, 3);
  const arma::vec frequencies{1, 4, 1, 2, 2};
  const arma::mat repeated = values.rows(arma::uvec{0, 1, 1, 1, 1, 2, 3, 3, 4, 4});
  const Components tallied = principal_components(values, frequencies, true);
  const Components listed = principal_components(repeated, arma::ones(10), true);
  BOOST_TEST(near(tallied.variances, listed.variances));
  BOOST_TEST(near(tallied.loadings, listed.loadings));
  const arma::vec sorted = arma::sort(repeated.col(0));
  for (arma::uword tenths = 1; tenths <= 11; ++tenths) {  // past 1 stands for rounding in the sum
    BOOST_TEST(weighted_quantile(values.col(0), frequencies, static_cast<double>(tenths) / 10) ==
               sorted[std::min<arma::uword>(tenths, 10) - 1]);
  }
}

BOOST_AUTO_TEST_CASE(extreme_numbers_keep_their_digits) {
  for (const double unit : {1e-300, 1e300}) {
    const Moments found = moments(unit * arma::vec{-1, 0, 1}, {1, 6, 1});
    BOOST_TEST(near(found.scale / unit, 0.5));
  }
  const arma::vec close = 1e15 + arma::repmat(arma::vec{-1, 1}, 5001, 1);
  BOOST_TEST(near(moments(close, arma::ones(close.n_elem)).scale, 1));
  BOOST_TEST(penalty_term(Penalty::weight_decay, 1e200) == 1);
  for (const double weight : {7e153, 1e200}) {
    BOOST_TEST(penalty_term_curvature(Penalty::weight_decay, weight) == 0);
  }
  BOOST_TEST(objective_value({.lambda = 0}, 5, kInfinity) == 5);
  BOOST_TEST(objective_value({.lambda = 1}, 5, 2) == 7);
  BOOST_TEST(likelihood_slope({}, 0, 9) == 0);
}

// Each table lies a quarter above or below a threshold of the spec.
BOOST_AUTO_TEST_CASE(ranks_and_ties_change_at_their_thresholds) {
  const arma::mat cross{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
  for (const double side : {0.75, 1.25}) {
    const arma::mat wider = cross * arma::diagmat(arma::vec{1, 1 + side * 1e-10, 1});
    BOOST_TEST(near(principal_components(wider, arma::ones(4), false).loadings(0, 0), side < 1));

    // The first unit vector has only this length in the plane of the tied directions.
    const arma::mat plane{
        {0, 1, 0}, {side * 1e-4, 0, std::sqrt(1 - side * side * 1e-8)}, {0, 0, 0}};
    const Components tilted = principal_components(cross * plane, arma::ones(4), false);
    BOOST_TEST(near(tilted.loadings(0, 1), side < 1));

    // With all else fixed at 0, A is the design, whose columns are orthogonal.
    const Network network{{{{Activation::linear}, arma::zeros(1, 3)}}, {{1, 0}}};
    const Rows rows{with_ones(cross.head_cols(2) * arma::diagmat(arma::vec{1, side * 1e-7})),
                    arma::zeros(4), arma::ones(4)};
    const std::vector<Edge> fixed{{1, 1, 1}, {2, 1, 1}, {2, 2, 1}};
    BOOST_TEST(degrees_of_freedom({{"y"}}, network, rows, arma::zeros(5), fixed).rank ==
               (side < 1 ? 1U : 2U));
  }
}

BOOST_AUTO_TEST_CASE(one_penalised_weight_has_the_trace_of_ridge_regression) {
  const Network network{{{{Activation::linear}, arma::zeros(1, 2)}}, {{1, 0}}};
  for (const arma::uword count : {4, 256, 700}) {
    const Rows rows{arma::ones(count, 2), arma::vec(count).fill(0.01), arma::ones(count)};
    const double information = static_cast<double>(count) / 1e-4;
    arma::uword counted = 0;
    const DegreesOfFreedom df = degrees_of_freedom(
        {{"y"}}, network, rows, arma::vec(4).fill(3 * information),
        {{1, 1, 1}, {2, 1, 1}, {2, 2, 1}}, [&](arma::uword done, arma::uword total) {
          BOOST_TEST((done > counted && total == count));
          counted = done;
        });
    BOOST_TEST(near(df.trace, 0.25));
    BOOST_TEST(counted == count);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
