#include "neuralspec/io/table/number_marks.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "neuralspec/formulas/error.hpp"
#include "neuralspec/io/table/cells.hpp"

namespace neuralspec {
namespace {

// The two readings of 7.619 differ by a factor of 1,000. One that is further than this factor from
// every training value is ruled out.
constexpr double kFarFromRange = 10;

// Each lead counts the cells that need a decimal comma, less those that need a point.
struct MarkEvidence {
  long lead_by_form = 0;
  long lead_by_range = 0;
  long votes_for_fractions = 0;
  bool has_two_way_cell = false;
  bool may_be_grouped = false;  // its column gives a reason to take such a cell for thousands
};

char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

// 1 if the range leaves only the fraction, -1 if only the thousands, and otherwise 0.
long vote_for_fraction(double fraction, const std::array<double, 2>& range) {
  const double largest = std::max(-range[0], range[1]);
  const double smallest = std::max({range[0], -range[1], 0.0});
  if (1000 * std::abs(fraction) > kFarFromRange * largest) return 1;
  return kFarFromRange * std::abs(fraction) < smallest ? -1 : 0;
}

void weigh_column(const CsvOptions& options, const std::string& name,
                  const std::vector<std::string_view>& cells, MarkEvidence& evidence) {
  const auto range = options.training_ranges.find(loose_key(name));
  const bool has_range = range != options.training_ranges.end();
  bool has_two_way_cell = false;
  bool has_whole_number = false;  // 838 beside 7.619; a zero or a missing code is bare in any table
  for (const std::string_view cell : cells) {
    if (!reads_two_ways(cell)) {
      const std::optional<double> with_comma = cell_number(cell, {',', '.'});
      const std::optional<double> with_point = cell_number(cell, {'.', ','});
      evidence.lead_by_form += (with_comma ? 1 : 0) - (with_point ? 1 : 0);
      has_whole_number = has_whole_number || (with_point > 0 && with_point == with_comma &&
                                              std::ranges::count(options.missing, cell) == 0);
      continue;
    }
    has_two_way_cell = true;
    if (!has_range) continue;
    const char mark = cell[cell.size() - 4];
    const long vote = vote_for_fraction(cell_number(cell, {mark}).value_or(0), range->second);
    evidence.votes_for_fractions += vote;
    evidence.lead_by_range += mark == ',' ? vote : -vote;
  }
  if (!has_two_way_cell) return;
  evidence.has_two_way_cell = true;
  evidence.may_be_grouped = evidence.may_be_grouped || has_range || has_whole_number;
}

}  // namespace

bool reads_two_ways(std::string_view cell) {
  return cell.size() > 4 && (cell[cell.size() - 4] == '.' || cell[cell.size() - 4] == ',') &&
         cell_number(cell, {'.', ','}) && cell_number(cell, {',', '.'});
}

TableMarks settled_marks(const CsvOptions& options, const std::vector<std::string>& columns,
                         const std::vector<std::vector<std::string_view>>& texts) {
  const char thousands = options.thousands;
  if (options.decimal != 0) {
    if (options.decimal != thousands) return {{options.decimal, thousands}};
    throw Error(Fault::invalid_argument,
                say("{} and {} must differ", option::kDecimal, option::kThousands));
  }
  if (thousands == '.' || thousands == ',') return {{other_mark(thousands), thousands}};
  const std::optional<NumberFormat> usual = thousands == 0 ? options.usual_marks : std::nullopt;
  const bool is_csv = options.delimiter == ',' && columns.size() > 1;
  if (is_csv && !usual) return {{'.', thousands}};

  MarkEvidence evidence;
  for (std::size_t position = 0; position < columns.size(); ++position) {
    weigh_column(options, columns[position], texts[position], evidence);
  }
  const long lead = evidence.lead_by_form != 0 ? evidence.lead_by_form : evidence.lead_by_range;
  const char needed = lead > 0 ? ',' : '.';
  if (usual && (lead == 0 || needed == usual->decimal)) return {*usual};
  if (is_csv) return {{'.', thousands}};
  // The ranges show that numerals are no fractions, but thousands are never assumed.
  if (evidence.lead_by_form == 0 && evidence.votes_for_fractions < 0)
    return {{'.', thousands}, true};
  // In a lone column or a workbook, only an option or the model makes the comma a decimal mark.
  if (options.delimiter == ',' || (options.delimiter == 0 && lead > 0)) {
    return {{'.', thousands}, lead > 0};
  }
  if (lead != 0) return {{needed, thousands}};
  // Numerals that all have three places, with no whole one among them, are what they seem to be.
  // If the first rows of a text have none, those of later rows stand below whole numbers.
  const bool in_doubt = thousands == 0 && (evidence.has_two_way_cell ? evidence.may_be_grouped
                                                                     : options.delimiter != 0);
  return {{options.delimiter == ';' ? ',' : '.', thousands}, in_doubt};
}

}  // namespace neuralspec
