// The optimiser, on problems whose course is known, and a descent on one fold.
#include <nlopt.h>

#include "neuralspec/fit/descent/minimise.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(descent_test)

using namespace synthetic;

// A bowl so narrow that the optimiser needs hundreds of steps.
Point bowl(const arma::vec& weights) {
  const arma::vec curvatures = arma::logspace(-6, 0, weights.n_elem);
  const double value = arma::dot(curvatures, arma::square(weights)) / 2;
  return {value, value, curvatures % weights};
}

// The optimiser follows the bowl, but is told `values` in turn, and then the last of them.
struct Course {
  arma::mat points;  // a column for each evaluation
  std::vector<double> smoothings;
  std::vector<arma::uword> iterates;  // which evaluations they were
  Stop stop;

  Course(const arma::vec& values, Problem problem, std::size_t most_iterates = 1000) {
    problem.evaluate = [&](const arma::vec& weights, double smoothing) {
      Point point = bowl(weights);
      point.value = values[std::min(points.n_cols, values.n_elem - 1)];
      points.insert_cols(points.n_cols, weights);
      smoothings.push_back(smoothing);
      return point;
    };
    problem.on_iterate = [&](const arma::vec& weights) {
      BOOST_TEST(near(weights, points.tail_cols(1), 0));
      iterates.push_back(points.n_cols - 1);
      return iterates.size() == most_iterates ? std::optional(Stop::separated) : std::nullopt;
    };
    stop = minimise(problem, arma::ones(40));
  }
};

BOOST_AUTO_TEST_CASE(an_iterate_is_an_evaluation_that_lowers_the_objective) {
  const arma::vec values{9, 8, 8, 9, 7, kMissing, 7.5, kInfinity, 6, 5};
  const Course limited(values, {.most_evaluations = 9});
  BOOST_TEST((limited.iterates == std::vector<arma::uword>{1, 4, 8}));
  BOOST_TEST((limited.stop == Stop::evaluation_limit && limited.points.n_cols == 9));
  for (const std::size_t limit : {5, 99}) {
    const Course ended(values, {.most_evaluations = limit}, 2);
    BOOST_TEST((ended.stop == Stop::separated && ended.points.n_cols == 5));
  }
  BOOST_TEST((Course({kInfinity, 1}, {.most_evaluations = 9}).stop == Stop::not_finite));
}

BOOST_AUTO_TEST_CASE(a_run_has_converged_once_ten_iterates_gain_less_than_the_tolerance) {
  // Iterate i gains 1 / i.
  const arma::vec values = -arma::cumsum(arma::join_cols(arma::vec{0}, 1 / arma::regspace(1, 60)));
  for (const arma::uword last : {10, 11, 30}) {
    const double gain = values[last - 10] - values[last];
    for (const double tolerance : {gain, 1.001 * gain}) {
      const Course course(values, {.tolerance = tolerance, .most_evaluations = 99});
      BOOST_TEST((course.stop == Stop::converged));
      BOOST_TEST(course.iterates.size() == (tolerance > gain ? last : last + 1));
    }
  }
  const Course at_once(values, {.tolerance = 99, .most_evaluations = 99});
  BOOST_TEST(at_once.iterates.size() == 10U);
}

BOOST_AUTO_TEST_CASE(a_run_that_gained_restarts_from_its_lowest_point_after_25_idle_evaluations) {
  for (const double tolerance : {1.9, 2.0}) {
    const Course course({5, 4, 6, 3}, {.tolerance = tolerance, .most_evaluations = 999});
    BOOST_TEST((course.stop == Stop::stalled));
    BOOST_TEST(course.points.n_cols == (tolerance < 2 ? 4U + 25 + 25 : 4U + 25));
    if (tolerance < 2) BOOST_TEST(near(course.points.col(4 + 25), course.points.col(3), 0));
  }
  // Ten iterates are counted afresh after a restart.
  const arma::vec values = arma::join_cols(arma::vec{9, 5.2, 5.1, 5}, 5 * arma::ones(26),
                                           5 - arma::regspace(1, 30) / 1000);
  const Course course(values, {.tolerance = 1, .most_evaluations = 999});
  BOOST_TEST((course.stop == Stop::converged && course.iterates.size() == 3 + 10));

  // NLopt itself gives up on a gradient that points the wrong way.
  const auto uphill = [](const arma::vec& at, double /*smoothing*/) {
    return Point{at[0], at[0], {-1}};
  };
  BOOST_TEST((minimise({.evaluate = uphill, .most_evaluations = 999}, {0}) == Stop::stalled));
}

