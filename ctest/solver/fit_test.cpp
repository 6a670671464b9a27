#include "neuralspec/fit/fit.hpp"

#include <boost/test/unit_test.hpp>

#include "neuralspec/fit/descent/minimise.hpp"
#include "neuralspec/fit/plain_fit.hpp"
#include "neuralspec/formulas/measures.hpp"
#include "neuralspec/io/model_file.hpp"
#include "synthetic.hpp"

namespace neuralspec {
namespace {

using synthetic::fitted_measures;

// The model, scored on the user's scale, has the likelihood that the run saw on the scaled one.
void check_ends_at_its_model(const Fit& fitted, const Data& data) {
  const Run& run = fitted.trace.stages[0].trial().runs[fitted.trace.fold];
  BOOST_TEST(fitted_measures(fitted, data, Set::training).nll == run.training.at(run.kept.value()),
             boost::test_tools::tolerance(1e-9));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(fit_test)

BOOST_AUTO_TEST_CASE(model_bytes_depend_on_the_seed_and_not_on_threads) {
  const Data data = synthetic::regression(1, 7000);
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
  const Data data = synthetic::regression(2, 200);
  const Model model = fit(data, {.informative_missing = true, .components = 2}).model;
  const Model loaded = parse_model(model_text(model));
  BOOST_TEST(arma::approx_equal(score(model, data.inputs).outputs,
                                score(loaded, data.inputs).outputs, "absdiff", 0));
  BOOST_TEST(loaded.components.value().loadings.n_rows == 2U);
}

BOOST_AUTO_TEST_CASE(components_are_folded_into_the_weights) {
  const Data data = synthetic::regression(3, 200);
  check_ends_at_its_model(fit(data, {.validation = KFold{3}, .components = 2}), data);
}

BOOST_AUTO_TEST_CASE(fixed_weights_are_exact_on_the_users_scale) {
  Data data = synthetic::regression(4, 200);
  data.inputs.columns.push_back(synthetic::numbers("constant", 1.5 * arma::ones(200)));
  // Node 1 has a fixed intercept; nodes 1 and 2 have a fixed weight on the constant column.
  const Constraints constraints{{{1, 1, 1}, {1, 4, 1}, {1, 5, 1}, {1, 5, 2}, {2, 1, 1}, {2, 3, 1}},
                                arma::vec{0.3, 0.01, 0.2, -0.4, 0, 1.7}};
  const Fit fitted = fit(data, {.constraints = constraints, .criteria = true});
  const Network& network = fitted.model.network;
  BOOST_TEST(arma::all(flat_weights(network).elem(flat_positions(network, constraints.exclude)) ==
                       constraints.constants.value()));
  check_ends_at_its_model(fitted, data);
  BOOST_TEST(fitted_measures(fitted, data, Set::validation).generalized_r2.value() > 0.8);
  BOOST_TEST(fitted.criteria.value().df.parameters == 19U - 6U);
}

BOOST_AUTO_TEST_CASE(linear_nodes_have_the_degrees_of_freedom_of_a_linear_model) {
  const Data data = synthetic::regression(5, 90);
  const Fit fitted = fit(data, {.hidden = {{Activation::linear, Activation::linear}},
                                .penalty = Penalty::none,
                                .criteria = true});
  const ModelCriteria criteria = fitted.criteria.value();
  BOOST_TEST(criteria.df.parameters == 11U);
  BOOST_TEST(criteria.df.rank == 4U);
  const double sse = fitted_measures(fitted, data, Set::training).sse.value();
  BOOST_TEST(criteria.criteria.value().aic == sse + 2 * 4 * sse / (60 - 4),
             boost::test_tools::tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(noise_free_data_are_fitted_closely) {
  const Data data = synthetic::regression(6, 300, 0);
  const Fit fitted = fit(data, {.hidden = {std::vector(6, Activation::tanh)}});
  BOOST_TEST(fitted_measures(fitted, data, Set::validation).generalized_r2.value() > 0.999);
}

BOOST_AUTO_TEST_CASE(a_start_that_overflows_is_a_typed_stop) {
  const Data data = synthetic::regression(7, 30);
  const FitOptions options{.hidden = {{Activation::linear}}};
  const Fitting fitting(data, partition_rows(data, Holdback{}, false, 1), options);
  const Fold& fold = fitting.folds[0];
  const RunResult result =
      run_with_early_stopping({fold, fitting.parameters[0], fitting.evaluator, {fold.responses}},
                              1e200 * arma::ones(6), 10);
  BOOST_TEST(name_of(result.run.stop) == "not_finite");
  BOOST_TEST(!result.run.kept.has_value());
}

BOOST_AUTO_TEST_CASE(an_exception_crosses_the_optimiser) {
  const Problem problem{
      .evaluate = [](const arma::vec&, double) -> Point { throw std::length_error("inside"); },
      .most_evaluations = 10};
  BOOST_CHECK_THROW(minimise(problem, arma::ones(2)), std::length_error);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
