#include "neuralspec/harness/scorer/variations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "neuralspec/harness/scorer/expected.hpp"
#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/report/analysis/picking.hpp"

namespace neuralspec::scoring {
namespace {

using ProbeList = std::vector<Probe>;

constexpr std::size_t kLongRows = 12'007;  // a prime, so that no size of chunk divides it
constexpr std::size_t kLongElements = 4'000'000;
constexpr std::size_t kRowsBetweenGaps = 211;
constexpr int kTwinDigits = 12;  // some fast parsers lose the last of 17
constexpr arma::uword kVariedInputs = 100;

std::size_t long_rows(const Subject& subject) {
  return std::min<std::size_t>(kLongRows, kLongElements / subject.reach.n_elem);
}

bool is_continuous(const Subject& subject, std::size_t input) {
  return subject.model.inputs[input].type == Type::continuous;
}

bool is_scorable(const Subject& subject, const Probe& probe) {
  return std::equal(subject.model.inputs.begin(), subject.model.inputs.end(), probe.cells.begin(),
                    has_code);
}

arma::uvec varied_inputs(const Subject& subject) {
  return thinned(row_range(0, subject.spans.size()), kVariedInputs);
}

// The base with one other cell.
void add_changed(const Subject& subject, std::size_t input, double cell, std::string_view what,
                 ProbeList& rows) {
  rows.push_back(
      {rows[0].cells, fmt::format("{} {}", shown(subject.model.inputs[input].name), what)});
  rows.back().cells[input] = cell;
}

// Gives each cell of a table another value.
void change_cells(ProbeList& rows, const std::function<double(std::size_t, double)>& changed) {
  for (Probe& probe : rows) {
    for (std::size_t input = 0; input < probe.cells.size(); ++input) {
      const double cell = changed(input, probe.cells[input]);
      if (std::isnan(cell) ? !std::isnan(probe.cells[input]) : cell != probe.cells[input]) {
        probe.purpose = "a changed row";
      }
      probe.cells[input] = cell;
    }
  }
}

// Rows with an empty number come first, to mislead a reader that guesses a column's type from them.
// The base comes last, so that a fault in the last line shows.
void shuffled(const Subject& subject, RowSearch& search, ProbeList& rows) {
  const Probe base = rows[0];
  search.draws().shuffle(rows);
  std::stable_partition(rows.begin(), rows.end(), [&](const Probe& probe) {
    for (std::size_t input = 0; input < probe.cells.size(); ++input) {
      if (is_continuous(subject, input) && cell_text(subject, probe, input).empty()) return true;
    }
    return false;
  });
  rows.push_back(base);
}

void doubled(const Subject&, RowSearch&, ProbeList& rows) {
  for (std::size_t row = 1; row + 1 < rows.size(); row += 4) rows[row] = rows[row - 1];
}

void complete(const Subject& subject, RowSearch& search, ProbeList& rows) {
  for (Probe& probe : rows) {
    if (is_scorable(subject, probe) && !arma::vec(probe.cells).has_nan()) continue;
    probe = {search.drawn(0), "an ordinary row"};
  }
}

void whole(const Subject& subject, RowSearch&, ProbeList& rows) {
  change_cells(rows, [&](std::size_t input, double cell) {
    const double low = std::ceil(subject.spans[input].low);
    const double high = std::floor(subject.spans[input].high);
    if (!is_continuous(subject, input) || std::isnan(cell) || low > high) return cell;
    return snapped(subject, input, std::clamp(std::round(cell), low, high) + 0.0);  // never -0
  });
}

void without_first_levels(const Subject& subject, RowSearch&, ProbeList& rows) {
  change_cells(rows, [&](std::size_t input, double cell) {
    return cell == 0 && subject.model.inputs[input].levels.size() > 1 ? 1 : cell;
  });
}

void without_last_levels(const Subject& subject, RowSearch&, ProbeList& rows) {
  change_cells(rows, [&](std::size_t input, double cell) {
    const auto count = static_cast<double>(subject.model.inputs[input].levels.size());
    return count > 1 && cell == count - 1 ? 0 : cell;
  });
}

// A few ordinary rows that lack the inputs of one type: those that may be missing, or else all.
template <Type kType>
void emptied(const Subject& subject, RowSearch& search, ProbeList& rows) {
  const std::vector<Input>& inputs = subject.model.inputs;
  const bool some = std::ranges::any_of(
      inputs, [](const Input& input) { return input.type == kType && codes_missing(input); });
  rows.resize(3);
  for (Probe& probe : rows) probe = {search.drawn(0), "an ordinary row"};
  change_cells(rows, [&](std::size_t input, double cell) {
    return inputs[input].type == kType && codes_missing(inputs[input]) == some ? kMissing : cell;
  });
}

// Only in an input that has both numerals and words among its levels.
void numeral_labels(const Subject& subject, RowSearch&, ProbeList& rows) {
  std::vector<arma::uvec> numerals;
  for (const Input& input : subject.model.inputs) {
    arma::uvec flags(input.levels.size());
    std::ranges::transform(input.levels, flags.begin(),
                           [](const std::string& it) { return cell_number(it).has_value(); });
    numerals.emplace_back(arma::all(flags) ? arma::uvec() : arma::uvec(arma::find(flags)));
  }
  change_cells(rows, [&](std::size_t input, double cell) {
    return numerals[input].empty() ? cell : static_cast<double>(numerals[input].back());
  });
}

// So many rows fill the last chunk of many a reader.
template <std::size_t kRows>
void exactly(const Subject&, RowSearch&, ProbeList& rows) {
  rows.reserve(kRows);
  for (std::size_t row = 0; rows.size() < kRows; ++row) rows.push_back(rows[row]);
  rows.resize(kRows);
}

void alone(const Subject&, RowSearch&, ProbeList& rows) { rows.resize(1); }

void no_rows(const Subject&, RowSearch&, ProbeList& rows) { rows.clear(); }

void blank_row(const Subject& subject, RowSearch&, ProbeList& rows) {
  rows.insert(rows.begin() + 1, {Cells(subject.spans.size(), kMissing), "every cell empty"});
}

void near_labels(const Subject& subject, RowSearch&, ProbeList& rows) {
  for (const arma::uword input : varied_inputs(subject)) {
    for (const std::size_t label : subject.near_labels[input]) {
      add_changed(subject, input, static_cast<double>(label),
                  "at the unseen level " + shown(subject.labels[input][label]), rows);
    }
  }
}

void near_twins(const Subject& subject, RowSearch&, ProbeList& rows) {
  for (const arma::uword input : varied_inputs(subject)) {
    if (!is_continuous(subject, input)) continue;
    const Span& span = subject.spans[input];
    const double base = rows[0].cells[input];
    const double inward = (2 * base < span.low + span.high ? 1 : -1) * (span.high - span.low);
    for (const double share : {1e-2 / 3, 1e-5 / 3, 1e-8 / 3}) {
      add_changed(subject, input,
                  rounded(base + share * inward, std::max(kTwinDigits, span.digits)),
                  "a hair from the first row's", rows);
    }
  }
}

void odd_values(const Subject& subject, RowSearch& search, ProbeList& rows) {
  for (const arma::uword input : varied_inputs(subject)) {
    if (!is_continuous(subject, input)) continue;
    const Span& span = subject.spans[input];
    const auto add = [&](double value, std::string_view what) {
      if (value < span.least || value > span.most) return;
      add_changed(subject, input, snapped(subject, input, value), what, rows);
      if (!search.is_tame(search.sums_of(rows.back().cells))) rows.pop_back();
    };
    for (const double widths : {0.9, 3.0, 10.0, 30.0, 100.0, 1000.0}) {
      add(span.low - widths * (span.high - span.low), "far below its range");
      add(span.high + widths * (span.high - span.low), "far above its range");
    }
    add(-rows[0].cells[input], "with the other sign");
    add(1e-7 * (span.high - span.low), "near 0");
    for (const double whole_number : {-1.0, 1.0}) add(whole_number, "at a small whole number");
    for (const std::string& code : subject.model.missing_codes) {
      for (const double factor : {0.9999, 1.0001, 10.0, -1.0}) {
        if (const auto value = cell_number(code)) add(*value * factor, "near a missing code");
      }
    }
  }
}

void more_rows(const Subject& subject, RowSearch& search, ProbeList& rows) {
  for (std::size_t count = 0; count < long_rows(subject) / 10; ++count) {
    rows.push_back({search.drawn(count % 4 == 0 ? 0.2 : 0), "an ordinary row"});
  }
}

// Readers that guess a column's type look at 1,000 rows or so.
void whole_at_first(const Subject& subject, RowSearch& search, ProbeList& rows) {
  ProbeList start(long_rows(subject) / 10);
  for (Probe& probe : start) probe = {search.drawn(0), "an ordinary row"};
  whole(subject, search, start);
  rows.insert(rows.begin(), start.begin(), start.end());
}

// A row that gets no prediction would hide a fault at its place, so such rows are few.
void lengthened(const Subject& subject, RowSearch& search, ProbeList& rows) {
  std::array<ProbeList, 2> kinds;
  for (const Probe& probe : rows) kinds.at(is_scorable(subject, probe) ? 0 : 1).push_back(probe);
  while (rows.size() < long_rows(subject)) {
    const bool gap = rows.size() % kRowsBetweenGaps == kRowsBetweenGaps / 2 && !kinds[1].empty();
    const ProbeList& kind = kinds.at(gap || kinds[0].empty() ? 1 : 0);
    rows.push_back(kind[search.draws().index(kind.size())]);
  }
}

Variation of_the_file(std::string_view what, std::string_view mistake, bool Layout::*layout) {
  return {what, mistake, nullptr, layout, true};
}

}  // namespace

const std::vector<std::vector<Variation>>& varied_tables() {
  static const Variation kCrlf = of_the_file("CR LF line ends", "line-ends", &Layout::crlf);
  static const Variation kMark =
      of_the_file("a byte-order mark", "byte-order-mark", &Layout::byte_order_mark);
  static const Variation kWhole{"whole numbers only", "column-type", whole};
  static const std::vector<std::vector<Variation>> kTables{
      {{"the rows in another order", "row-order", shuffled},
       {"some rows twice running", "repeated-rows", doubled},
       kMark,
       kCrlf,
       of_the_file("no line end after the last row", "line-ends", &Layout::open_end),
       of_the_file("the columns in another order", "column-order", &Layout::reordered)},
      // Later tables have more rows or bytes than the first, so length is cleared before them.
      {{"many more ordinary rows", "", more_rows},
       {"only whole numbers in the first rows", "column-type", whole_at_first},
       {"the rows repeated to make a long table", "long-table", lengthened}},
      {{"exponents, as in 5.4e+02 and 5.4E2", "numerals", nullptr, &Layout::exponents},
       kMark,
       of_the_file("empty cells in quotes", "quotes", &Layout::quoted_gaps),
       of_the_file("names and cells in quotes", "quotes", &Layout::quoted)},
      {{"values far from the ranges", "", odd_values},
       {"rows that differ only in late digits", "", near_twins},
       {"unseen labels that look like levels", "loose-labels", near_labels},
       {"numerals such as .5, 1.500 and +1.5", "numerals", nullptr, &Layout::other_numerals},
       of_the_file("a column of free text", "free-text", &Layout::free_text),
       of_the_file("columns that are no inputs", "other-columns", &Layout::other_columns)},
      {{"no cell missing or unseen", "other-rows", complete},
       kWhole,
       {"no input at its first level", "levels-from-table", without_first_levels},
       {"only those levels that are numerals", "column-type", numeral_labels},
       {"exactly 1,000 rows", "long-table", exactly<1000>},
       kCrlf},
      {{"a row of empty cells", "", blank_row},
       kWhole,
       {"no input at its last level", "levels-from-table", without_last_levels},
       {"exactly 1,024 rows", "long-table", exactly<1024>}},
      {{"one row alone", "single-row", alone}},
      {{"no rows", "no-rows", no_rows}},
      {{"columns of numbers wholly empty", "empty-column", emptied<Type::continuous>}},
      {{"columns of labels wholly empty", "empty-column", emptied<Type::categorical>}}};
  return kTables;
}

}  // namespace neuralspec::scoring
