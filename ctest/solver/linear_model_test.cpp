// The linear model of FIT-SEARCH against ridge regression, and the starts that carry it.
#include "neuralspec/fit/aids/linear_model.hpp"

#include "neuralspec/fit/aids/linear_start.hpp"
#include "neuralspec/fit/aids/spectrum.hpp"
#include "neuralspec/fit/boost.hpp"
#include "neuralspec/fit/descent/minimise.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(linear_model_test)

using namespace synthetic;

// Of the scaled design, without its intercept.
arma::mat covariance_of(const Fold& fold) {
  const arma::mat x = fold.training.design.head_cols(fold.scaling.scales.n_elem);
  return x.t() * arma::diagmat(fold.training.frequencies / fold.frequency) * x;
}

BOOST_AUTO_TEST_CASE(the_spectrum_has_the_principal_directions_that_the_gradient_lies_along) {
  std::mt19937_64 generator(1);
  Data data = table_of(normal(generator, 60, 6) * normal(generator, 6, 6), normal(generator, 60));
  data.frequencies = arma::linspace(1, 4, 60);
  const Prepared prepared(data, {});
  arma::vec variances;
  arma::mat directions;
  arma::eig_sym(variances, directions, covariance_of(prepared.fold));
  directions.insert_rows(6, 1);
  for (const arma::uword count : {0, 1, 2, 6}) {
    const arma::mat along = directions.tail_cols(count);
    const Spectrum spectrum = spectrum_along(prepared.fold, along * arma::ones(count) / 9);
    BOOST_TEST_REQUIRE(near(arma::sort(spectrum.variances), variances.tail(count)));
    arma::vec all = arma::ones(6);
    all.tail(count) = variances.tail(count);
    arma::mat root = directions * arma::diagmat(1 / arma::sqrt(all + 0.3)) * directions.t();
    root(6, 6) = 1;
    BOOST_TEST(near(whitened(spectrum, 0.3, arma::eye(7, 7)), root));
  }
  BOOST_TEST(spectrum_along(prepared.fold, kInfinity * arma::ones(7)).variances.empty());
}

BOOST_AUTO_TEST_CASE(the_spectrum_ends_at_a_hundred_directions_and_at_rounding_errors) {
  std::mt19937_64 generator(1);
  const auto variances = [&](const arma::mat& x) {
    const Prepared prepared(table_of(x, normal(generator, x.n_rows)), {});
    const arma::vec gradient = arma::join_cols(normal(generator, x.n_cols), arma::vec{0});
    return spectrum_along(prepared.fold, gradient).variances;
  };
  BOOST_TEST(variances(normal(generator, 200, 120)).n_elem == 100U);
  const arma::mat x = normal(generator, 900, 2);
  for (const double variance : {0.0, 0.8e-24, 1.3e-24}) {
    const double least =
        variances(arma::join_rows(x.col(0), x.col(0) + std::sqrt(2 * variance) * x.col(1))).min();
    BOOST_TEST(near(least / (variance > 1e-24 ? variance : 1), 1, 0.1));
  }
}

// Moves the hidden weights towards the optimum at this ridge: all the way, or as far as the spec
// says.
void solve_at(double ridge, const Fold& fold, bool all_the_way, Network& model) {
  Objective objective{fold.responses, Penalty::squared, ridge / 2,
                      arma::vec(fold.responses.size())};
  for (std::size_t index = 0; index < fold.responses.size(); ++index) {
    const Response& response = fold.responses[index];
    const auto [n, null] = fold.null_losses[index];
    objective.loss_weights[index] = response.type == Type::categorical
                                        ? 2 * static_cast<double>(output_count(response)) / null
                                        : (response.robust ? 1 : 0.5) / n;
  }
  arma::mat& weights = model.hidden[0].weights;
  const arma::mat start = weights;
  arma::mat lowest = start;
  const arma::mat covariance = covariance_of(fold);
  arma::mat whitening = arma::eye(start.n_cols, start.n_cols);
  whitening(0, 0, arma::size(covariance)) =
      arma::sqrtmat_sympd(covariance + ridge * arma::eye(arma::size(covariance))).i();
  bool flat = false;
  const auto evaluate = [&](const arma::vec& step, double /*smoothing*/) {
    weights = start + arma::reshape(step, arma::size(start)) * whitening;
    const Evaluation found = Evaluator().evaluate(objective, model, fold.training, 0.1);
    const double value = objective_value(objective, misfit(objective, found.smoothed),
                                         penalty_value(Penalty::squared, model));
    const arma::vec gradient = arma::vectorise(found.gradient.hidden[0].weights * whitening);
    flat = arma::dot(gradient, gradient) < 3e-4 * std::min(value, 1.0);
    return Point{value, value, gradient};
  };
  const auto on_iterate = [&](const arma::vec& /*step*/) {
    lowest = weights;
    return flat && !all_the_way ? std::optional(Stop::converged) : std::nullopt;
  };
  minimise({evaluate, on_iterate, 0, 1e-14, all_the_way ? 300U : 10U}, arma::zeros(start.n_elem));
  weights = lowest;
}

