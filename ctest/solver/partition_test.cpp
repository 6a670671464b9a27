// Which rows take part, and how they are drawn: FIT-ROWS, FIT-HOLDBACK and FIT-KFOLD.
#include <bit>

#include "neuralspec/fit/random.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(partition_test)

using namespace synthetic;

// Each row's stratum in a mixed table whose last response is c. Its labels are w, u and v.
arma::uvec strata_in(const Data& data) {
  arma::vec cells = data.responses.columns.back().cells;
  cells.transform([](double cell) { return std::isnan(cell) ? 3 : std::fmod(cell + 2, 3); });
  return arma::conv_to<arma::uvec>::from(cells);
}

BOOST_AUTO_TEST_CASE(a_row_that_is_left_out_counts_under_its_first_reason) {
  for (unsigned seed = 0; seed < 8; ++seed) {
    std::mt19937_64 generator(seed);
    Data data = mixed_table(seed, 200, "yc");
    const auto some = [&]() -> arma::uvec { return arma::find(normal(generator, 200) > 0.8); };
    for (Table* table : {&data.inputs, &data.responses}) {
      for (Column& column : table->columns) column.cells(some()).fill(kMissing);
    }
    data.frequencies(some()).zeros();
    GivenSets sets = sets_in_turn(200, {Set::training, Set::none, Set::test, Set::training});
    GivenFolds folds = folds_in_turn(200, 4);
    std::ranges::replace(folds.folds, 1, kNoFold);
    const bool informative = seed >= 4;
    const Validation validation =
        std::array<Validation, 4>{sets, folds, Holdback{0.5, sets.sets}, KFold{3, sets.sets}}.at(
            seed % 4);
    const Partition partition = partition_rows(data, validation, informative, seed);

    std::array<arma::uword, 5> reasons{};
    std::vector<arma::uword> by_input(3);
    for (arma::uword row = 0; row < 200; ++row) {
      const auto missing = [&](const Column& column) { return std::isnan(column.cells[row]); };
      const std::array applies{sets.sets[row] == Set::none, data.frequencies[row] == 0,
                               std::ranges::all_of(data.responses.columns, missing),
                               !informative && std::ranges::any_of(data.inputs.columns, missing),
                               true};
      const auto reason = std::ranges::find(applies, true) - applies.begin();
      ++reasons.at(reason);
      for (std::size_t input = 0; input < 3; ++input) {
        if (reason == 3 && missing(data.inputs.columns[input])) ++by_input[input];
      }
      const Set set = partition.sets[row];
      BOOST_TEST((set == Set::none) == (reason < 4));
      BOOST_TEST((set == Set::test) ==
                 (reason == 4 && seed % 4 != 1 && sets.sets[row] == Set::test));
      if (seed % 2 == 1) BOOST_TEST((partition.folds.at(row) != kNoFold) == (set == Set::training));
    }
    const LeftOut& left = partition.left_out;
    BOOST_TEST((reasons == std::array{left.no_set, left.zero_frequency, left.no_response,
                                      left.missing_input, reasons[4]}));
    BOOST_TEST((left.missing_by_input == by_input));
  }
}

BOOST_AUTO_TEST_CASE(each_stratum_gets_its_share_of_the_rows_or_the_people) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    Data data = mixed_table(seed, 30 + seed, "yc");
    data.frequencies = arma::floor(arma::linspace(1, 3.9, data.inputs.rows));
    data.counts = seed % 2 == 0;
    const arma::vec individuals = *data.counts ? data.frequencies : arma::sign(data.frequencies);
    const arma::uvec strata = strata_in(data);
    const auto held_in = [&](const Partition& partition, std::size_t fold, arma::uword stratum) {
      const RowSets sets = partition.sets_for(fold);
      const arma::vec held = frequencies_in(sets, Set::validation, data.frequencies);
      for (arma::uword row = 0; row < held.n_elem; ++row) {
        BOOST_TEST((sets[row] == Set::validation) == (held[row] == data.frequencies[row]));
      }
      return std::round(arma::accu(
          (held % individuals / data.frequencies).eval()(arma::find(strata == stratum))));
    };
    const double share = std::array{0.001, 0.3, 0.52, 0.7, 0.999}.at(seed % 5);
    const Partition holdback = partition_rows(data, Holdback{share}, false, seed);
    const std::size_t count = 2 + seed % 7;
    const Partition folds = partition_rows(data, KFold{static_cast<long>(count)}, false, seed);
    double seen = 0;
    double drawn = 0;
    for (const arma::uword stratum : {0, 1, 2, 3}) {
      const double size = arma::accu(individuals(arma::find(strata == stratum)));
      arma::vec dealt = arma::zeros(count);
      for (int one = 0; one < size; ++one) ++dealt[static_cast<std::size_t>(seen++) % count];
      for (std::size_t fold = 0; fold < count; ++fold) {
        BOOST_TEST(held_in(folds, fold, stratum) == dealt[fold]);
      }
      // At least one is held back in all, and each stratum keeps one to train.
      const double due = std::min(std::max(1.0, std::round(share * seen)) - drawn, size - 1);
      BOOST_TEST(held_in(holdback, 0, stratum) == due);
      drawn += due;
    }
  }
}

