// From a table to the rows and the free weights that a descent sees, and back to the user's scale.
#include "neuralspec/fit/prepare/johnson_fit.hpp"
#include "neuralspec/fit/prepare/row_worth.hpp"
#include "neuralspec/fit/unforeseen_gaps.hpp"
#include "neuralspec/formulas/pca.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(fold_test)

using namespace synthetic;

// The mean and the spread of the values that are present.
arma::vec moments_of(const arma::vec& values, const arma::vec& frequencies) {
  const arma::uvec rows = counted_rows(values, frequencies);
  const auto [center, scale] = moments(values(rows), frequencies(rows));
  return {center, scale};
}

void check_responses(const Data& data, const Fold& fold, const RowSets& sets, Set set) {
  const ScaledRows& rows = fold.rows_of(set);
  const arma::vec frequencies = frequencies_in(sets, set, data.frequencies)(rows_in(sets, set));
  const arma::mat actual = actual_values(fold.responses, data.responses, rows_in(sets, set));
  BOOST_TEST(near(rows.frequencies, frequencies));
  BOOST_TEST(rows.individuals ==
             (sets.counts ? arma::accu(frequencies) : static_cast<double>(frequencies.n_elem)));
  double share = 0;
  for (std::size_t index = 0; index < fold.responses.size(); ++index) {
    const Response& response = fold.responses[index];
    const arma::uvec present = arma::find_finite(actual.col(index));
    const arma::vec counts = frequencies(present);
    const arma::vec values = actual.col(index).eval()(present);
    const arma::vec tame = response.robust ? tamed(values, counts) : values;
    share = std::max(
        share, null_loss(response, tame, counts).sum / null_loss(response, values, counts).sum);
    if (set != Set::training) continue;
    const arma::uword output = output_span(fold.responses, index).a;
    const arma::vec scaling =
        response.type == Type::continuous ? moments_of(tame, counts) : arma::vec{0, 1};
    BOOST_TEST(
        near({fold.output_scaling.centers[output], fold.output_scaling.scales[output]}, scaling));
    const Loss null = null_loss(response, (values - scaling[0]) / scaling[1], counts);
    BOOST_TEST(near({fold.null_losses[index].n, fold.null_losses[index].sum}, {null.n, null.sum}));
  }
  BOOST_TEST(near(rows.row_worth, share * (sets.counts ? 1 : arma::mean(frequencies))));
}

void check_inputs(const Scenario& given, const Fold& fold, const RowSets& sets) {
  const arma::vec frequencies = frequencies_in(sets, Set::training, given.data.frequencies);
  BOOST_TEST(near(fold.frequency, arma::accu(frequencies)));
  for (const std::size_t index : {0, 2}) {
    const Input& input = fold.inputs[index];
    const arma::vec& cells = given.data.inputs.columns[index].cells;
    const arma::vec known = cells(counted_rows(cells, frequencies));
    BOOST_TEST((input.range == std::array{known.min(), known.max()}));
    BOOST_TEST(
        (input.transform ==
         (given.options.transform_covariates ? fit_johnson(cells, frequencies) : std::nullopt)));
    BOOST_TEST_REQUIRE(input.mean.has_value() == given.options.informative_missing);
    if (!input.mean || input.transform) continue;
    BOOST_TEST(near(*input.mean, moments_of(cells, frequencies)[0]));
  }
  const arma::mat& design = fold.training.design;
  for (arma::uword element = 0; element + 1 < design.n_cols; ++element) {
    BOOST_TEST(near(moments_of(design.col(element), fold.training.frequencies),
                    {0, fold.scaling.scales[element] > 0 ? 1.0 : 0.0}));
  }
  if (!given.options.components) return;
  const arma::mat plain = design_rows(fold.inputs, given.data.inputs, fold.training.numbers).rows;
  const Components all =
      principal_components(plain.head_cols(plain.n_cols - 1), fold.training.frequencies, true);
  BOOST_TEST(near(fold.components.value().loadings, all.loadings.head_rows(3)));
}