BOOST_AUTO_TEST_CASE(the_smoothing_shrinks_tenfold_at_each_restart) {
  const Course course({1}, {.smoothing = 0.1, .most_evaluations = 999});
  const arma::vec legs = arma::repelem(arma::regspace(-1, -10), 25, 1);
  BOOST_TEST(near(arma::log10(arma::vec(course.smoothings)), arma::join_cols(arma::vec{-1}, legs)));
}

BOOST_AUTO_TEST_CASE(the_steps_are_those_of_lbfgs_with_a_memory_of_twenty) {
  const Course course(arma::regspace(0, -59), {.most_evaluations = 60});
  arma::mat points;
  const nlopt_func objective = [](unsigned count, const double* at, double* gradient, void* seen) {
    const arma::vec weights(at, count);
    auto& all = *static_cast<arma::mat*>(seen);
    all.insert_cols(all.n_cols, weights);
    std::ranges::copy(bowl(weights).gradient, gradient);
    return bowl(weights).value;
  };
  nlopt_opt optimiser = nlopt_create(NLOPT_LD_LBFGS, 40);
  nlopt_set_vector_storage(optimiser, 20);
  nlopt_set_maxeval(optimiser, 60);
  nlopt_set_min_objective(optimiser, objective, &points);
  arma::vec weights = arma::ones(40);
  double value = 0;
  nlopt_optimize(optimiser, weights.memptr(), &value);
  nlopt_destroy(optimiser);
  BOOST_TEST(near(course.points, points.head_cols(60), 1e-6));
}

BOOST_AUTO_TEST_CASE(the_optimiser_backs_away_from_an_overflow_and_passes_on_an_exception) {
  for (const Point& overflow : {Point{kMissing, kMissing, {1}}, Point{-9, -9, {kInfinity}}}) {
    double last = 0;
    const auto evaluate = [&](const arma::vec& at, double /*smoothing*/) {
      const double value = 2 + std::pow(at[0] - 0.2, 2);
      return at[0] > 0.3 ? overflow : Point{value, value, 2 * (at - 0.2)};
    };
    const auto on_iterate = [&](const arma::vec& at) {
      last = at[0];
      return std::optional<Stop>();
    };
    BOOST_TEST((minimise({evaluate, on_iterate, 0, 0, 99}, {0}) == Stop::converged));
    BOOST_TEST(near(last, 0.2, 1e-6));
  }
  int calls = 0;
  const auto fail = [&](const arma::vec& at, double /*smoothing*/) {
    return ++calls < 3 ? bowl(at) : throw std::length_error("inside");
  };
  const auto go_on = [](const arma::vec& /*at*/) { return std::optional<Stop>(); };
  BOOST_CHECK_THROW(minimise({fail, go_on, 0, 0, 99}, arma::ones(9)), std::length_error);
  BOOST_TEST(calls == 3);
}

BOOST_AUTO_TEST_CASE(each_iterate_has_the_likelihoods_and_the_penalty_of_its_weights) {
  for_scenarios(21, [](Scenario given) {
    const Prepared prepared(std::move(given));
    Descent descent = prepared.descent(0.7);
    descent.start_counts = prepared.options.seed % 2 == 0;
    std::vector<Iterate> seen;
    const Run run = descend(descent, prepared.start, [&](const Iterate& iterate) {
      seen.push_back(iterate);
      return seen.size() == 3;
    });
    BOOST_TEST(static_cast<bool>(near(seen[0].weights, prepared.start)) == descent.start_counts);
    for (std::size_t index = 0; index < seen.size(); ++index) {
      const Model model = prepared.model(seen[index].weights);
      const arma::vec expected =
          likelihoods_from(model, prepared.data, score(model, prepared.data.inputs).outputs,
                           prepared.partition.sets_for(0));
      const double penalty =
          penalty_value(prepared.options.penalty, prepared.parameters.network(seen[index].weights));
      BOOST_TEST(near(both(seen[index].likelihoods), expected));
      BOOST_TEST(near({run.training.at(index), run.validation.at(index)}, expected));
      BOOST_TEST(near(run.penalty.at(index), penalty));
      BOOST_TEST(near(seen[index].objective + prepared.fold.training.unit_shift,
                      expected[0] + 0.7 * penalty));
    }
  });
}