BOOST_AUTO_TEST_CASE(every_row_is_as_likely_to_be_held_back) {
  Data data = regression(1, 8);
  data.frequencies = arma::regspace(1, 8);
  for (const bool counts : {false, true}) {
    data.counts = counts;
    for (const Validation& validation : {Validation(Holdback{0.25}), Validation(KFold{4})}) {
      arma::vec held = arma::zeros(8);
      for (unsigned seed = 0; seed < 400; ++seed) {
        const RowSets sets = partition_rows(data, validation, false, seed).sets_for(0);
        held += frequencies_in(sets, Set::validation, data.frequencies) / data.frequencies / 400;
      }
      BOOST_TEST(near(held, 0.25 * arma::ones(8), 0.06));
    }
  }
}

// "Rows that belong together": the hand that each row's group goes to, given the due shares.
std::vector<long> hands_by_the_rule(const Data& data, const arma::vec& due, bool holdback,
                                    unsigned seed) {
  const arma::vec& ids = data.together.value().cells;
  std::vector<arma::uvec> groups;
  for (const double id : arma::vec(arma::unique(ids))) groups.emplace_back(arma::find(ids == id));
  std::shuffle(groups.begin(), groups.end(), generator_for(seed, Stream::partition));
  std::ranges::stable_sort(groups, std::greater(),
                           [](const arma::uvec& rows) { return std::bit_width(rows.n_elem); });
  arma::mat row_shares(ids.n_elem, 4);
  const arma::uvec strata = strata_in(data);
  for (arma::uword row = 0; row < ids.n_elem; ++row) row_shares(row, strata[row]) = 1;
  row_shares = arma::normalise(row_shares, 1);

  arma::mat held(due.n_elem, 4);
  arma::ivec hands(ids.n_elem);
  arma::uvec last_free;
  for (const arma::uvec& rows : groups) {
    const arma::rowvec shares = arma::sum(row_shares.rows(rows), 0);
    const arma::vec cost = (held.each_row() + shares / 2) * shares.t() / due;
    arma::vec overall = arma::sum(held, 1) / due;
    overall(arma::find(cost > cost.min() + 1e-12)).fill(kInfinity);
    const bool made_to_train = holdback && arma::any(shares > 0 && held.row(0) == 0);
    const arma::uword hand = made_to_train ? 0 : overall.index_min();
    if (!made_to_train) last_free = rows;
    held.row(hand) += shares;
    hands(rows).fill(static_cast<long>(hand));
  }
  if (!arma::any(hands)) hands(last_free).ones();
  return arma::conv_to<std::vector<long>>::from(hands);
}

BOOST_AUTO_TEST_CASE(groups_are_dealt_as_the_spec_says) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    std::mt19937_64 generator(seed);
    Data data = mixed_table(seed, 64, "yc");
    data.together = numbers("id", arma::sort(arma::floor(uniform(generator, 64, 1, 0, 9 + seed))));
    const double share = std::array{0.001, 0.3, 0.6}.at(seed % 3);
    std::vector<long> hands;
    for (const Set set : partition_rows(data, Holdback{share}, false, seed).sets) {
      hands.push_back(set == Set::validation ? 1 : 0);
    }
    BOOST_TEST((hands == hands_by_the_rule(data, {1 - share, share}, true, seed)));
    BOOST_TEST((partition_rows(data, KFold{4}, false, seed).folds ==
                hands_by_the_rule(data, arma::ones(4) / 4, false, seed)));
  }
}

BOOST_AUTO_TEST_CASE(only_the_rows_that_may_be_counted_decide_whether_they_are_people) {
  // A full tally of two inputs' values and two responses. The rows after it would spoil it.
  Data data = table_of(arma::vec{0, 0, 1, 1, 0, 0, 0, 0, 0}, arma::vec{0, 1, 0, 1, 0, 0, 0, 0, 0});
  data.frequencies = {20, 30, 40, 50, 60, 60, 60, 60, 60};
  const auto counts = [&](const Validation& validation) {
    return partition_rows(data, validation, false, 1).sets.counts;
  };
  GivenSets sets{std::vector(4, Set::training)};
  sets.sets.resize(8, Set::validation);
  sets.sets.push_back(Set::test);
  BOOST_TEST((!counts(Holdback{}) && counts(sets)));
  BOOST_TEST(counts(GivenFolds{{0, 0, 0, 0, 1, 1, 1, 1, 1}}));
  data.frequencies[8] = 0.5;
  BOOST_TEST(counts(sets));
  data.frequencies[7] = 0.5;
  BOOST_TEST(!counts(sets));
  data.frequencies.tail(2).fill(60);
  data.responses.columns[0].cells.tail(5).fill(kMissing);
  BOOST_TEST(counts(Holdback{}));
  data.counts = false;
  BOOST_TEST(!counts(Holdback{}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
