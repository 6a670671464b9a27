#include <boost/test/unit_test.hpp>

#include "neuralspec/fast/evaluator.hpp"
#include "neuralspec/formulas/constraints.hpp"
#include "neuralspec/formulas/measures.hpp"
#include "synthetic.hpp"

namespace neuralspec {
namespace {

constexpr unsigned kSettings = 60;  // every combination of the remainders that setting() reads

Rows rows_of(const Rows& all, const arma::uvec& rows) {
  return {all.design.rows(rows), all.actual.rows(rows), all.frequencies.elem(rows),
          all.offsets.rows(rows)};
}

// Q, with the smoothing, and its gradient.
struct ValueAndGradient {
  double value;
  arma::vec gradient;
};

ValueAndGradient objective_by(const Evaluator& evaluator, const synthetic::Setting& setting,
                              const Rows& rows, double smoothing = 0) {
  const auto& [objective, network, unused] = setting;
  const Evaluation found = evaluator.evaluate(objective, network, {rows}, smoothing);
  return {objective_value(objective, misfit(objective, found.smoothed),
                          penalty_value(objective.penalty, network)),
          flat_weights(found.gradient)};
}

void check_same_objective(const ValueAndGradient& first, const ValueAndGradient& second) {
  BOOST_TEST(first.value == second.value, boost::test_tools::tolerance(1e-11));
  BOOST_TEST(arma::approx_equal(first.gradient, second.gradient, "both", 1e-10, 1e-10));
}

void for_each_engine_and_setting(
    arma::uword rows,
    const std::function<void(const Evaluator&, synthetic::Setting&, unsigned)>& test) {
  for (const Engine engine : every<Engine>()) {
    for (unsigned seed = 0; seed < kSettings; ++seed) {
      synthetic::Setting setting = synthetic::setting(seed, rows);
      BOOST_TEST_CONTEXT(name_of(engine) << ", seed " << seed) { test({engine}, setting, seed); }
    }
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(objective_test)

BOOST_AUTO_TEST_CASE(gradient_equals_finite_differences) {
  for_each_engine_and_setting(17, [](const Evaluator& evaluator, auto& setting, unsigned seed) {
    const arma::vec weights = flat_weights(setting.network);
    const auto at = [&](const arma::vec& point) {
      set_flat_weights(setting.network, point);
      return objective_by(evaluator, setting, setting.rows, seed % 2 == 0 ? 0 : 0.3);
    };
    const arma::vec gradient = at(weights).gradient;
    const arma::mat steps = 1e-6 * arma::eye(weights.n_elem, weights.n_elem);
    for (arma::uword index = 0; index < weights.n_elem; ++index) {
      const double slope =
          (at(weights + steps.col(index)).value - at(weights - steps.col(index)).value) / 2e-6;
      BOOST_TEST(std::abs(slope - gradient[index]) < 1e-6, "weight " << index);
    }
  });
}

BOOST_AUTO_TEST_CASE(row_order_does_not_matter) {
  for_each_engine_and_setting(23, [](const Evaluator& evaluator, auto& setting, unsigned seed) {
    arma::uvec order = row_range(0, 23);
    std::shuffle(order.begin(), order.end(), std::mt19937_64(seed));
    check_same_objective(objective_by(evaluator, setting, setting.rows),
                         objective_by(evaluator, setting, rows_of(setting.rows, order)));
  });
}

BOOST_AUTO_TEST_CASE(a_doubled_frequency_is_a_repeated_row) {
  for_each_engine_and_setting(9, [](const Evaluator& evaluator, auto& setting, unsigned) {
    const Rows repeated = rows_of(setting.rows, {0, 1, 2, 3, 4, 5, 6, 7, 8, 4});
    setting.rows.frequencies[4] *= 2;
    check_same_objective(objective_by(evaluator, setting, setting.rows),
                         objective_by(evaluator, setting, repeated));
  });
}

// 4,100 rows are nine blocks in two lanes.
BOOST_AUTO_TEST_CASE(the_engines_agree_and_threads_give_the_same_bits) {
  for (unsigned seed = 0; seed < 18; ++seed) {
    const synthetic::Setting setting = synthetic::setting(seed, 4100);
    const double smoothing = seed < 9 ? 0 : 0.1;
    const ValueAndGradient alone = objective_by({Engine::fast}, setting, setting.rows, smoothing);
    check_same_objective(alone, objective_by({Engine::plain}, setting, setting.rows, smoothing));
    const ValueAndGradient threaded =
        objective_by({Engine::fast, in_parallel(3)}, setting, setting.rows, smoothing);
    BOOST_TEST(threaded.value == alone.value);
    BOOST_TEST(arma::all(threaded.gradient == alone.gradient));
    BOOST_TEST(arma::approx_equal(Evaluator().outputs(setting.network, {setting.rows}),
                                  forward(setting.network, setting.rows.design).outputs, "absdiff",
                                  1e-12));
  }
}

BOOST_AUTO_TEST_CASE(a_sure_prediction_keeps_the_digits_of_its_loss) {
  const Response response{"c", Type::categorical, false, {"a", "b"}};
  for (const Engine engine : every<Engine>()) {
    const Loss loss = Evaluator{engine}.losses_of({response}, arma::vec{0, 1}, arma::vec{40, -40},
                                                  arma::ones(2))[0];
    BOOST_TEST(loss.sum / std::exp(-40) == 2, boost::test_tools::tolerance(1e-14));
  }
}

BOOST_AUTO_TEST_CASE(response_scale_shifts_the_likelihood_and_leaves_r2) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    std::mt19937_64 generator(seed);
    const arma::vec actual = synthetic::normal(generator, 30);
    const arma::vec predicted = actual + synthetic::normal(generator, 30) / 2;
    const double unit = std::pow(10.0, static_cast<double>(seed) - 10);
    const Response response{.robust = seed % 2 == 0};
    const Measures plain = measures_of(response, actual, predicted, arma::ones(30));
    const Measures scaled = measures_of(response, unit * actual, unit * predicted, arma::ones(30));
    BOOST_TEST(std::abs(scaled.nll - plain.nll - 30 * std::log(unit)) < 1e-10);
    BOOST_TEST(std::abs(scaled.generalized_r2.value() - plain.generalized_r2.value()) < 1e-12);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