BOOST_AUTO_TEST_CASE(a_run_to_convergence_gives_its_last_iterate_wherever_it_is_cut_off) {
  const Prepared prepared(mixed_table(1, 30, "y"), {.threads = 1});
  Descent descent = prepared.descent(0);
  double lowest = kInfinity;
  for (descent.most_evaluations = 1; descent.most_evaluations < 40; ++descent.most_evaluations) {
    const auto [last, stop] = run_to_convergence(descent, prepared.start);
    BOOST_TEST((stop == Stop::evaluation_limit && last.objective <= lowest));
    lowest = last.objective;
  }
}

BOOST_AUTO_TEST_CASE(under_weights_a_descent_shows_the_weighted_losses) {
  const Prepared prepared(mixed_table(1, 60, "yc"), {.threads = 1});
  Descent descent = prepared.descent(0.7);
  descent.objective.loss_weights = {2, 5};
  Iterate first;
  const Run run = descend(descent, prepared.start, [&](const Iterate& iterate) {
    first = iterate;
    return true;
  });
  const auto loss_on = [&](const Rows& rows) {
    return weighted_loss({2, 5}, losses_on(prepared.fold.responses,
                                           prepared.parameters.network(first.weights), rows));
  };
  const arma::vec expected{loss_on(prepared.fold.training), loss_on(prepared.fold.validation)};
  BOOST_TEST(near(both(first.likelihoods), expected));
  BOOST_TEST(near(run.weighted.at(0), expected[1]));
}

// The weights of the last iterate, where minimise() lowers the objective of one ordinary row.
arma::vec minimised(const Descent& descent, arma::vec weights, double tolerance) {
  const ScaledRows& rows = descent.fold.training;
  const Objective& objective = descent.objective;
  const double count = rows.row_worth * rows.individuals;
  const auto evaluate = [&](const arma::vec& at, double smoothing) {
    const Network network = descent.parameters.network(at);
    const Evaluation found = descent.evaluator.evaluate(objective, network, rows, smoothing);
    const double penalty = penalty_value(objective.penalty, network);
    return Point{objective_value(objective, misfit(objective, found.losses), penalty) / count,
                 objective_value(objective, misfit(objective, found.smoothed), penalty) / count,
                 descent.parameters.free_gradient(found.gradient) / count};
  };
  const auto on_iterate = [&](const arma::vec& at) {
    weights = at;
    return std::optional<Stop>();
  };
  const double smoothing = objective.responses.back().robust ? 0.1 : 0;
  minimise({evaluate, on_iterate, smoothing, tolerance, 5000}, arma::vec(weights));
  return weights;
}

BOOST_AUTO_TEST_CASE(a_descent_minimises_the_objective_per_row_to_the_stated_tolerance) {
  unsigned seed = 0;
  for (const arma::uword rows : {60, 60, 60, 90, 90, 900, 900, 900, 16'000, 16'000}) {
    const bool robust = ++seed == 3;
    Data data = mixed_table(seed, rows, robust ? "yr" : "y");
    data.frequencies = arma::linspace(1, 4, rows);
    FitOptions options{.hidden = {tanh_layer(robust ? 1 : 2)}, .seed = seed, .threads = 1};
    if (robust) options.robust = {"r"};
    const Prepared prepared(data, options);
    const Descent descent = prepared.descent(0.5);
    BOOST_TEST(descent.most_evaluations == 5000U);
    arma::vec last;
    descend(descent, prepared.start, [&](const Iterate& iterate) {
      last = iterate.weights;
      return false;
    });
    const double tolerance =
        std::min(1e-4, 1e-12 * std::pow(prepared.fold.training.individuals, 2));
    BOOST_TEST(near(last, minimised(descent, prepared.start, tolerance), 0), "seed " << seed);
    if (rows > 90) continue;
    BOOST_TEST(near(run_to_convergence(descent, prepared.start).last.weights,
                    minimised(descent, prepared.start, 1e-11), 0));
  }
}

