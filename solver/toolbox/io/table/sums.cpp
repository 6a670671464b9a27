#include "neuralspec/io/table/sums.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace neuralspec {
namespace {

// Small counts add up by chance. A sum is evidence from this many units of its last digit.
constexpr double kFewestUnits = 20;
// So many rows, such as of averages, may stand between a sum and its terms.
constexpr arma::uword kMostRowsBetween = 3;

// Of one row's numbers, zeros apart.
struct Evidence {
  int numbers = 0;
  int totals = 0;      // they are over twice any other cell of their column, and add it up
  bool exact = false;  // one of those, without rounding
  int stale = 0;       // they dwarf every other cell, and add their column up to a tenth
  int subtotals = 0;   // they add up the cells above
  int points = 0;      // for those of them that chance would hardly give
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

// The terms may have been rounded after they were added, and the sum to six digits.
bool adds_up(double cell, double sum, double rounding) {
  return std::abs(cell - sum) <= std::min(rounding, 0.01 * std::abs(cell)) + 1e-5 * std::abs(cell);
}

void weigh_column(arma::vec cells, std::vector<Evidence>& rows) {
  const double unit = last_digit_of(cells);
  const double rounding = unit * std::sqrt(cells.n_elem);
  double above = 0;
  double largest = 0;
  for (arma::uword row = 0; row < cells.n_elem; ++row) {
    const double size = std::abs(cells[row]);
    rows[row].numbers += size > 0 ? 1 : 0;
    if (size > 0 && adds_up(cells[row], above, rounding)) {
      ++rows[row].subtotals;
      // With terms of either sign, the running sum meets some cell of the usual size by chance.
      const bool striking = size > 2 * largest || row + 2 >= cells.n_elem;
      const bool designed = size == largest || size == 2 * largest;  // a level, or a doubling
      if (row > 2 && size >= kFewestUnits * unit && !designed && (striking || size > largest)) {
        rows[row].points += striking ? 2 : 1;
      }
    }
    above += cells[row];
    largest = std::max(largest, size);
  }

  const arma::uword top = arma::abs(cells).index_max();
  const arma::uword below = cells.n_elem - top - 1;
  const double total = std::exchange(cells[top], 0);
  if (largest < kFewestUnits * unit || largest <= 2 * arma::abs(cells).max()) return;
  // Where there are subtotals, the other cells hold everything twice.
  std::vector<double> sums{arma::accu(cells), arma::accu(cells) / 2};
  for (arma::uword gap = 0; gap <= kMostRowsBetween; ++gap) {
    sums.push_back(arma::accu(cells.head(top - std::min(top, gap))));
    sums.push_back(arma::accu(cells.tail(below - std::min(below, gap))));
  }
  const double sum = std::ranges::min(sums, {}, [&](double one) { return std::abs(one - total); });
  rows[top].totals += adds_up(total, sum, rounding) ? 1 : 0;
  const bool dwarfs = largest > 5 * arma::abs(cells).max();
  rows[top].stale += dwarfs && std::abs(total - sum) <= 0.1 * largest ? 1 : 0;
  rows[top].exact = rows[top].exact || adds_up(total, sum, 0);
}

// Totals may stand beside rates or averages. In a column with a long tail one total may be chance,
// and needs two more signs. Totals go stale when rows are deleted.
bool holds_sums(const Evidence& row, bool at_an_end) {
  const std::array signs{row.exact, at_an_end, row.totals == row.numbers};
  const bool sure = row.totals > 1 || (row.totals == 1 && std::ranges::count(signs, true) >= 2);
  return (sure && 4 * row.totals >= row.numbers) ||
         (row.subtotals == row.numbers && row.points >= 3) ||
         (at_an_end && row.stale > 1 && row.stale == row.numbers);
}

}  // namespace

std::optional<arma::uword> find_row_of_sums(const Table& table, double missing) {
  std::vector<Evidence> rows(table.rows);
  for (const Column& column : table.columns) {
    if (column.type == Type::categorical) continue;
    weigh_column(arma::vec(column.cells).replace(kMissing, missing), rows);
  }
  for (arma::uword row = 0; row < table.rows; ++row) {
    if (holds_sums(rows[row], row == 0 || row + kMostRowsBetween >= table.rows)) return row;
  }
  return {};
}

}  // namespace neuralspec
