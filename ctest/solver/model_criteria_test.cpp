// A fit's degrees of freedom and criteria, worked out again on the user's scale.
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(model_criteria_test)

using namespace synthetic;

arma::vec listed(const Criteria& criteria) { return {criteria.aic, criteria.bic, criteria.gic}; }

BOOST_AUTO_TEST_CASE(the_criteria_follow_from_the_models_predictions) {
  for_scenarios(21, [](Scenario given) {
    const Data& data = given.data;
    given.options.criteria = true;
    given.options.search = SearchKind::plain;
    arma::mat calls;
    given.options.counter = counter_into(calls, "linearised rows for the criteria");
    const Fit fitted = fit_as_coded(data, given.options);
    BOOST_TEST((!calls.empty() && arma::all(calls.row(0) <= calls.row(1))));
    const ModelCriteria& found = fitted.criteria.value();
    const Model& model = fitted.model;
    const arma::mat outputs = score(model, data.inputs).outputs;
    const arma::vec frequencies = frequencies_in(fitted.sets, Set::training, data.frequencies);
    const double n = arma::accu(frequencies);
    const double nll = likelihoods_from(model, data, outputs, fitted.sets)[0];
    const double weight = std::max(2.0, std::log(std::log(n)) * std::log(found.df.parameters));
    BOOST_TEST(near({found.n, found.nll, found.gic_weight}, {n, nll, weight}, 1e-7));

    const bool continuous =
        std::ranges::count(model.responses, Type::categorical, &Response::type) == 0;
    const bool gaussian = continuous && model.responses.size() == 1 && !model.responses[0].robust;
    BOOST_TEST((found.coarse.has_value() == continuous && found.sse.has_value() == gaussian));
    const arma::vec charges = found.df.trace * arma::vec{2, std::log(n), weight};
    if (!gaussian) BOOST_TEST(near(listed(found.criteria.value()), 2 * nll + charges, 1e-7));
    if (!continuous) return;
    double sse = 0;
    const Model squares{.responses = std::vector<Response>(model.responses.size())};
    for (const Loss& loss : losses_from(squares, data, outputs, frequencies)) sse += loss.sum;
    const auto weights = static_cast<double>(flat_weights(model.network).n_elem);
    BOOST_TEST(near(found.coarse->aic, sse + 2 * weights, 1e-7));
    BOOST_TEST(near(found.coarse->bic, sse + std::log(n) * weights, 1e-7));
    if (!gaussian) return;
    const double variance = sse / (n - found.df.trace);
    BOOST_TEST(near({found.sse.value(), found.variance.value()}, {sse, variance}, 1e-7));
    BOOST_TEST(near(listed(found.criteria.value()), sse + variance * charges, 1e-7));
  });
}

// Two nodes stand for two stages, each under its own penalty.
BOOST_AUTO_TEST_CASE(the_degrees_of_freedom_are_those_of_the_users_weights) {
  const std::vector<std::vector<Edge>> exclusions{
      {}, {{1, 1, 1}}, {{1, 2, 1}, {2, 1, 1}}, {{1, 1, 2}, {1, 3, 1}}};
  for (unsigned seed = 0; seed < 8; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    Data data = mixed_table(seed, 90, seed < 4 ? "y" : "c");
    if (seed > 4) data.inputs.columns.push_back(numbers("zeros", arma::zeros(90)));
    const Prepared prepared(
        data, {.hidden = {tanh_layer(2)}, .constraints = {exclusions[seed % 4]}, .seed = seed});
    const Fold& fold = prepared.fold;
    const Model model = prepared.model(prepared.start);
    const Network scaled = prepared.parameters.network(prepared.start);
    const Penalty penalty = seed % 3 == 0 ? Penalty::weight_decay : Penalty::squared;
    const DegreesOfFreedom found =
        criteria_of(fold, scaled, penalty, {0.02, 0.5}, exclusions[seed % 4], model.network).df;

    Network curvature = penalty_curvature(penalty, scaled);
    curvature.hidden[0].weights.head_cols(fold.scaling.scales.n_elem) %=
        arma::vec{0.02, 0.5} * arma::square(fold.scaling.scales.t());
    const arma::uvec& rows = fold.training.numbers;
    const DegreesOfFreedom expected = degrees_of_freedom(
        model.responses, model.network,
        {design_rows(model.inputs, data.inputs, rows).rows,
         actual_values(model.responses, data.responses, rows), data.frequencies(rows)},
        flat_weights(curvature), exclusions[seed % 4]);
    BOOST_TEST((found.parameters == expected.parameters && found.rank == expected.rank));
    BOOST_TEST(near(found.trace, expected.trace, 1e-6));
  }
}

BOOST_AUTO_TEST_CASE(a_model_with_a_degree_of_freedom_for_each_row_has_no_variance) {
  for (const arma::uword rows : {8, 10}) {
    const Data data = table_of(arma::regspace(1, rows), arma::cos(arma::regspace(1, rows)));
    const Prepared prepared(data,
                            {.hidden = {tanh_layer(1)}, .validation = folds_in_turn(rows, 2)});
    const Network network = prepared.parameters.network(arma::ones(4));
    const ModelCriteria found =
        criteria_of(prepared.fold, network, Penalty::squared, {1e-12}, {}, network);
    BOOST_TEST(found.variance.has_value() == (rows == 10));
    BOOST_TEST((found.criteria.has_value() == (rows == 10) && found.gic_weight == 2));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