// The hidden weights that the spec's sequence of ridges gives, under the outputs of `model`.
arma::mat best_weights(const Fold& fold, Network model, bool all_the_way = true) {
  const arma::vec variances = arma::eig_sym(covariance_of(fold));
  const double worth = fold.validation.row_worth;
  const bool shared = model.output.n_cols <= model.output.n_rows;
  arma::mat best = model.hidden[0].weights.zeros();
  arma::vec least(fold.responses.size(), arma::fill::value(kInfinity));
  arma::vec previous = least;
  for (double ridge = 4 * variances.max(), fall = 4; fall == 4 || ridge > variances.min() / 16;) {
    solve_at(ridge, fold, all_the_way, model);
    arma::vec held =
        likelihoods_of(fold.responses, losses_on(fold.responses, model, fold.validation));
    if (shared) held.fill(arma::accu(held));
    for (const arma::uword index :
         arma::uvec(arma::find(held + (ridge < 0.01 ? worth : 0) < least))) {
      least[index] = held[index];
      const arma::span own = shared ? arma::span::all : output_span(fold.responses, index);
      best.rows(own) = model.hidden[0].weights.rows(own);
    }
    fall = arma::any(previous - held > 0.1 * worth) ? 4 : 16;
    previous = held;
    ridge /= fall;
  }
  return best;
}

// Here the whitened curvature is exactly 1, so each ridge is solved to many digits.
BOOST_AUTO_TEST_CASE(gaussian_responses_get_the_ridge_regression_that_validates_best) {
  for (unsigned seed = 0; seed < 80; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    std::mt19937_64 generator(seed);
    const arma::uword responses = 1 + seed % 3;
    arma::mat x = normal(generator, 45, 3);
    const arma::mat y = x * normal(generator, 3, responses) / 2 +
                        normal(generator, 45, responses) * std::pow(0.3, seed % 4);
    if (seed % 5 < 2) x.col(0) = x.col(1) + x.col(0) / 20;
    Data data = table_of(x, y);
    data.frequencies = uniform(generator, 45, 1, 1, 4);
    Prepared prepared(data, {});
    const Fold& fold = prepared.fold;
    prepared.fold.validation.row_worth *= std::pow(4, seed / 20);
    if (seed % 7 == 0) {
      for (Rows* rows : {&prepared.fold.training, &prepared.fold.validation}) {
        rows->offsets = arma::repmat(rows->design.col(2) + 1, 1, responses);
      }
    }
    const Network model = best_linear_model(fold, {}, 2);
    BOOST_TEST(model.hidden[0].weights.n_rows == std::min<arma::uword>(responses, 2));
    BOOST_TEST(near(model.hidden[0].weights, best_weights(fold, model), 1e-4));
    BOOST_TEST(near(model.output.tail_cols(1), arma::zeros(responses)));
    if (responses < 3) continue;
    // Two nodes serve the mixtures of the three responses that the inputs explain best.
    arma::mat left = fold.training.actual;
    if (seed % 7 == 0) left -= fold.training.offsets;
    const arma::mat along =
        left.t() * arma::diagmat(fold.training.frequencies) * fold.training.design.head_cols(3);
    arma::vec explained;
    arma::mat mixtures;
    arma::eig_sym(explained, mixtures, arma::symmatu(along * covariance_of(fold).i() * along.t()));
    BOOST_TEST(arma::norm(mixtures.col(0).t() * model.output.head_cols(2)) <
               1e-6 + 30 * std::pow(explained[0] / explained[1], 10));
  }
}

