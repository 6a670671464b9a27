// Each way of saving time or memory gives what the plain formulas give.
#include <boost/test/unit_test.hpp>

#include "neuralspec/fast/packer.hpp"
#include "neuralspec/fit/aids/aided_search.hpp"
#include "neuralspec/fit/boost.hpp"
#include "neuralspec/formulas/pca.hpp"
#include "neuralspec/formulas/probability.hpp"
#include "neuralspec/report/analysis/effects.hpp"
#include "synthetic.hpp"

namespace neuralspec {
namespace {

bool agree_within(const arma::mat& found, const arma::mat& expected, double tolerance) {
  return arma::approx_equal(found, expected, "both", tolerance, tolerance);
}

Column drawn_levels(const std::string& name, arma::uword rows, arma::uword levels) {
  Column column{name, Type::categorical, arma::vec(rows)};
  std::mt19937_64 generator(levels);
  column.cells.imbue([&] { return static_cast<double>(generator() % levels); });
  while (column.labels.size() < levels) {
    column.labels.push_back(std::to_string(column.labels.size()));
  }
  return column;
}

// A, row by row as DF-RANK has it, for responses that are all categorical but the last.
arma::mat spelt_out(const std::vector<Response>& responses, const Network& network,
                    const Rows& rows) {
  const arma::mat outputs = outputs_on(network, rows);
  const Loss last = losses_on(responses, network, rows).back();
  std::vector<double> cells;
  for (arma::uword row = 0; row < outputs.n_rows; ++row) {
    for (std::size_t index = 0; index < responses.size(); ++index) {
      if (std::isnan(rows.actual(row, index))) continue;
      const arma::span own = output_span(responses, index);
      arma::mat by_own{std::sqrt(last.n / last.sum)};
      if (responses[index].type == Type::categorical) {
        const arma::rowvec p = probabilities_of(outputs(arma::span(row), own));
        by_own = arma::diagmat(arma::sqrt(p)) *
                 (arma::eye(p.n_elem, p.n_elem - 1).eval().each_row() - p.head(p.n_elem - 1));
      }
      for (arma::uword level = 0; level < by_own.n_rows; ++level) {
        arma::rowvec slopes = arma::zeros<arma::rowvec>(outputs.n_cols);
        slopes.cols(own) = std::sqrt(rows.frequencies[row]) * by_own.row(level);
        const arma::vec gradient = flat_weights(backward(network, rows.design.row(row), slopes));
        cells.insert(cells.end(), gradient.begin(), gradient.end());
      }
    }
  }
  const arma::uword weights = flat_weights(network).n_elem;
  return arma::mat(cells.data(), weights, cells.size() / weights).t();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(cost_test)

// Two packed inputs among others of each kind, with missing cells and an unknown level.
struct MixedInputs {
  static constexpr arma::uword kRows = 5000;
  Table table{kRows,
              {drawn_levels("town", kRows, 50), synthetic::regression(1, kRows).inputs.columns[0],
               drawn_levels("kind", kRows, 4), drawn_levels("shop", kRows, 90),
               synthetic::regression(1, kRows).inputs.columns[2]}};
  std::vector<Input> inputs;
  arma::uvec rows = arma::reverse(row_range(3, kRows - 3));

  MixedInputs() {
    for (Column& column : table.columns) {
      inputs.push_back({.name = column.name, .type = column.type, .levels = column.labels});
      column.cells(arma::uvec{7, 10 + inputs.size()}).fill(kMissing);
    }
    inputs[0].missing_level = inputs[2].missing_level = true;
    inputs[1].mean = 0.25;
    inputs[1].indicator = true;
    inputs[3].levels[5] = "unseen";
    inputs[4].transform = Johnson{.family = Family::sb, .location = 4, .scale = 10};
  }
};

BOOST_FIXTURE_TEST_CASE(packed_rows_unpack_to_the_design, MixedInputs) {
  const Design design = design_rows(inputs, table, rows);
  EngineRows packed;
  std::vector<std::optional<Uncodable>> uncodable(rows.n_elem);
  Packer(inputs, table).pack(rows, packed, in_turn, uncodable);
  BOOST_TEST(packed.design.n_cols == 8);
  BOOST_TEST(agree_within(whole_rows(packed)->design, design.rows, 1e-300));
  BOOST_TEST(std::ranges::equal(uncodable, design.uncodable, [](auto found, auto expected) {
    return found ? expected && found->reason == expected->reason && found->input == expected->input
                 : !expected;
  }));

  arma::vec frequencies = arma::linspace(0, 3, rows.n_elem);
  frequencies(arma::find(design.rows.col(4) != 0)).zeros();  // which makes that element constant
  const Scaling scaling = scaling_of(design.rows, frequencies);
  BOOST_TEST(agree_within(scaling_of(packed, frequencies).centers, scaling.centers, 1e-13));
  BOOST_TEST(agree_within(scaling_of(packed, frequencies).scales, scaling.scales, 1e-13));
  BOOST_TEST(scaling_of(packed, frequencies).scales[4] == 0);
  scale_rows(packed, scaling);
  BOOST_TEST(agree_within(whole_rows(packed)->design, scaled_design(design.rows, scaling), 1e-300));
  Packer(inputs, table, scaling).pack(rows, packed, in_parallel(2));
  BOOST_TEST(agree_within(whole_rows(packed)->design, scaled_design(design.rows, scaling), 1e-300));
}

BOOST_FIXTURE_TEST_CASE(packed_rows_have_the_losses_and_gradient_of_the_design, MixedInputs) {
  for (const unsigned seed : {0, 2, 7, 11}) {
    auto [objective, network, drawn] = synthetic::setting(seed, rows.n_elem);
    drawn.design = design_rows(inputs, table, rows).rows;
    Scaling scaling = scaling_of(drawn.design, drawn.frequencies);
    scaling.scales[4] = 0;
    drawn.design = scaled_design(drawn.design, scaling);
    std::mt19937_64 generator(seed);
    network.hidden[0].weights = 0.1 * synthetic::normal(generator, 4, drawn.design.n_cols);
    EngineRows packed{drawn};
    Packer(inputs, table, scaling).pack(rows, packed);
    for (const Evaluator& evaluator : {Evaluator{Engine::plain}, Evaluator{Engine::fast}}) {
      BOOST_TEST(agree_within(flat_weights(evaluator.evaluate(objective, network, packed).gradient),
                              flat_weights(objective_gradient(objective, network, drawn)), 1e-9));
      BOOST_TEST(evaluator.losses_on(objective.responses, network, packed)[0].sum ==
                     losses_on(objective.responses, network, drawn)[0].sum,
                 boost::test_tools::tolerance(1e-12));
      const Pass pass = forward(network, drawn.design);
      BOOST_TEST(agree_within(evaluator.outputs(network, packed), pass.outputs, 1e-12));
      BOOST_TEST(agree_within(evaluator.forward(network, packed).nodes[0], pass.nodes[0], 1e-12));
    }
  }
}

BOOST_AUTO_TEST_CASE(folds_that_are_paged_give_the_same_bits) {
  std::mt19937_64 generator(1);
  const arma::mat x = synthetic::normal(generator, 4000, 200);
  Data data = synthetic::table_of(x, x.col(0) + synthetic::normal(generator, 4000));
  data.inputs.columns[1] = drawn_levels("town", 4000, 40);
  data.inputs.columns[2].cells[5] = kMissing;
  data.frequencies = arma::linspace(1, 2, 4000);
  std::vector<arma::vec> weights;
  for (const unsigned threads : {2, 11}) {
    const FitOptions options{.hidden = {{Activation::linear}},
                             .boosting = Boosting{2, 0.5},
                             .informative_missing = true,
                             .threads = threads};
    Fitting fitting(data, partition_rows(data, KFold{11}, true, 1), options);
    BOOST_TEST(fitting.folds[0].training.design.empty() == (threads == 2));
    Trace trace;
    const FittedNetwork network = fit_boosted(fitting, aided_search, trace);
    BOOST_TEST(trace.stages.size() == 2U);
    weights.emplace_back(arma::join_cols(flat_weights(network.scaled), arma::vec(trace.complete),
                                         flat_weights(trace.stages.back().network)));
  }
  BOOST_TEST(arma::all(weights[0] == weights[1]));
}

BOOST_AUTO_TEST_CASE(contrasts_of_many_levels_have_the_rank_and_trace_of_the_spec) {
  const std::vector<Response> responses{
      {"a", Type::categorical, false, drawn_levels("a", 1, 13).labels},
      {"b", Type::categorical, false, drawn_levels("b", 1, 4).labels},
      {"y"}};
  std::mt19937_64 generator(3);
  Network network =
      zero_network({tanh_layer(3), {Activation::gaussian, Activation::linear}}, 4, 16);
  for (arma::mat* weights : matrices_of(network)) {
    *weights = synthetic::normal(generator, weights->n_rows, weights->n_cols);
  }
  Rows rows{with_ones(synthetic::normal(generator, 600, 3)), arma::ones(600, 3),
            arma::linspace(0, 2, 600)};
  rows.actual(5, 0) = rows.actual(6, 2) = kMissing;
  const std::vector<Edge> exclude{{1, 2, 1}, {3, 1, 4}, {3, 2, 14}};
  const arma::vec curvature = 5 * flat_weights(penalty_curvature(Penalty::squared, network));
  const arma::uvec free = arma::find_nonfinite(flat_weights(fixed_weights(network, {exclude})));
  const arma::mat linear = spelt_out(responses, network, rows).cols(free);
  const arma::mat fisher = linear.t() * linear;
  const DegreesOfFreedom df = degrees_of_freedom(responses, network, rows, curvature, exclude);
  BOOST_TEST(df.rank == arma::rank(linear, 1e-7 * arma::norm(linear)));
  BOOST_TEST(df.rank < df.parameters);  // the linear node's scale is free
  BOOST_TEST(df.trace == arma::trace(arma::pinv(fisher + arma::diagmat(curvature(free))) * fisher),
             boost::test_tools::tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(a_wide_table_has_the_components_of_a_square_one) {
  std::mt19937_64 generator(5);
  arma::mat rows = synthetic::normal(generator, 9, 3) * synthetic::normal(generator, 3, 30);
  rows.col(0).zeros();
  const Components wide = principal_components(rows, arma::ones(9), false);
  // Rows of frequency 0 add every direction, and change nothing else.
  const Components square = principal_components(
      arma::resize(rows, 30, 30), arma::join_cols(arma::ones(9), arma::zeros(21)), false);
  BOOST_TEST(agree_within(wide.loadings, square.loadings.head_rows(8), 1e-11));
  BOOST_TEST(agree_within(wide.variances, square.variances.head(8), 1e-11));
}

BOOST_AUTO_TEST_CASE(an_input_of_many_levels_has_its_variance_share) {
  Data data = synthetic::regression(1, 2000);  // the variances of x1 and x3 are 1 and 4
  const Column town = data.inputs.columns[1] = drawn_levels("town", 2000, 41);
  // The towns add -1 and 1 in turn, and the last adds 0.
  const arma::mat weights = arma::join_rows(
      arma::rowvec{1.0}, arma::repmat(arma::rowvec{-1.0, 1.0}, 1, 20), arma::rowvec{1.0, 0.0});
  const Model model{{{"x1"}, {.name = "town", .type = town.type, .levels = town.labels}, {"x3"}},
                    {{{{Activation::linear}, weights}}, {{1, 0}}},
                    {{"y"}}};
  BOOST_TEST(arma::approx_equal(total_effects(report_of_model(data, model, {})),
                                arma::vec{1, 1, 4} / 6, "absdiff", 0.06));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