BOOST_AUTO_TEST_CASE(a_fold_learns_its_coding_and_its_scales_from_its_training_rows) {
  for_scenarios(84, [](const Scenario& given) {
    const Prepared prepared(given);
    const Fitting& fitting = prepared.fitting;
    arma::vec worth = arma::zeros(2);
    for (const Fold& fold : fitting.folds) {
      const RowSets sets = prepared.partition.sets_for(fold.number);
      for (const Set set : {Set::training, Set::validation}) {
        check_responses(given.data, fold, sets, set);
      }
      check_inputs(given, fold, sets);
      worth += arma::vec{fold.training.row_worth, fold.validation.row_worth};
    }
    BOOST_TEST(near({fitting.row_worth(Set::training), fitting.row_worth(Set::validation)},
                    worth / static_cast<double>(prepared.partition.fold_count)));
    BOOST_TEST((fitting.evaluator.engine == given.options.engine));
  });
}

BOOST_AUTO_TEST_CASE(validation_rows_count_only_for_which_levels_and_gaps_there_are) {
  Data data = mixed_table(1, 30, "c");
  data.inputs.columns[0].cells(2 * row_range(0, 15)).fill(kMissing);
  data.inputs.columns[2].cells[1] = kMissing;
  for (Column* column : {&data.inputs.columns[1], &data.responses.columns[0]}) {
    column->labels.insert(column->labels.end(), {"validates", "is tested"});
    column->cells.rows(2, 3) = arma::vec{4, 3};
  }
  GivenSets sets = sets_in_turn(30, {Set::training, Set::validation});
  sets.sets[2] = Set::test;
  const Prepared prepared(data, {.validation = sets, .informative_missing = true});
  const std::vector<Input>& inputs = prepared.fold.inputs;
  BOOST_TEST((!inputs[0].range && inputs[2].indicator));
  BOOST_TEST((inputs[1].levels.size() == 4 && prepared.fold.responses[0].levels.size() == 4));
}

BOOST_AUTO_TEST_CASE(rows_that_are_read_again_are_the_same) {
  for_scenarios(21, [](Scenario given) {
    given.options.components.reset();
    const Prepared prepared(given);
    Fold again = prepared.fold;
    for (EngineRows* rows : {&again.training, &again.validation}) *rows = {};
    read_rows(again, given.data, prepared.fitting.evaluator);
    for (const Set set : {Set::training, Set::validation}) {
      BOOST_TEST(near(again.rows_of(set).design, prepared.fold.rows_of(set).design));
      BOOST_TEST(near(again.rows_of(set).actual, prepared.fold.rows_of(set).actual));
      BOOST_TEST(near(again.rows_of(set).frequencies, prepared.fold.rows_of(set).frequencies));
    }
  });
}

BOOST_AUTO_TEST_CASE(the_memory_is_planned_for_the_fit_that_is_asked_for) {
  for_scenarios(20, [](Scenario given) {
    FitOptions& options = given.options;
    options.criteria = options.seed % 2 == 0;
    const FitSize size =
        size_of_fit(given.data, options,
                    {Set::training, Set::test, Set::validation, Set::training, Set::test}, 7);
    BOOST_TEST((size.rows == 3 && size.folds == 7 && size.hidden == options.hidden));
    BOOST_TEST(size.stages == (options.boosting ? 3U : 0U));
    BOOST_TEST(size.most_weights == (options.criteria ? 5000U : 5'000'000U));
    BOOST_TEST((size.components == options.components && size.criteria == options.criteria));
    BOOST_TEST((size.transforms == options.transform_covariates && size.engine == options.engine));
  });
  arma::mat calls;
  const Prepared counted(mixed_table(1, 30, "y"),
                         {.counter = counter_into(calls, "prepared inputs")});
  BOOST_TEST(near(calls, counted_up(2, 3)));
}

