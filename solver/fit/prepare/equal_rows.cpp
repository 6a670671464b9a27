#include "neuralspec/fit/prepare/equal_rows.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <set>
#include <unordered_map>

namespace neuralspec {
namespace {

// Copies are worth a word if at least 5 different rows have one, and at least 1 in 50.
constexpr arma::uword kHandful = 5;
constexpr arma::uword kRareCopy = 50;

// SplitMix64's scrambler. Among a million rows, two share a hash by chance once in 10^7 tables.
std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

// An input that rises from each row to the next, as a time stamp does, would hide every copy.
std::vector<const Column*> inputs_without_stamps(const Data& data) {
  const std::vector<const Column*> all = columns_in({&data.inputs});
  std::vector<const Column*> kept = all;
  std::erase_if(kept,
                [](const Column* column) { return arma::all(arma::diff(column->cells) > 0); });
  return kept.empty() ? all : kept;
}

// The inputs that could tell individuals apart, without those such as a replicate's number or its
// source. With fewer than two, it takes all the inputs to do that.
std::vector<const Column*> measurements_among(const std::vector<const Column*>& inputs) {
  constexpr std::size_t kMostKinds = 10;
  std::vector<const Column*> kept = inputs;
  std::erase_if(kept, [](const Column* column) {
    std::set<double> values;
    for (const double cell : column->cells) {
      if (!std::isnan(cell) && values.insert(cell).second && values.size() > kMostKinds)
        return false;
    }
    return true;
  });
  return kept.size() < 2 ? inputs : kept;
}

// Whether the inputs have no more combinations of values than there are rows.
bool has_few_combinations(const std::vector<const Column*>& inputs, const arma::uvec& rows) {
  constexpr arma::uword kMostCodes = 20;  // a column of more different numbers is a measurement
  double combinations = 1;
  for (const Column* column : inputs) {
    const arma::uword values = kinds_of_rows({column}, rows).sizes.n_elem;
    if (column->type == Type::continuous && values > kMostCodes) return false;
    combinations *= static_cast<double>(values);
  }
  return combinations <= static_cast<double>(rows.n_elem);
}

// How many different rows are left when only every second column is read, at best.
arma::uword kinds_by_half(const std::vector<const Column*>& columns, const arma::uvec& rows) {
  std::array<std::vector<const Column*>, 2> halves;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    halves.at(index % 2).push_back(columns[index]);
  }
  return std::max(kinds_of_rows(halves[0], rows).sizes.n_elem,
                  kinds_of_rows(halves[1], rows).sizes.n_elem);
}

// Of `rows`, how many of the last `held` agree with an earlier one in these columns, beyond chance.
arma::uword copies_in(const std::vector<const Column*>& columns, const arma::uvec& rows,
                      arma::uword held) {
  const RowKinds kinds = kinds_of_rows(columns, rows);
  // The training rows come first, so their kinds have the lowest numbers.
  const arma::uword last_trained = kinds.of_row.head(rows.n_elem - held).max();
  const arma::uvec held_kinds = kinds.of_row.tail(held);
  const arma::uvec different = arma::unique(held_kinds);
  const arma::uword copied = arma::accu(different <= last_trained);
  if (copied < std::max(kHandful, different.n_elem / kRareCopy)) return 0;

  // Where rows agree in every column by chance, many more agree in half of the columns.
  const arma::uword half_alike = kinds.sizes.n_elem - kinds_by_half(columns, rows);
  return 4 * half_alike > copied ? 0 : arma::accu(held_kinds <= last_trained);
}

}  // namespace

std::vector<const Column*> columns_in(std::initializer_list<const Table*> tables) {
  std::vector<const Column*> columns;
  for (const Table* table : tables) {
    for (const Column& column : table->columns) columns.push_back(&column);
  }
  return columns;
}

RowKinds kinds_of_rows(const std::vector<const Column*>& columns, const arma::uvec& rows) {
  std::vector<std::uint64_t> hashes(rows.n_elem, 1);
  for (const Column* column : columns) {
    for (arma::uword index = 0; index < rows.n_elem; ++index) {
      const double cell = column->cells[rows[index]];
      const double value = std::isnan(cell) ? kMissing : cell + 0.0;  // -0 becomes 0
      hashes[index] = scrambled(hashes[index] ^ std::bit_cast<std::uint64_t>(value));
    }
  }
  std::unordered_map<std::uint64_t, arma::uword> numbers(rows.n_elem);
  RowKinds kinds{arma::uvec(rows.n_elem), {}};
  for (arma::uword index = 0; index < rows.n_elem; ++index) {
    kinds.of_row[index] = numbers.try_emplace(hashes[index], numbers.size()).first->second;
  }
  kinds.sizes.zeros(numbers.size());
  for (const arma::uword kind : kinds.of_row) ++kinds.sizes[kind];
  return kinds;
}

Column column_of_copies(const Data& data) {
  const RowKinds kinds = kinds_of_rows(measurements_among(inputs_without_stamps(data)),
                                       row_range(0, data.inputs.rows));
  return {.name = kCopies, .cells = arma::conv_to<arma::vec>::from(kinds.of_row)};
}

arma::uword copies_of_training_rows(const Data& data, const RowSets& sets, Set set) {
  const arma::uvec held = rows_in(sets, set);
  if (sets.counts || held.empty()) return 0;
  const arma::uvec rows = arma::join_cols(rows_in(sets, Set::training), held);
  if (rows.n_elem == held.n_elem) return 0;
  const std::vector<const Column*> inputs = inputs_without_stamps(data);
  const std::vector<const Column*> measurements = measurements_among(inputs);
  const arma::vec sizes = kinds_of_rows(measurements, rows).sizes;
  if (sizes.max() == 1 || has_few_combinations(inputs, rows)) return 0;
  // Replicates need agree in nothing else. Unlike ties by chance, they leave few rows single.
  const bool replicated = measurements.size() > 1 && 10 * arma::accu(sizes == 1) < sizes.n_elem &&
                          !has_few_combinations(measurements, rows);
  if (const arma::uword copies = replicated ? copies_in(measurements, rows, held.n_elem) : 0) {
    return copies;
  }
  std::vector<const Column*> columns = inputs;
  for (const Column& response : data.responses.columns) columns.push_back(&response);
  return copies_in(columns, rows, held.n_elem);
}

}  // namespace neuralspec
