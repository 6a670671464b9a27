// Small seeded tables with every combination of a fit's options, and the checks that the tests of
// solver/fit share.
#pragma once

#include <boost/test/unit_test.hpp>

#include "neuralspec/fit/fitting.hpp"
#include "neuralspec/fit/plain_fit.hpp"
#include "synthetic.hpp"

namespace neuralspec::synthetic {

using Verdict = boost::test_tools::assertion_result;

// Within the tolerance times 1 plus the size of each expected value. NaN is near NaN.
inline Verdict near(const arma::mat& found, const arma::mat& expected, double tolerance = 1e-9) {
  Verdict same = found.n_elem == expected.n_elem;
  for (arma::uword index = 0; same && index < found.n_elem; ++index) {
    same = found[index] == expected[index] ||
           (std::isnan(found[index]) && std::isnan(expected[index])) ||
           std::abs(found[index] - expected[index]) / (1 + std::abs(expected[index])) <= tolerance;
    if (!same) same.message() << found[index] << " is not " << expected[index] << ", at " << index;
  }
  return same;
}

inline Verdict near(double found, double expected, double tolerance = 1e-9) {
  return near(arma::vec{found}, arma::vec{expected}, tolerance);
}

// Whether the job throws that fault, with these words in its message.
template <typename Job>
Verdict refuses(const Job& job, Fault fault, std::string_view words) {
  try {
    job();
  } catch (const Error& error) {
    Verdict same = error.fault == fault && std::string(error.what()).find(words) != words.npos;
    same.message() << name_of(error.fault) << ": " << error.what();
    return same;
  }
  return false;
}

// The sets in turn, for so many rows.
inline GivenSets sets_in_turn(arma::uword rows, const std::vector<Set>& turns) {
  GivenSets given;
  for (arma::uword row = 0; row < rows; ++row) given.sets.push_back(turns[row % turns.size()]);
  return given;
}

inline GivenFolds folds_in_turn(arma::uword rows, long count) {
  GivenFolds given;
  for (long row = 0; row < static_cast<long>(rows); ++row) given.folds.push_back(row % count);
  return given;
}

// The inputs are x, site and skew, which make four design elements. Each letter names a response:
// y and z are Gaussian, r has wild values, c has three classes, and s has two that x separates.
// Where there are several, each lacks a few cells.
inline Data mixed_table(unsigned seed, arma::uword rows, std::string_view responses) {
  std::mt19937_64 generator(seed);
  const arma::mat x = normal(generator, rows, 2);
  const arma::vec site = arma::floor(uniform(generator, rows, 1, 0, 3));
  const arma::vec signal = 2 * arma::tanh(2 * x.col(0)) + x.col(1) + site / 2 - 0.5;
  Data data{{rows,
             {numbers("x", 9 + 2 * x.col(0)),
              {"site", Type::categorical, site, {"north", "east", "west"}},
              numbers("skew", arma::exp(x.col(1)))}},
            {rows, {}},
            arma::ones(rows),
            {"-999"},
            NumberFormat{',', '.'}};
  for (const char letter : responses) {
    const arma::vec noise = normal(generator, rows);
    Column column = numbers({letter}, 50 + 7 * signal + 3 * noise);
    if (letter == 'z') column.cells = (arma::square(x.col(0)) + noise / 10) / 100;
    if (letter == 'r') column.cells.rows(10, 13) += arma::vec{900, -400, 300, 700};
    if (letter == 'c') {
      column = {
          "c", Type::categorical, arma::round(1 + arma::tanh(signal / 2 + noise)), {"w", "u", "v"}};
    }
    if (letter == 's') {
      column = {"s", Type::categorical, (1 + arma::sign(x.col(0))) / 2, {"no", "yes"}};
    }
    const arma::uword gap = 14 + 5 * data.responses.columns.size();
    if (responses.size() > 1) column.cells.rows(gap, gap + 4).fill(kMissing);
    data.responses.columns.push_back(column);
  }
  return data;
}

struct Scenario {
  Data data;
  FitOptions options;
};

// The seed picks the responses, the frequencies, the way to validate and every option of a fit.
inline Scenario scenario(unsigned seed) {
  constexpr std::array kResponses{"y", "r", "c", "s", "yc", "cr", "zy"};
  std::mt19937_64 generator(seed);
  const auto one_in = [&](unsigned count) { return generator() % count == 0; };
  const arma::uword rows = 60 + generator() % 20;
  Data data = mixed_table(seed, rows, kResponses.at(seed % kResponses.size()));
  if (seed % 3 > 0) data.frequencies = uniform(generator, rows, 1, 1, 4);
  if (seed % 3 == 2) {
    data.frequencies = arma::floor(data.frequencies);
    data.counts = true;
  }
  data.frequencies[7] = 0;
  data.inputs.columns[0].cells.rows(30, 33).fill(kMissing);

  const std::array<Validation, 4> validations{
      Holdback{0.4}, KFold{2}, folds_in_turn(rows, 3),
      sets_in_turn(rows,
                   {Set::training, Set::validation, Set::training, Set::test, Set::training})};
  FitOptions options{.hidden = {{Activation::tanh, static_cast<Activation>(generator() % 3)}},
                     .penalty = static_cast<Penalty>(generator() % 4),
                     .validation = validations.at(seed % validations.size()),
                     .tours = one_in(4) ? 2 : 1,
                     .informative_missing = one_in(2),
                     .transform_covariates = one_in(4),
                     .seed = seed,
                     .threads = 1,
                     .engine = one_in(8) ? Engine::plain : Engine::fast,
                     .search = one_in(3) ? SearchKind::plain : SearchKind::aided};
  if (data.responses.columns.back().name == "r") options.robust = {"r"};
  if (seed % 5 == 1) options.hidden.push_back(tanh_layer(2));
  if (seed % 5 == 2) options.boosting = Boosting{3, 0.4};
  if (seed % 5 == 3) options.components = 3;
  if (seed % 5 == 4) options.constraints = {{{1, 1, 1}, {1, 2, 2}}, arma::vec{-1.5, 0.25}};
  return {data, options};
}

inline void for_scenarios(unsigned count, const std::function<void(Scenario)>& test) {
  for (unsigned seed = 0; seed < count; ++seed) {
    BOOST_TEST_CONTEXT("scenario " << seed) { test(scenario(seed)); }
  }
}

// A fit that is ready to search, and its first fold.
struct Prepared : Scenario {
  explicit Prepared(Scenario given) : Scenario(std::move(given)) {}
  Prepared(Data table, FitOptions chosen) : Scenario{std::move(table), std::move(chosen)} {}

