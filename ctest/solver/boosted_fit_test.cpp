// FIT-BOOST: a boosted fit's trace and model, worked out again from its stages' networks.
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(boosted_fit_test)

using namespace synthetic;

Scenario boosted(Scenario given, Boosting boosting) {
  given.options.hidden = {tanh_layer(1)};
  given.options.constraints = {};
  given.options.boosting = boosting;
  given.options.search = SearchKind::plain;
  return given;
}

BOOST_AUTO_TEST_CASE(stages_add_up_and_go_on_while_both_likelihoods_improve) {
  std::size_t cut_short = 0;
  for_scenarios(20, [&](const Scenario& given) {
    const double rate = given.options.seed % 3 == 0 ? 0.3 : 1;
    const auto [data, options] = boosted(given, {4, rate});
    const Fit fitted = fit_as_coded(data, options);
    const Trace& trace = fitted.trace;
    BOOST_TEST(trace.stages.size() == std::min<std::size_t>(trace.stages_kept + 1, 4));
    cut_short += trace.stages.size() - trace.stages_kept;

    Model model = fitted.model;
    arma::mat offsets = arma::repmat(trace.start.t(), data.inputs.rows, 1);
    for (std::size_t index = 0; index < trace.stages.size(); ++index) {
      const Stage& stage = trace.stages[index];
      model.network = stage.network;
      const arma::mat outputs = score(model, data.inputs).outputs;
      BOOST_TEST(near(likelihoods_from(model, data, offsets + outputs, fitted.sets),
                      kept_likelihoods({stage.trial().runs[trace.fold]}), 1e-7));
      if (index + 1 == trace.stages_kept) {
        BOOST_TEST(near(score(fitted.model, data.inputs).outputs, offsets + outputs, 1e-7));
      }
      offsets += rate * outputs;
      const arma::vec likelihoods = both(stage.likelihoods);
      if (rate == 1) BOOST_TEST(near(likelihoods, kept_likelihoods(stage.trial().runs), 1e-7));
      if (trace.complete.empty()) {
        BOOST_TEST(near(likelihoods, likelihoods_from(model, data, offsets, fitted.sets), 1e-7));
      }
      if (index == 0) continue;
      BOOST_TEST(arma::all(likelihoods < both(trace.stages[index - 1].likelihoods)) ==
                 (index < trace.stages_kept));
    }
  });
  BOOST_TEST((cut_short > 0 && cut_short < 20));
}

BOOST_AUTO_TEST_CASE(the_start_is_the_mean_or_the_log_odds_with_half_a_row_more_at_each_level) {
  Data data = mixed_table(1, 60, "cys");
  data.frequencies = arma::linspace(1, 4, 60);
  const Fit fitted = fit(data, boosted({data, {.threads = 1}}, {1, 0.1}).options);
  const arma::uvec rows = rows_in(fitted.sets, Set::training);
  const arma::vec frequencies = data.frequencies(rows);
  const arma::mat actual = actual_values(fitted.model.responses, data.responses, rows);
  const auto count = [&](arma::uword response, double level) {
    return arma::accu(frequencies(arma::find(actual.col(response) == level))) +
           arma::mean(frequencies) / 2;
  };
  const arma::uvec present = arma::find_finite(actual.col(1));
  const arma::vec values = actual.col(1);
  BOOST_TEST(near(fitted.trace.start,
                  {std::log(count(0, 0) / count(0, 2)), std::log(count(0, 1) / count(0, 2)),
                   moments(values(present), frequencies(present)).center,
                   std::log(count(2, 0) / count(2, 1))}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
