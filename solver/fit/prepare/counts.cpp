#include "neuralspec/fit/prepare/counts.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <mutex>

#include "neuralspec/fit/prepare/equal_rows.hpp"

namespace neuralspec {
namespace {

constexpr double kMostPeople = 1e15;
// Where chance gives this many pairs of equal rows, it gives none once in a thousand tables.
constexpr double kTellingPairs = 7;
constexpr arma::uword kSmallestSurvey = 50;
constexpr double kSmallestSurveyWeight = 10;
constexpr double kTellingDeviations = 3;

double pairs_within(const RowKinds& kinds) { return arma::dot(kinds.sizes, kinds.sizes - 1) / 2; }

// How many values a response has room for among rows of the same inputs: its widest range there, in
// steps of the least gap between its values.
double room_for_values(const arma::vec& values, const RowKinds& same_inputs) {
  const arma::vec different = arma::unique(values(arma::find_finite(values)));
  if (different.n_elem < 2) return 1;
  arma::vec least(same_inputs.sizes.n_elem, arma::fill::value(kInfinity));
  arma::vec most = -least;
  for (arma::uword row = 0; row < values.n_elem; ++row) {
    const arma::uword kind = same_inputs.of_row[row];
    least[kind] = std::fmin(least[kind], values[row]);
    most[kind] = std::fmax(most[kind], values[row]);
  }
  return 1 + arma::max(most - least) / arma::min(arma::diff(different));
}

// Each person is drawn with this chance, on their own.
arma::vec draw_each(const arma::vec& counts, double chance, std::mt19937_64& generator) {
  static std::mutex lock;  // the distribution calls lgamma, which writes to a global
  const std::scoped_lock only_one(lock);
  arma::vec drawn = counts;
  for (double& count : drawn) {
    std::binomial_distribution<std::int64_t> binomial(std::llround(count), chance);
    count = static_cast<double>(binomial(generator));
  }
  return drawn;
}

}  // namespace

bool could_be_counts(const arma::vec& frequencies) {
  return arma::all(frequencies == arma::floor(frequencies)) &&
         arma::accu(frequencies) <= kMostPeople;
}

bool is_tally(const Data& data, const arma::uvec& rows) {
  const arma::vec frequencies = data.frequencies(rows);
  if (rows.n_elem < 2 || frequencies.max() <= 1) return false;
  const auto n = static_cast<double>(rows.n_elem);
  const RowKinds inputs = kinds_of_rows(columns_in({&data.inputs}), rows);
  const RowKinds responses = kinds_of_rows(columns_in({&data.responses}), rows);
  const RowKinds cells = kinds_of_rows(columns_in({&data.inputs, &data.responses}), rows);

  // Only rows that share their inputs can tell. Were they individuals, some would be equal.
  double room = 1;
  for (const Column& response : data.responses.columns) {
    room *= room_for_values(response.cells(rows), inputs);
  }
  const double chance_to_agree = std::max(pairs_within(responses) / (n * (n - 1) / 2), 1 / room);
  const double expected = pairs_within(inputs) * chance_to_agree;
  if (expected < std::min(kTellingPairs, n / 8)) return false;

  const double equal = pairs_within(cells);
  const bool few_equal_rows =
      equal == 0 ||
      equal < expected - kTellingDeviations * std::sqrt(expected * (1 - chance_to_agree));
  // A tally has equal rows if the fit leaves out one of its columns, or if it has several batches.
  const bool full_grid =
      arma::all(cells.sizes(cells.of_row) * responses.sizes.n_elem == inputs.sizes(inputs.of_row));
  const bool no_survey = rows.n_elem < kSmallestSurvey &&
                         arma::any(frequencies > 0 && frequencies < kSmallestSurveyWeight);
  return few_equal_rows || full_grid || no_survey;
}

// Drawing each person on their own misses the number by about its square root. The same kind of
// draw then makes up the lack, or puts back the excess. No step tells one person from another, so
// every choice of people is equally likely.
arma::vec draw_people(const arma::vec& counts, double wanted, std::mt19937_64& generator) {
  arma::vec drawn = arma::zeros(counts.n_elem);
  while (arma::accu(drawn) != wanted) {
    const double lack = wanted - arma::accu(drawn);
    const arma::vec pool = lack > 0 ? arma::vec(counts - drawn) : drawn;
    drawn += arma::sign(lack) * draw_each(pool, std::abs(lack) / arma::accu(pool), generator);
  }
  return drawn;
}

}  // namespace neuralspec
