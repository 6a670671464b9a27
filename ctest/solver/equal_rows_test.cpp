// What equal rows tell: whether a table is a tally, and whether a set has copies of training rows.
#include "neuralspec/fit/prepare/equal_rows.hpp"

#include <map>

#include "neuralspec/fit/prepare/counts.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(equal_rows_test)

using namespace synthetic;

// "When the reference solver draws people", pair by pair, for one input and two responses.
bool is_tally_by_the_rule(const arma::vec& x, const arma::mat& y, const arma::vec& frequencies) {
  const auto n = static_cast<double>(x.n_elem);
  arma::vec pairs = arma::zeros(3);  // that agree in the input, in the responses, and in both
  arma::rowvec widest = arma::zeros(1, 2);
  std::map<std::pair<double, double>, std::map<double, int>> listed;
  for (arma::uword row = 0; row < x.n_elem; ++row) {
    ++listed[{y(row, 0), y(row, 1)}][x[row]];
    for (arma::uword other = 0; other < row; ++other) {
      const bool agree = y(row, 0) == y(other, 0) && y(row, 1) == y(other, 1);
      if (agree) ++pairs[1];
      if (x[row] != x[other]) continue;
      pairs[0] += 1;
      if (agree) ++pairs[2];
      for (const arma::uword index : {0, 1}) {
        widest[index] = std::max(widest[index], std::abs(y(row, index) - y(other, index)));
      }
    }
  }
  double room = 1;
  for (const arma::uword index : {0, 1}) {
    const arma::vec gaps = arma::diff(arma::unique(y.col(index)));
    room *= 1 + (gaps.empty() ? 0 : widest[index] / gaps.min());
  }
  const double chance = std::max(pairs[1] / (n * (n - 1) / 2), 1 / room);
  const double expected = pairs[0] * chance;
  if (frequencies.max() <= 1 || expected < std::min(7.0, n / 8)) return false;
  const arma::vec positive = arma::nonzeros(frequencies);
  return pairs[2] == 0 || pairs[2] < expected - 3 * std::sqrt(expected * (1 - chance)) ||
         std::ranges::all_of(listed,
                             [&](auto& one) { return one.second == listed.begin()->second; }) ||
         (n < 50 && positive.min() <= 9);
}

// The tables lie anywhere between individuals and tallies, most of them near a limit of the rule.
BOOST_AUTO_TEST_CASE(a_table_is_a_tally_just_when_the_spec_says) {
  std::mt19937_64 generator(1);
  const auto below = [&](unsigned count) { return static_cast<double>(generator() % count); };
  int tallies = 0;
  for (int table = 0; table < 1500; ++table) {
    const arma::uword rows = table % 3 == 0 ? 48 + generator() % 4 : 2 + generator() % 130;
    const unsigned first = 1 + generator() % 4;
    const unsigned second = 1 + generator() % 2;
    const double step = 1 + below(2) * below(4);
    const double individuals = below(3) * below(3) / 4;
    const auto places = static_cast<unsigned>(1 + generator() % (table % 2 == 0 ? 9 : 99));
    arma::vec x(rows);
    arma::mat y(rows, 2);
    for (arma::uword row = 0; row < rows; ++row) {
      const auto cell = static_cast<unsigned>(
          below(100) < 100 * individuals ? below(9999) : static_cast<double>(row) * step);
      x[row] = cell / (first * second) % places;
      y(row, 0) = std::pow(cell % first, 1 + table % 2) / 2;
      y(row, 1) = 5 + cell / first % second;
    }
    Data data = table_of(x, y);
    data.frequencies.fill(std::array{1, 20, 20, 20}.at(generator() % 4));
    data.frequencies[0] = std::array{0, 1, 2, 9, 10}.at(generator() % 5);
    const bool tally = is_tally(data, row_range(0, rows));
    BOOST_TEST(tally == is_tally_by_the_rule(x, y, data.frequencies), "table " << table);
    tallies += tally ? 1 : 0;
  }
  BOOST_TEST((tallies > 300 && tallies < 1200));
  BOOST_TEST(!is_tally(regression(1, 9), {}));
  BOOST_TEST((could_be_counts({1e15 - 1, 1}) && !could_be_counts({1e15, 1})));
}

BOOST_AUTO_TEST_CASE(rows_are_of_one_kind_if_their_cells_are_equal_or_missing) {
  const Data data = table_of(arma::vec{9, 0, -0.0, kMissing, -kMissing, 1, 0, 1e-20, 2},
                             arma::vec{9, 1, 1, 2, 2, 0, 0, 0, 2});
  const RowKinds kinds =
      kinds_of_rows(columns_in({&data.inputs, &data.responses}), row_range(1, 8));
  BOOST_TEST(arma::all(kinds.of_row == arma::uvec{0, 0, 1, 1, 2, 3, 4, 5}));
  BOOST_TEST(near(kinds.sizes, {2, 2, 1, 1, 1, 1}));
}