BOOST_AUTO_TEST_CASE(taming_draws_values_in_to_three_times_the_upper_quartile_of_the_distances) {
  // The median is 5, and 100 rows lie 1 to 100 away from it.
  const arma::vec values = arma::join_cols(5 + arma::regspace(1, 98), arma::vec{5, -900, 900});
  arma::vec frequencies = arma::ones(101);
  frequencies[98] = 200;
  BOOST_TEST(near(tamed(values, frequencies), arma::clamp(values, 5 - 3 * 75, 5 + 3 * 75)));
  frequencies[0] = 5;
  BOOST_TEST(tamed(values, frequencies).max() == 5 + 3 * 74);
  BOOST_TEST(near(tamed({4, 4}, {1, 1}), {4, 4}));
  BOOST_TEST(row_worth({{.robust = true}}, arma::vec{4, 4}, {1, 5}, 2) == 3);
  BOOST_TEST(row_worth({{}}, {}, {}, 0) == 1);
}

// Fixes some weights of every kind, for a table with a constant input.
Scenario constrained(unsigned seed) {
  std::mt19937_64 generator(seed);
  Data data = mixed_table(seed, 40, seed % 2 == 0 ? "y" : "cy");
  data.inputs.columns.push_back(numbers("constant", 1.5 * arma::ones(40)));
  if (seed % 4 > 1) std::swap(data.inputs.columns[2], data.inputs.columns[3]);
  FitOptions options{.hidden = {tanh_layer(3)}, .threads = 1};
  if (seed % 3 == 0) options.hidden.push_back(tanh_layer(2));
  if (seed % 4 == 0) options.groups = {{{"x", "constant"}, 1}, {{"site", "skew"}, 2}};
  const Network shape = zero_network(options.hidden, 6, seed % 2 == 0 ? 1 : 3);
  long layer = 0;
  for (const arma::mat* weights : matrices_of(shape)) {
    ++layer;
    for (long from = 1; from <= static_cast<long>(weights->n_cols); ++from) {
      for (long to = 1; to <= static_cast<long>(weights->n_rows); ++to) {
        if (generator() % 3 == 0) options.constraints.exclude.push_back({layer, from, to});
      }
    }
  }
  options.constraints.constants = normal(generator, options.constraints.exclude.size()) / 5;
  return {data, options};
}

BOOST_AUTO_TEST_CASE(fixed_weights_are_exact_and_both_scales_give_the_same_outputs) {
  for (unsigned seed = 0; seed < 24; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    const Prepared prepared(constrained(seed));
    const Parameters& parameters = prepared.parameters;
    const Fold& fold = prepared.fold;
    const Model model = prepared.model(prepared.start);
    const Constraints& constraints = prepared.options.constraints;
    const arma::vec weights = flat_weights(model.network);
    const arma::uvec fixed = flat_positions(model.network, constraints.exclude);
    BOOST_TEST(near(weights(fixed), constraints.constants.value(), 0));
    arma::uvec excluded = fixed;
    if (!prepared.options.groups.empty()) {
      const std::vector<Edge> apart = group_exclusions(fold.inputs, prepared.options.groups);
      for (const arma::uword place : flat_positions(model.network, apart)) {
        if (arma::any(fixed == place)) continue;
        BOOST_TEST(weights[place] == 0);
        excluded = arma::sort(arma::join_cols(excluded, arma::uvec{place}));
      }
    }
    BOOST_TEST(arma::all(flat_positions(model.network, parameters.excluded()) == excluded));
    BOOST_TEST(prepared.start.n_elem + excluded.n_elem == weights.n_elem);
    BOOST_TEST(!arma::any(parameters.free_weights(parameters.shape())));

    arma::mat outputs = forward(parameters.network(prepared.start), fold.validation.design).outputs;
    outputs.each_row() %= fold.output_scaling.scales.t();
    outputs.each_row() += fold.output_scaling.centers.t();
    BOOST_TEST(
        near(score(model, prepared.data.inputs).outputs.rows(fold.validation.numbers), outputs));

    // The network is linear in the free weights, so the chain rule is exact.
    Network slopes = parameters.shape();
    set_flat_weights(slopes, arma::cos(arma::linspace(0, 99, weights.n_elem)));
    const arma::vec moved =
        flat_weights(parameters.network(prepared.start)) - flat_weights(parameters.shape());
    BOOST_TEST(near(arma::dot(parameters.free_gradient(slopes), prepared.start),
                    arma::dot(flat_weights(slopes), moved)));
  }
}

