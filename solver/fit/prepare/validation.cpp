#include "neuralspec/fit/prepare/validation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "neuralspec/fit/random.hpp"
#include "neuralspec/formulas/design.hpp"

namespace neuralspec {
namespace {

// FIT-ROWS: whether the row can take part; if not, it is counted under its reason.
bool takes_part(const Data& data, arma::uword row, bool informative_missing, LeftOut& left_out) {
  const auto missing = [&](const Column& column) { return std::isnan(column.cells[row]); };
  if (data.frequencies[row] == 0) {
    ++left_out.zero_frequency;
  } else if (std::ranges::all_of(data.responses.columns, missing)) {
    ++left_out.no_response;
  } else if (!informative_missing && std::ranges::any_of(data.inputs.columns, missing)) {
    ++left_out.missing_input;
    for (std::size_t input = 0; input < data.inputs.columns.size(); ++input) {
      if (missing(data.inputs.columns[input])) ++left_out.missing_by_input[input];
    }
  } else {
    return true;
  }
  return false;
}

// The rows in random order, level by level of the first categorical response.
std::vector<std::vector<arma::uword>> shuffled_strata(const Data& data, arma::uvec rows,
                                                      std::uint64_t seed) {
  std::mt19937_64 generator = generator_for(seed, Stream::partition);
  std::shuffle(rows.begin(), rows.end(), generator);
  const auto& columns = data.responses.columns;
  const auto column = std::ranges::find(columns, Type::categorical, &Column::type);
  if (column == columns.end()) return {{rows.begin(), rows.end()}};
  const std::vector<std::string> levels = sorted_levels(column->labels);
  const arma::vec level_of = level_of_label(*column, levels);
  std::vector<std::vector<arma::uword>> strata(levels.size() + 1);
  for (const arma::uword row : rows) {
    const double cell = column->cells[row];
    const double level = std::isnan(cell) ? static_cast<double>(levels.size())
                                          : level_of[static_cast<arma::uword>(cell)];
    strata[static_cast<std::size_t>(level)].push_back(row);
  }
  return strata;
}

// Rounding the running total, not each stratum's share, keeps the whole count right.
// A stratum always keeps a training row, so that every level can be learnt.
void draw_holdback(const std::vector<std::vector<arma::uword>>& strata, double proportion,
                   std::vector<Set>& sets) {
  if (!(proportion > 0 && proportion < 1)) {
    throw Error(Fault::invalid_argument,
                fmt::format("the holdback is {}; it must be between 0 and 1", proportion));
  }
  double seen = 0;
  long drawn = 0;
  for (const std::vector<arma::uword>& stratum : strata) {
    if (stratum.empty()) continue;
    seen += static_cast<double>(stratum.size());
    const long due = std::max(std::lround(proportion * seen), 1L) - drawn;
    const long count = std::min(due, static_cast<long>(stratum.size()) - 1);
    for (long index = 0; index < count; ++index) sets[stratum[index]] = Set::validation;
    drawn += count;
  }
}

void deal_folds(const std::vector<std::vector<arma::uword>>& strata, long count,
                Partition& partition) {
  if (count < 2) {
    throw Error(Fault::invalid_argument,
                fmt::format("K-fold needs two folds or more, not {}", count));
  }
  partition.fold_count = count;
  partition.folds.assign(partition.sets.size(), kNoFold);
  long dealt = 0;
  for (const std::vector<arma::uword>& stratum : strata) {
    for (const arma::uword row : stratum) partition.folds[row] = dealt++ % count;
  }
  if (dealt < count) {
    throw Error(Fault::no_data, fmt::format("there are {} folds but only {} rows", count, dealt));
  }
}

Partition given_partition(const Validation& validation, arma::uword rows) {
  Partition partition{std::vector<Set>(rows, Set::training), {}, 1, {}};
  if (const auto* given = std::get_if<GivenSets>(&validation)) partition.sets = given->sets;
  if (const auto* given = std::get_if<GivenFolds>(&validation)) {
    partition.folds = given->folds;
    partition.sets.clear();
    for (const long fold : given->folds) {
      require(fold >= kNoFold, Fault::invalid_argument, "folds are numbered from 0");
      partition.sets.push_back(fold == kNoFold ? Set::none : Set::training);
      partition.fold_count = std::max<std::size_t>(partition.fold_count, fold + 1);
    }
    require(partition.fold_count >= 2, Fault::invalid_argument, "K-fold needs two folds or more");
    require(partition.fold_count <= rows, Fault::no_data, "there are more folds than rows");
  }
  require(partition.sets.size() == rows, Fault::shape_mismatch, "each row needs its set or fold");
  return partition;
}

}  // namespace

std::vector<Set> Partition::sets_for(std::size_t fold) const {
  std::vector<Set> result = sets;
  for (std::size_t row = 0; row < folds.size(); ++row) {
    if (folds[row] == static_cast<long>(fold)) result[row] = Set::validation;
  }
  return result;
}

Partition partition_rows(const Data& data, const Validation& validation, bool informative_missing,
                         std::uint64_t seed) {
  Partition partition = given_partition(validation, data.inputs.rows);
  partition.left_out.missing_by_input.resize(data.inputs.columns.size());
  for (arma::uword row = 0; row < data.inputs.rows; ++row) {
    if (partition.sets[row] == Set::none) {
      ++partition.left_out.no_set;
    } else if (!takes_part(data, row, informative_missing, partition.left_out)) {
      partition.sets[row] = Set::none;
      if (!partition.folds.empty()) partition.folds[row] = kNoFold;
    }
  }
  const auto strata = [&] {
    return shuffled_strata(data, rows_in(partition.sets, Set::training), seed);
  };
  if (const auto* holdback = std::get_if<Holdback>(&validation)) {
    draw_holdback(strata(), holdback->proportion, partition.sets);
  } else if (const auto* kfold = std::get_if<KFold>(&validation)) {
    deal_folds(strata(), kfold->count, partition);
  }
  return partition;
}

}  // namespace neuralspec