  Partition partition =
      partition_rows(data, options.validation, options.informative_missing, options.seed);
  Fitting fitting{data, partition, options};
  Tour tour{fitting};
  Fold& fold = fitting.folds[0];
  const Parameters& parameters = fitting.parameters[0];
  arma::vec start = random_start(tour).weights[0];

  [[nodiscard]] Descent descent(double lambda) const {
    return {fold, parameters, fitting.evaluator, {fold.responses, options.penalty, lambda}};
  }
  [[nodiscard]] Model model(const arma::vec& weights) const {
    return {fold.inputs, parameters.user_network(fold, weights), fold.responses};
  }
};

// The losses of these outputs on the user's scale, over the rows of positive frequency.
inline std::vector<Loss> losses_from(const Model& model, const Data& data, const arma::mat& outputs,
                                     const arma::vec& frequencies) {
  const arma::uvec rows = arma::find(frequencies);
  return losses_of(model.responses, actual_values(model.responses, data.responses, rows),
                   outputs.rows(rows), frequencies(rows));
}

// The likelihoods of these outputs on the training and the validation rows.
inline arma::vec likelihoods_from(const Model& model, const Data& data, const arma::mat& outputs,
                                  const RowSets& sets) {
  const auto on = [&](Set set) {
    const arma::vec frequencies = frequencies_in(sets, set, data.frequencies);
    return arma::accu(
        likelihoods_of(model.responses, losses_from(model, data, outputs, frequencies)));
  };
  return {on(Set::training), on(Set::validation)};
}

inline arma::vec both(const Likelihoods& likelihoods) {
  return {likelihoods.training, likelihoods.validation};
}

// The training and validation likelihoods of the kept iterates, summed over the folds.
inline arma::vec kept_likelihoods(const std::vector<Run>& runs) {
  arma::vec sum = arma::zeros(2);
  for (const Run& run : runs) {
    sum += arma::vec{run.training.at(run.kept.value()), run.validation.at(run.kept.value())};
  }
  return sum;
}

// A model keeps how its table was read.
inline bool keeps_the_reading(const Model& model, const Data& data) {
  return model.missing_codes == data.missing_codes &&
         model.number_marks.value().decimal == data.number_marks.value().decimal;
}

// Lists what a counter is told of these things, as a column of `done` and `total` for each call.
inline Counter counter_into(arma::mat& calls, std::string_view counted) {
  return [&calls, counted](std::string_view things, std::size_t done, std::size_t total) {
    if (things != counted) return;
    calls.insert_cols(calls.n_cols,
                      arma::vec{static_cast<double>(done), static_cast<double>(total)});
  };
}

// The calls of a counter that goes from 0 to `last`.
inline arma::mat counted_up(double last, double total) {
  const arma::rowvec done = arma::regspace<arma::rowvec>(0, last);
  return arma::join_cols(done, 0 * done + total);
}

}  // namespace neuralspec::synthetic