BOOST_AUTO_TEST_CASE(a_node_with_a_fixed_intercept_starts_with_smaller_weights) {
  const Prepared prepared(mixed_table(1, 40, "y"), {.constraints = {{{1, 1, 2}}}});
  Network expected = prepared.parameters.shape();
  set_flat_weights(expected, arma::ones(flat_weights(expected).n_elem));
  const arma::vec start = prepared.parameters.starting_weights(expected);
  const arma::vec far = prepared.fold.scaling.centers / prepared.fold.scaling.scales;
  expected.hidden[0].weights.row(1) /= std::sqrt(1 + arma::dot(far, far) / 5);
  BOOST_TEST(near(start, prepared.parameters.free_weights(expected)));
}

// The sums of the first layer's nodes on these rows.
arma::mat sums_of(const Model& model, const Table& inputs, const arma::uvec& rows) {
  return design_rows(model.inputs, inputs, rows).rows * model.network.hidden[0].weights.t();
}

BOOST_AUTO_TEST_CASE(an_unforeseen_gap_reads_the_training_mean_and_changes_nothing_else) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    Scenario given = constrained(seed);
    given.options.groups.clear();
    given.options.informative_missing = true;
    given.data.frequencies = arma::linspace(1, 4, 40);
    // The site comes first, or it has a gap already; and a second input with levels follows.
    std::vector<Column>& columns = given.data.inputs.columns;
    if (seed % 2 == 0) std::swap(columns[0], columns[1]);
    if (seed % 5 == 1) columns[1].cells[3] = kMissing;
    columns[3] = mixed_table(seed + 1, 40, "s").responses.columns[0];
    if (seed % 5 == 0) given.options = {.informative_missing = true, .components = 3};
    const Prepared prepared(given);
    const RowSets sets = prepared.partition.sets_for(0);
    const arma::uvec rows = rows_in(sets, Set::training);
    Model before = prepared.model(prepared.start);
    before.components = prepared.fold.components;
    Model after = before;
    std::vector<Edge> excluded = prepared.parameters.excluded();
    code_unforeseen_gaps(after, excluded, given.data, sets);

    const arma::mat sums = sums_of(before, given.data.inputs, rows);
    BOOST_TEST(near(sums_of(after, given.data.inputs, rows), sums));
    const auto constants = [](const Model& model, const std::vector<Edge>& edges) -> arma::vec {
      return flat_weights(model.network)(flat_positions(model.network, edges));
    };
    BOOST_TEST(near(constants(after, excluded), constants(before, prepared.parameters.excluded())));

    Table lacking = given.data.inputs;
    lacking.columns[3].cells.fill(kMissing);
    const arma::rowvec shares = arma::normalise(given.data.frequencies(rows), 1).t();
    const arma::rowvec gap = shares * (sums_of(after, lacking, rows) - sums);
    for (long node = 1; node <= 3; ++node) {
      const auto last = static_cast<long>(design_width(before.inputs));
      const bool fixed = std::ranges::any_of(prepared.parameters.excluded(), [&](const Edge& edge) {
        return edge.layer == 1 && edge.to == node && (edge.from == 1 || edge.from == last);
      });
      BOOST_TEST((fixed || std::abs(gap[node - 1]) < 1e-9));
    }
    if (!before.components) continue;
    const auto scores = [&](const Model& model, const Table& inputs) {
      const arma::mat design = design_rows(model.inputs, inputs, rows).rows;
      return component_scores(model.components.value(), design.head_cols(design.n_cols - 1));
    };
    BOOST_TEST(near(scores(after, given.data.inputs), scores(before, given.data.inputs)));
    BOOST_TEST(near(shares * scores(after, lacking), arma::zeros(1, 3)));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