// The outputs are 0 and their losses have no weight. So the iterates only lower the penalty, and
// the losses stay as this test sets them.
BOOST_AUTO_TEST_CASE(a_run_ends_once_no_response_has_anything_left_to_fit) {
  const auto stop_with = [](std::string_view responses, double residual, double bound,
                            double null_share) {
    FitOptions options{.threads = 1};
    if (responses[0] == 'r') options.robust = {"r"};
    Prepared prepared(mixed_table(1, 60, responses), options);
    ScaledRows& rows = prepared.fold.training;
    rows.row_worth = 4;
    Descent descent = prepared.descent(1);
    descent.objective.loss_weights.zeros(responses.size());
    for (std::size_t index = 0; index < responses.size(); ++index) {
      Loss& null = prepared.fold.null_losses[index];
      const double loss = null.n * std::log(2);
      null.sum = loss / null_share;
      if (responses[index] == 's') descent.separated = bound * loss / rows.row_worth;
      if (responses[index] != 's') rows.actual.col(index).fill(residual);
    }
    Network network = prepared.parameters.network(prepared.start);
    network.output.zeros();
    const Stop stop =
        descend(descent, prepared.parameters.free_weights(network), [](const Iterate& /*iterate*/) {
          return false;
        }).stop;
    return stop == Stop::perfect_fit || stop == Stop::separated ? name_of(stop) : "neither";
  };
  for (const char* responses : {"y", "r", "ry"}) {
    BOOST_TEST(stop_with(responses, 0.99e-12, 0, 1) == "perfect_fit");
    BOOST_TEST(stop_with(responses, 1.01e-12, 0, 1) == "neither");
  }
  for (const char* responses : {"s", "ys", "sy"}) {
    BOOST_TEST(stop_with(responses, 0, 1.01, 0.0299) == "separated");
    BOOST_TEST(stop_with(responses, 0, 0.99, 0.0299) == "neither");
    BOOST_TEST(stop_with(responses, 0, 1.01, 0.0301) == "neither");
    if (responses[1] != 0) BOOST_TEST(stop_with(responses, 1, 1.01, 0.0299) == "neither");
  }
}

BOOST_AUTO_TEST_CASE(only_an_unpenalised_run_to_convergence_ends_at_separated_classes) {
  const Prepared prepared(mixed_table(1, 90, "s"), {.threads = 1});
  const Converged free = run_to_convergence(prepared.descent(0), prepared.start);
  BOOST_TEST((free.stop == Stop::separated && free.last.likelihoods.training < std::log(2)));
  const Converged held = run_to_convergence(prepared.descent(1e-3), prepared.start);
  BOOST_TEST((held.stop != Stop::separated && held.last.likelihoods.training < std::log(2)));
}

BOOST_AUTO_TEST_CASE(a_run_with_no_iterate_keeps_its_start) {
  const Prepared prepared(mixed_table(1, 30, "y"), {.hidden = {{Activation::linear}}});
  const arma::vec huge = 1e200 * prepared.start;
  const RunResult overflowed = run_with_early_stopping(prepared.descent(0), huge, 10);
  BOOST_TEST((overflowed.run.stop == Stop::not_finite && !overflowed.run.kept));
  BOOST_TEST(near(overflowed.kept.weights, huge));
  BOOST_TEST(!usable(overflowed.kept.likelihoods.validation));
  BOOST_TEST(near(run_to_convergence(prepared.descent(0), huge).last.weights, huge));

  Descent refusing = prepared.descent(0);
  refusing.refuses = [](const std::vector<Loss>& /*held*/) { return true; };
  const RunResult refused = run_with_early_stopping(refusing, prepared.start, 10);
  BOOST_TEST((refused.run.stop == Stop::response_worsened && refused.run.training.size() == 1));
  BOOST_TEST(near(refused.kept.weights, prepared.start));
  int asked = 0;
  refusing.refuses = [&](const std::vector<Loss>& /*held*/) { return ++asked == 4; };
  BOOST_TEST(run_with_early_stopping(refusing, prepared.start, 10).run.training.size() == 3U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
