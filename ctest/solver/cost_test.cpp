// Each way of saving time or memory gives what the plain formulas give.
#include <boost/test/unit_test.hpp>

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

// With one linear node and no penalty, these 70 MB of folds are soon fitted.
BOOST_AUTO_TEST_CASE(a_plain_fit_is_the_same_whether_or_not_its_folds_are_paged) {
  std::mt19937_64 generator(1);
  const arma::mat x = synthetic::normal(generator, 4000, 220);
  const Data data = synthetic::table_of(x, x.col(0) + synthetic::normal(generator, 4000));
  FitOptions options{.hidden = {{Activation::linear}},
                     .penalty = Penalty::none,
                     .validation = KFold{10},
                     .threads = 2,
                     .search = SearchKind::plain};
  const Fit paged = fit(data, options);
  options.threads = 10;
  BOOST_TEST(arma::all(flat_weights(fit(data, options).model.network) ==
                       flat_weights(paged.model.network)));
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
