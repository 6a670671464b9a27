// A fit never loses clearly to the linear model. Each seed draws a hard table and a way to fit it.
#include <boost/test/unit_test.hpp>

#include "neuralspec/formulas/probability.hpp"
#include "synthetic.hpp"

namespace neuralspec {
namespace {

using synthetic::normal;

// Inputs, and a linear function of them that has a spread of 1.
struct LinearTable {
  arma::mat inputs;
  arma::vec pattern;
  arma::uword fitted;  // the first rows; the others are new
};

constexpr arma::uword kNewRows = 500;

// The pattern lies mostly in the little that parts one input from a sum of a few others.
LinearTable nearly_collinear(std::mt19937_64& generator) {
  const arma::uword rows = 300 + kNewRows;
  const arma::uword count = 2 + generator() % 7;
  const arma::uword summed = 1 + generator() % (count - 1);
  const double gap = std::pow(10.0, -2 - static_cast<double>(generator() % 8));
  arma::mat inputs = normal(generator, rows, count);
  const arma::vec pattern = 0.95 * inputs.col(0) + 0.3 * inputs.col(1);
  inputs.col(0) = gap * inputs.col(0) + arma::sum(inputs.cols(1, summed), 1);
  return {1e7 * inputs + 1.7e9, pattern, 300};
}

// More inputs than rows. They share some factors, and each matters a little.
LinearTable wide_table(std::mt19937_64& generator) {
  const arma::uword rows = 90 + kNewRows;
  const arma::uword count = 100 + generator() % 150;
  const arma::mat factors = normal(generator, rows, 2 + generator() % 12);
  arma::mat inputs = factors * normal(generator, factors.n_cols, count);
  inputs += 2 * normal(generator, rows, count);
  const arma::vec pattern = inputs * normal(generator, count);
  return {inputs, pattern / arma::stddev(pattern), 90};
}

// Every activation, two layers and every penalty, with each other way to fit in turn.
FitOptions way_to_fit(unsigned seed) {
  FitOptions options{.hidden = {std::vector(1 + seed / 2 % 3, static_cast<Activation>(seed % 3))},
                     .penalty = static_cast<Penalty>(seed % 4),
                     .seed = seed,
                     .threads = 1};
  if (seed % 5 == 1) options.hidden.emplace_back(2, static_cast<Activation>(seed / 5 % 3));
  if (seed % 5 == 2) options.validation = KFold{3};
  if (seed % 5 == 3) options.boosting = Boosting{3, 0.1};
  if (seed % 5 == 4) options.tours = 2;
  return options;
}

Data fitted_rows(const LinearTable& table, const arma::mat& responses) {
  return synthetic::table_of(table.inputs.head_rows(table.fitted),
                             responses.head_rows(table.fitted));
}

arma::mat outputs_of(const Fit& fitted, const LinearTable& table) {
  const Data rows = synthetic::table_of(table.inputs, arma::mat(table.inputs.n_rows, 0));
  return score(fitted.model, rows.inputs).outputs;
}

double r2_on(const arma::uvec& rows, const arma::vec& predicted, const arma::vec& y) {
  return 1 - arma::mean(arma::square(y(rows) - predicted(rows))) / arma::var(y(rows), 1);
}

// The inputs along the principal directions of the training rows, each with a length of 1 there.
struct Whitened {
  arma::mat x;
  arma::vec lengths;  // before that, by which a ridge is shared out
};

Whitened whitened(const LinearTable& table, const arma::uvec& training) {
  arma::mat x = table.inputs.each_row() - arma::mean(table.inputs.rows(training));
  x.each_row() /= arma::stddev(x.rows(training));
  arma::mat left;
  arma::mat right;
  arma::vec singular;
  arma::svd_econ(left, singular, right, arma::mat(x.rows(training)));
  const arma::uvec kept = arma::find(singular > 1e-12);
  return {x * right.cols(kept) * arma::diagmat(1 / singular(kept)), singular(kept)};
}

// Ridge regression in closed form, on the fit's own sets, with the ridge that validates best.
arma::vec ridge_predictions(const LinearTable& table, const arma::vec& y, const Fit& fitted) {
  const arma::uvec training = rows_in(fitted.sets, Set::training);
  const arma::uvec validation = rows_in(fitted.sets, Set::validation);
  const auto [x, lengths] = whitened(table, training);
  const double mean = arma::mean(y(training));
  const arma::vec along = x.rows(training).t() * (y(training) - mean);
  arma::vec best(y.n_elem, arma::fill::value(mean));
  for (const double ridge : arma::logspace(5, -21, 53)) {
    const arma::vec predicted = mean + x * (along / (1 + ridge / arma::square(lengths)));
    if (r2_on(validation, predicted, y) > r2_on(validation, best, y)) best = predicted;
  }
  return best;
}

// How far the fit's r-squared lies behind that of ridge regression.
struct Behind {
  double validation;
  double new_rows;
};

Behind behind_ridge(const LinearTable& table, const arma::mat& responses, arma::uword index,
                    const Fit& fitted) {
  const arma::vec y = responses.col(index);
  const arma::vec ridge = ridge_predictions(table, y, fitted);
  const arma::vec own = outputs_of(fitted, table).col(index);
  const auto on = [&](const arma::uvec& rows) {
    return r2_on(rows, ridge, y) - r2_on(rows, own, y);
  };
  return {on(rows_in(fitted.sets, Set::validation)), on(row_range(table.fitted, kNewRows))};
}

double entropy_r2_on(const arma::uvec& rows, const Response& response, const arma::mat& odds,
                     const arma::vec& levels) {
  const arma::vec ones = arma::ones(rows.n_elem);
  return 1 - loss_of(response, levels(rows), odds.rows(rows), ones).sum /
                 null_loss(response, levels(rows), ones).sum;
}

// The log odds of ridge logistic regression, by Newton's method, with the ridge that validates
// best.
arma::mat logistic_odds(const LinearTable& table, const arma::vec& levels, const Fit& fitted) {
  const Response& response = fitted.model.responses[0];
  const arma::uvec training = rows_in(fitted.sets, Set::training);
  const arma::uvec validation = rows_in(fitted.sets, Set::validation);
  const auto [slopes, lengths] = whitened(table, training);
  const arma::mat x = arma::join_rows(slopes, arma::ones(slopes.n_rows));
  const arma::uword outputs = output_count(response);
  const arma::vec shares =
      arma::repmat(arma::join_cols(1 / arma::square(lengths), arma::vec{0}), outputs, 1);
  arma::mat weights(x.n_cols, outputs);
  arma::mat best = x * weights;
  for (const double ridge : arma::logspace(5, -21, 53)) {
    for (int step = 0; step < 6; ++step) {
      const arma::mat chances = probabilities_of(x * weights).head_cols(outputs);
      arma::vec gradient = ridge * shares % weights.as_col();
      arma::mat curvature = arma::diagmat(ridge * shares + 1e-9);
      for (const arma::uword row : training) {
        const arma::vec p = chances.row(row).t();
        const arma::vec seen = arma::conv_to<arma::vec>::from(
            arma::regspace(0, static_cast<double>(outputs) - 1) == levels[row]);
        gradient += arma::kron(p - seen, x.row(row).t());
        curvature += arma::kron(arma::diagmat(p) - p * p.t(), x.row(row).t() * x.row(row));
      }
      const arma::mat scale = arma::diagmat(1 / arma::sqrt(curvature.diag()));
      weights -= arma::reshape(scale * arma::pinv(scale * curvature * scale) * scale * gradient,
                               arma::size(weights));
    }
    if (entropy_r2_on(validation, response, x * weights, levels) >
        entropy_r2_on(validation, response, best, levels)) {
      best = x * weights;
    }
  }
  return best;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(linear_start_test)

// A wide table has 30 validation rows, which may favour a worse model by luck. So there the new
// rows judge only the mean of all fits.
BOOST_AUTO_TEST_CASE(a_fit_matches_ridge_regression) {
  constexpr unsigned kSeeds = 30;
  for (const bool wide : {false, true}) {
    double mean = 0;
    for (unsigned seed = 0; seed < kSeeds; ++seed) {
      std::mt19937_64 generator(seed);
      const LinearTable table = wide ? wide_table(generator) : nearly_collinear(generator);
      const arma::vec y = table.pattern + 0.2 * normal(generator, table.pattern.n_elem);
      FitOptions options = way_to_fit(seed);
      if (seed % 7 == 0) options.robust = {"y1"};
      const Behind behind = behind_ridge(table, y, 0, fit(fitted_rows(table, y), options));
      BOOST_TEST_INFO("seed " << seed);
      BOOST_TEST((wide ? behind.validation : behind.new_rows) < (wide ? 0.05 : 0.02));
      mean += behind.new_rows / kSeeds;
    }
    BOOST_TEST(mean < 0.02);
  }
}

// A network that bends by luck goes far wrong in the long tails.
BOOST_AUTO_TEST_CASE(a_plane_over_skewed_inputs_matches_ridge_regression) {
  arma::vec behind(20);
  for (unsigned seed = 0; seed < behind.n_elem; ++seed) {
    std::mt19937_64 generator(seed);
    const arma::mat inputs = arma::exp(normal(generator, 120 + kNewRows, 4));
    const LinearTable table{inputs, inputs * normal(generator, 4), 120};
    const arma::vec y = table.pattern + 2 * normal(generator, inputs.n_rows);
    behind[seed] = behind_ridge(table, y, 0, fit(fitted_rows(table, y), {.seed = seed})).new_rows;
  }
  BOOST_TEST(arma::mean(behind) < 0.02);
}

// The second response may be far more precise, and there may be fewer nodes than responses.
BOOST_AUTO_TEST_CASE(each_of_several_responses_matches_ridge_regression) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    std::mt19937_64 generator(seed);
    const LinearTable table = nearly_collinear(generator);
    const arma::vec other = table.inputs.col(1) / 1e7;
    arma::mat y = arma::join_rows(table.pattern, other, table.pattern - other);
    y += normal(generator, y.n_rows, 3) * arma::diagmat(arma::vec{0.2, seed % 2 ? 0.2 : 0.01, 0.3});
    FitOptions options = way_to_fit(seed);
    options.hidden[0].resize(2 + seed / 4 % 2, options.hidden[0][0]);
    const Fit fitted = fit(fitted_rows(table, y), options);
    for (arma::uword index = 0; index < y.n_cols; ++index) {
      BOOST_TEST(behind_ridge(table, y, index, fitted).new_rows < 0.03,
                 "seed " << seed << ", response " << index);
    }
  }
}

// Only a few rare rows validate, so here too the new rows judge only the mean.
BOOST_AUTO_TEST_CASE(rare_classes_match_logistic_regression) {
  arma::vec behind(20);
  for (unsigned seed = 0; seed < behind.n_elem; ++seed) {
    std::mt19937_64 generator(seed);
    const LinearTable table = nearly_collinear(generator);
    // Up to four levels are common, and one is rare: the first, or the last.
    const arma::uword outputs = 1 + seed / 3 % 4;
    arma::mat odds = table.pattern * arma::linspace(1, 0, outputs + 1).head(outputs).t();
    const arma::vec rare = 4 * table.pattern - 6;
    if (seed % 2 == 0)
      odds.col(0) = rare;
    else
      odds.each_col() -= rare;
    const arma::mat shares = arma::cumsum(probabilities_of(odds), 1);
    const arma::vec chance = synthetic::uniform(generator, odds.n_rows, 1, 0, 1);
    arma::vec levels(odds.n_rows);
    for (arma::uword row = 0; row < odds.n_rows; ++row) {
      levels[row] = static_cast<double>(arma::accu(shares.row(row).head(outputs) < chance[row]));
    }
    Data data = fitted_rows(table, levels);
    Column& column = data.responses.columns[0];
    column.type = Type::categorical;
    for (char label = 'a'; column.labels.size() <= outputs; ++label)
      column.labels.emplace_back(1, label);
    const Fit fitted = fit(data, way_to_fit(seed));
    const Response& response = fitted.model.responses[0];
    const arma::mat logistic = logistic_odds(table, levels, fitted);
    const auto on = [&](const arma::uvec& rows) {
      return entropy_r2_on(rows, response, logistic, levels) -
             entropy_r2_on(rows, response, outputs_of(fitted, table), levels);
    };
    behind[seed] = on(row_range(table.fitted, kNewRows));
    BOOST_TEST_INFO("seed " << seed);
    BOOST_TEST(on(rows_in(fitted.sets, Set::validation)) < 0.05);
  }
  BOOST_TEST(arma::mean(behind) < 0.02);
}

// The design is far wider than the directions that the linear model looks for.
BOOST_AUTO_TEST_CASE(a_collinear_pair_is_found_among_many_inputs_and_levels) {
  constexpr arma::uword kRows = 4000;
  std::mt19937_64 generator(1);
  arma::mat x = normal(generator, kRows, 150);
  const arma::vec y = x.col(0) + 0.1 * normal(generator, kRows);
  x.col(0) = x.col(1) + 1e-4 * x.col(0);
  Data data = synthetic::table_of(x, y);
  Column& town = data.inputs.columns.back();
  town.type = Type::categorical;
  town.cells.imbue([&] { return static_cast<double>(generator() % 200); });
  while (town.labels.size() < 200) town.labels.push_back(std::to_string(town.labels.size()));
  BOOST_TEST(synthetic::validation_r2(fit(data, {}), data) > 0.98);
}

BOOST_AUTO_TEST_CASE(a_curve_is_found_beside_a_collinear_pair) {
  for (unsigned seed = 1; seed <= 3; ++seed) {
    std::mt19937_64 generator(seed);
    arma::mat x = normal(generator, 400, 3);
    const arma::vec y = x.col(0) + arma::square(x.col(2)) / 2 + 0.1 * normal(generator, 400);
    x.col(0) = x.col(1) + 1e-4 * x.col(0);
    const Data data = synthetic::table_of(x, y);
    BOOST_TEST(synthetic::validation_r2(fit(data, {.seed = seed}), data) >
               0.9);  // a plane has 0.66
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