BOOST_AUTO_TEST_CASE(other_responses_come_near_to_it_and_all_levels_are_treated_alike) {
  unsigned seed = 0;
  for (const char* responses : {"c", "r", "yc", "cr"}) {
    for (int repeat = 0; repeat < 3; ++repeat) {
      BOOST_TEST_INFO_SCOPE(responses << ", seed " << ++seed);
      FitOptions options;
      if (std::string_view(responses).ends_with('r')) options.robust = {"r"};
      Data data = mixed_table(seed, 120, responses);
      data.frequencies /= 1000;
      Prepared prepared(data, options);
      Fold& fold = prepared.fold;
      // This makes a large ridge validate best, or the first. There the weights tell ridges apart.
      fold.validation.design.head_cols(4) *= repeat == 0 ? -1 : 3;
      const Network model = best_linear_model(fold, {}, 9);
      BOOST_TEST(near(model.hidden[0].weights, best_weights(fold, model), 0.02));
      BOOST_TEST(near(model.output.tail_cols(1), boosting_start(fold)));
      const arma::mat mixing = model.output.head_cols(model.output.n_rows);
      arma::mat expected = arma::eye(arma::size(mixing));
      if (responses[0] == 'c') expected.submat(0, 0, 1, 1) += 1;
      if (responses[1] == 'c') expected.submat(1, 1, 2, 2) += 1;
      BOOST_TEST(near(mixing * mixing.t(), expected));
    }
  }
}

BOOST_AUTO_TEST_CASE(each_ridge_is_followed_only_until_little_is_left_to_gain) {
  for_scenarios(42, [](Scenario given) {
    given.options.informative_missing = false;
    const Prepared prepared(std::move(given));
    const Network model = best_linear_model(prepared.fold, {}, 9);
    BOOST_TEST(near(model.hidden[0].weights, best_weights(prepared.fold, model, false), 1e-6));
  });
}

BOOST_AUTO_TEST_CASE(the_first_nodes_of_a_linear_start_carry_the_model) {
  for (unsigned seed = 0; seed < 18; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    const auto activation = static_cast<Activation>(seed % 3);
    FitOptions options{.hidden = {std::vector(4, activation)}, .validation = KFold{2}};
    if (seed >= 9) options.hidden.emplace_back(2, static_cast<Activation>(seed / 3 % 3));
    const Prepared prepared(mixed_table(seed, 80, seed % 2 == 0 ? "y" : "yc"), options);
    const LinearStarts starts = linear_starts(prepared.fitting, random_start(prepared.tour));
    double squared_weights = 0;
    for (const Fold& fold : prepared.fitting.folds) {
      const Parameters& parameters = prepared.fitting.parameters[fold.number];
      const arma::mat& design = fold.training.design;
      const Network linear = best_linear_model(fold, {}, options.hidden.back().size());
      const arma::uword carrying = linear.hidden[0].weights.n_rows;
      const Network straight = parameters.network(starts.straight.weights[fold.number]);
      const Network bent = parameters.network(starts.bent.weights[fold.number]);
      BOOST_TEST(near(forward(straight, design).outputs, forward(linear, design).outputs, 0.01));

      const double middle = activation == Activation::gaussian ? -std::sqrt(0.5) : 0;
      const auto sums = [&](const Network& network) -> arma::mat {
        return design * network.hidden[0].weights.head_rows(carrying).t() - middle;
      };
      BOOST_TEST(near(arma::max(arma::abs(sums(straight))), 0.05 * arma::ones(carrying)));
      BOOST_TEST(near(arma::stddev(sums(bent)), 0.5 * arma::ones(carrying)));
      BOOST_TEST(near(arma::mean(sums(bent)), arma::zeros(carrying)));
      BOOST_TEST(near(bent.hidden[0].weights.row(3),
                      parameters.network(prepared.start).hidden[0].weights.row(3)));
      squared_weights = std::max(
          squared_weights, arma::accu(arma::square(bent.hidden[0].weights.head_rows(carrying))));
    }
    BOOST_TEST(near(starts.squared_weights, squared_weights));
  }
}

BOOST_AUTO_TEST_CASE(without_an_input_that_varies_the_linear_start_is_the_best_constant) {
  Data data = mixed_table(1, 30, "c");
  data.inputs.columns = {numbers("constant", arma::ones(30))};
  const Prepared prepared(data, {});
  const LinearStarts starts = linear_starts(prepared.fitting, random_start(prepared.tour));
  const Network bent = prepared.parameters.network(starts.bent.weights[0]);
  BOOST_TEST(near(forward(bent, prepared.fold.training.design).outputs.row(0),
                  boosting_start(prepared.fold)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
