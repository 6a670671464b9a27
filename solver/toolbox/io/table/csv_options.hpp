#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// How a table is read.
struct CsvOptions {
  // Of delimited text. A 0 leaves that setting to be found from the first lines.
  std::string encoding = "UTF-8";
  char delimiter = 0;
  char decimal = 0;
  char thousands = 0;  // never assumed
  std::size_t header_line = 0;
  // Of a workbook. If empty, the only sheet that holds data.
  std::string sheet;
  // Of any table.
  std::vector<std::string> missing;      // more words for a missing value
  std::vector<std::string> keep_levels;  // words such as NA that are levels in a text column
  bool keep_sums = false;                // a row that looks like a summary of others is data
  // Of a model that will score the table. They settle marks that neither options nor numerals do.
  std::optional<NumberFormat> usual_marks;
  std::map<std::string, std::array<double, 2>> training_ranges;  // by the loose_key() of a column
};

namespace option {
inline constexpr Option kEncoding{"encoding"};
inline constexpr Option kDelimiter{"delimiter"};
inline constexpr Option kDecimal{"decimal"};
inline constexpr Option kThousands{"thousands"};
inline constexpr Option kHeaderLine{"header_line"};
inline constexpr Option kSheet{"sheet"};
inline constexpr Option kKeepLevel{"keep_level"};
inline constexpr Option kKeepSums{"keep_sums"};
}  // namespace option

}  // namespace neuralspec