// The last column is the response. With `labels`, the first input is categorical.
arma::uword copies_among(const arma::mat& training, const arma::mat& held, bool labels = false) {
  const arma::mat rows = arma::join_cols(training, held);
  Data data = table_of(rows.head_cols(rows.n_cols - 1), rows.tail_cols(1));
  if (labels) data.inputs.columns[0].type = Type::categorical;
  RowSets sets = std::vector(training.n_rows, Set::training);
  sets.resize(rows.n_rows, Set::test);
  const arma::uword copies = copies_of_training_rows(data, sets, Set::test);
  sets.counts = true;
  BOOST_TEST(copies_of_training_rows(data, sets, Set::test) == 0U);
  return copies;
}

BOOST_AUTO_TEST_CASE(copies_count_from_five_different_rows_and_from_one_in_fifty) {
  std::mt19937_64 generator(1);
  const arma::mat training = normal(generator, 20, 3);
  const auto found = [&](arma::uword copied, arma::uword others) {
    return copies_among(training, arma::join_cols(arma::repmat(training.tail_rows(copied), 2, 1),
                                                  normal(generator, others, 3)));
  };
  BOOST_TEST((found(4, 0) == 0 && found(5, 0) == 10 && found(0, 0) == 0));
  BOOST_TEST((found(5, 294) == 10 && found(5, 295) == 0 && found(6, 294) == 12));
  BOOST_TEST(copies_among(arma::mat(0, 3), training) == 0U);
}

BOOST_AUTO_TEST_CASE(replicates_agree_in_two_measurements_whatever_their_stamp_or_number) {
  std::mt19937_64 generator(1);
  for (const auto& [inputs, samples] : {std::pair{1U, 11U}, {2U, 10U}, {2U, 11U}, {3U, 30U}}) {
    BOOST_TEST_INFO_SCOPE(inputs << " inputs, " << samples << " samples");
    arma::mat rows = arma::repmat(normal(generator, samples, inputs + 1), 2, 1);
    const auto found = [&, samples = samples] {
      return copies_among(rows.head_rows(rows.n_rows - samples), rows.tail_rows(samples));
    };
    const auto groups = [&](arma::uword columns) {
      return column_of_copies(table_of(rows.head_cols(columns), rows.tail_cols(1))).cells;
    };
    const arma::vec each_row = arma::regspace(0, 2.0 * samples - 1);
    const arma::vec each_sample = arma::repmat(each_row.head(samples), 2, 1);
    rows.insert_cols(0, each_row / 2);
    BOOST_TEST((near(groups(1), each_row) && near(groups(inputs + 1), each_sample)));
    if (inputs > 1) BOOST_TEST(found() == samples);
    rows.tail_cols(1) = normal(generator, rows.n_rows);
    BOOST_TEST(found() == (inputs > 1 ? samples : 0));

    const bool measured = inputs > 1 && samples > 10;
    rows.insert_cols(1, arma::floor(each_row / samples));
    BOOST_TEST(found() == (measured ? samples : 0));
    BOOST_TEST(near(groups(inputs + 2), measured ? each_sample : each_row));
    rows(1, 0) = 0;  // now it is no stamp
    BOOST_TEST(found() == 0U);
  }
}

BOOST_AUTO_TEST_CASE(replicates_leave_under_a_tenth_of_the_samples_single) {
  std::mt19937_64 generator(1);
  for (const arma::uword single : {2, 3}) {
    const arma::mat training = normal(generator, 30, 3);
    arma::mat held = training.tail_rows(30 - single);
    held.col(2) += 1;
    BOOST_TEST(copies_among(training, held) == (single == 2 ? 28U : 0U));
  }
}

BOOST_AUTO_TEST_CASE(rows_that_chance_would_make_equal_are_no_copies) {
  std::mt19937_64 generator(1);
  // Some rows agree with others in every second column, and perhaps in the rest too.
  const auto found = [&](arma::uword alike, const arma::uvec& columns) {
    arma::mat training = normal(generator, 30, 5);
    for (const arma::uword column : columns) {
      training.col(column).tail(alike) =
          training.col(column).subvec(9 + column % 2, arma::size(alike, 1));
    }
    return copies_among(training, training.head_rows(8));
  };
  BOOST_TEST((found(2, {0, 1, 2, 3, 4}) == 8 && found(3, {0, 1, 2, 3, 4}) == 0));
  BOOST_TEST((found(9, {0, 2, 3, 4}) == 8 && found(9, {1, 2, 3, 4}) == 8));

  // The inputs have these numbers of values, and 8 of the rows are copies.
  const auto with_values = [&](arma::uword first, arma::uword second, arma::uword rows,
                               bool labels) {
    arma::mat training = normal(generator, rows - 8, 3);
    for (arma::uword row = 0; row < training.n_rows; ++row) {
      training.row(row).head(2) =
          arma::conv_to<arma::rowvec>::from(arma::uvec{row % first, row % second});
    }
    return copies_among(training, training.head_rows(8), labels);
  };
  BOOST_TEST((with_values(20, 1, 50, false) == 0 && with_values(21, 1, 50, false) == 8));
  BOOST_TEST(with_values(21, 1, 50, true) == 0U);
  BOOST_TEST((with_values(5, 6, 30, false) == 0 && with_values(5, 6, 29, false) == 8));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
