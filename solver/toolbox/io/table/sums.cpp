// Each column of numbers gives evidence about the rows, and a row holds sums if it fits one of
// three patterns: is_total(), is_subtotal() or is_stale_total().
#include "neuralspec/io/table/sums.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

namespace neuralspec {
namespace {

// Small counts add up by chance. A sum is evidence from this many units of its last digit.
constexpr double kFewestUnits = 20;
// So many rows, such as of averages, may stand between a sum and its terms.
constexpr arma::uword kMostRowsBetween = 3;

// Counts of one row's cells.
struct SumEvidence {
  int numbers = 0;       // other than zero
  int totals = 0;        // over twice any other cell of their column, which they add up
  bool exact = false;    // one of those needs no allowance for rounded terms
  int stale_totals = 0;  // over five times any other cell, and within a tenth of adding them up
  int subtotals = 0;     // that add up all the cells above them
  int surprise = 0;      // of those subtotals, as from surprise_of()
};

struct SumMargins {
  double smallest_sum = 0;  // that is evidence
  double rounding = 0;      // by which rounded terms may miss their sum
};

// The place value of the last digit that any of the cells has.
double last_digit_of(const arma::vec& cells) {
  double scale = 1;
  for (const double cell : cells) {
    while (scale < 1e12 &&
           std::abs(cell * scale - std::round(cell * scale)) > 1e-12 * std::abs(cell * scale)) {
      scale *= 10;
    }
  }
  return 1 / scale;
}

SumMargins margins_of(const arma::vec& cells) {
  const double unit = last_digit_of(cells);
  return {kFewestUnits * unit, unit * std::sqrt(cells.n_elem)};
}

// The terms may have been rounded after they were added, and the sum to six digits.
bool adds_up(double cell, double sum, double rounding) {
  return std::abs(cell - sum) <= std::min(rounding, 0.01 * std::abs(cell)) + 1e-5 * std::abs(cell);
}

// How unlikely it is, from 0 to 2, that a cell of this size equals the running sum by chance. With
// terms of either sign, the running sum often meets some cell of the usual size.
int surprise_of(double size, double largest_above, bool in_last_two_rows) {
  const bool level_or_doubling = size == largest_above || size == 2 * largest_above;
  if (level_or_doubling) return 0;
  if (size > 2 * largest_above || in_last_two_rows) return 2;
  return size > largest_above ? 1 : 0;
}

void weigh_subtotals(const arma::vec& cells, SumMargins margins, std::vector<SumEvidence>& rows) {
  double sum_above = 0;
  double largest_above = 0;
  for (arma::uword row = 0; row < cells.n_elem; ++row) {
    const double size = std::abs(cells[row]);
    if (size == 0) continue;
    ++rows[row].numbers;
    if (adds_up(cells[row], sum_above, margins.rounding)) {
      ++rows[row].subtotals;
      if (row > 2 && size >= margins.smallest_sum) {
        rows[row].surprise += surprise_of(size, largest_above, row + 2 >= cells.n_elem);
      }
    }
    sum_above += cells[row];
    largest_above = std::max(largest_above, size);
  }
}

// What a total in this row might add up. The row's own cell is 0 in `others`.
std::vector<double> sums_around(const arma::vec& others, arma::uword row) {
  const arma::uword below = others.n_elem - row - 1;
  // Where there are subtotals, the other cells hold everything twice.
  std::vector<double> sums{arma::accu(others), arma::accu(others) / 2};
  for (arma::uword gap = 0; gap <= kMostRowsBetween; ++gap) {
    sums.push_back(arma::accu(others.head(row - std::min(row, gap))));
    sums.push_back(arma::accu(others.tail(below - std::min(below, gap))));
  }
  return sums;
}

// Only a column's largest cell can be its total.
void weigh_total(arma::vec cells, SumMargins margins, std::vector<SumEvidence>& rows) {
  const arma::uword row = arma::abs(cells).index_max();
  const double total = std::exchange(cells[row], 0);
  const double size = std::abs(total);
  const double next_largest = arma::abs(cells).max();
  if (size < margins.smallest_sum || size <= 2 * next_largest) return;
  const auto miss = [&](double sum) { return std::abs(sum - total); };
  const double nearest = std::ranges::min(sums_around(cells, row), {}, miss);
  if (adds_up(total, nearest, margins.rounding)) ++rows[row].totals;
  if (adds_up(total, nearest, 0)) rows[row].exact = true;
  if (size > 5 * next_largest && miss(nearest) <= 0.1 * size) ++rows[row].stale_totals;
}

// Totals may stand beside rates or averages, so a quarter of the row is enough. In a column with a
// long tail one total may be chance, and needs two more signs.
bool is_total(const SumEvidence& row, bool at_an_end) {
  const std::array signs{row.exact, at_an_end, row.totals == row.numbers};
  const bool sure = row.totals > 1 || (row.totals == 1 && std::ranges::count(signs, true) >= 2);
  return sure && 4 * row.totals >= row.numbers;
}

// No single column is surprising enough.
bool is_subtotal(const SumEvidence& row) {
  return row.subtotals == row.numbers && row.surprise >= 3;
}

// Totals go stale when rows are deleted.
bool is_stale_total(const SumEvidence& row, bool at_an_end) {
  return at_an_end && row.stale_totals > 1 && row.stale_totals == row.numbers;
}

std::optional<arma::uword> first_row_of_sums(const Table& table, double for_missing) {
  std::vector<SumEvidence> rows(table.rows);
  for (const Column& column : table.columns) {
    if (column.type == Type::categorical) continue;
    arma::vec cells = column.cells;
    cells.replace(kMissing, for_missing);
    const SumMargins margins = margins_of(cells);
    weigh_subtotals(cells, margins, rows);
    weigh_total(std::move(cells), margins, rows);
  }
  for (arma::uword row = 0; row < table.rows; ++row) {
    const bool at_an_end = row == 0 || row + kMostRowsBetween >= table.rows;
    const SumEvidence& evidence = rows[row];
    if (is_total(evidence, at_an_end) || is_subtotal(evidence) ||
        is_stale_total(evidence, at_an_end)) {
      return row;
    }
  }
  return {};
}

}  // namespace

std::optional<arma::uword> find_row_of_sums(const Table& table,
                                            const std::vector<double>& missing_codes) {
  const auto lacks_a_number = [](const Column& column) {
    return column.type == Type::continuous && column.cells.has_nan();
  };
  std::set<double> stand_ins{0};
  if (std::ranges::any_of(table.columns, lacks_a_number)) {
    stand_ins.insert(missing_codes.begin(), missing_codes.end());
  }
  for (const double for_missing : stand_ins) {
    if (const auto row = first_row_of_sums(table, for_missing)) return row;
  }
  return {};
}

}  // namespace neuralspec
