// From the text of an Estimates table to its rows.
#include <algorithm>

#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/io/table/splitter.hpp"
#include "neuralspec/jmp/estimates/estimates.hpp"

namespace neuralspec::importing {
namespace {

// Every table has this row, and the character after its label parts the columns.
constexpr std::string_view kAnchor = "H1_1:Intercept";
constexpr char kAligned = ' ';

using Cells = std::vector<std::string>;

char delimiter_in(std::string_view line) {
  const std::size_t label = line.find(kAnchor);
  const std::size_t after = line.find_first_not_of("\" ", label + kAnchor.size());
  const std::size_t before = line.substr(0, label).find_last_not_of("\" ");
  const std::size_t index = after < line.size() ? after : before;
  const bool found =
      index < line.size() && std::string_view("\t;,|").find(line[index]) != std::string_view::npos;
  return found ? line[index] : kAligned;
}

// The cells that hold anything. Aligned text has two: the last word, and all before it.
Cells cells_in(std::string_view line, char delimiter, Place place) {
  std::vector<std::string_view> parts;
  CellSplitter splitter(delimiter);
  if (delimiter == kAligned) {
    line = without_blanks(line);
    const std::size_t last = line.find_last_of(" \t\xA0") + 1;  // A0 ends a no-break space
    parts = {line.substr(0, last), line.substr(last)};
  } else if (splitter.feed(line) == CellSplitter::State::complete) {
    splitter.cells(parts);
  } else {
    throw Refusal(place, "the quotes in this line do not pair up");
  }
  Cells cells;
  for (const std::string_view part : parts) {
    if (!without_blanks(part).empty()) cells.emplace_back(without_blanks(part));
  }
  return cells;
}

// Where the label and the estimate stand, counted back from a row's last cell: a column of row
// numbers may come first, with no name in the header.
struct Layout {
  char delimiter = kAligned;
  std::size_t width = 0;
  std::size_t label = 2;
  std::size_t estimate = 1;
};

bool is_header(const Cells& cells, Layout& layout) {
  const auto from_end = [&](std::string_view name) {
    return static_cast<std::size_t>(
        cells.end() - std::ranges::find_if(
                          cells, [&](const std::string& cell) { return loose_key(cell) == name; }));
  };
  if (from_end("parameter") == 0 || from_end("estimate") == 0) return false;
  layout.label = from_end("parameter");
  layout.estimate = from_end("estimate");
  return true;
}

bool mentions_node(std::string_view line) {
  for (const std::string_view mark : {"H1_", "H2_"}) {
    const std::size_t node = line.find(mark);
    if (node == std::string_view::npos) continue;
    const std::size_t after = line.find_first_not_of("0123456789", node + mark.size());
    if ((after < line.size() && line[after] == ':') || (node > 0 && line[node - 1] == ':')) {
      return true;
    }
  }
  return false;
}

Estimate estimate_labelled(const std::string& label, Place place) {
  std::size_t colon = label.find(':');
  if (colon == std::string::npos) {
    throw Refusal(place, cited(label) + " is not a parameter's label, such as \"H1_1:x\"");
  }
  if (!is_node_name(label.substr(0, colon))) colon = label.rfind(':');
  return {.owner = label.substr(0, colon), .term = label.substr(colon + 1), .place = place};
}

// The decimal mark is a comma if no estimate has a point.
void read_values(const std::vector<std::pair<std::string, Place>>& numerals,
                 std::vector<Estimate>& estimates) {
  const bool has_point = std::ranges::any_of(
      numerals, [](const auto& numeral) { return numeral.first.find('.') != std::string::npos; });
  for (std::size_t row = 0; row < numerals.size(); ++row) {
    const auto value = cell_number(numerals[row].first, {.decimal = has_point ? '.' : ','});
    if (!value) {
      throw Refusal(numerals[row].second,
                    cited(numerals[row].first) + " is not a number written with " +
                        (has_point ? "a decimal point" : "a decimal comma") + " and digits alone");
    }
    estimates[row].value = *value;
  }
}

}  // namespace

bool is_node_name(std::string_view name) {
  return (name.starts_with("H1_") || name.starts_with("H2_")) && name.size() > 3 &&
         name.find_first_not_of("0123456789", 3) == std::string_view::npos;
}

bool is_estimates_table(std::string_view text) {
  const bool has_intercept = text.find(":Intercept") != std::string_view::npos;
  // Code could have these words only in a string, a column, a comment or an assignment.
  for (Place start = 0; start < text.size();) {
    const std::string_view line = next_line(text, start);
    const std::size_t word =
        std::min({line.find("H1_1:"), line.find("H2_1:"), line.find("Estimate")});
    const bool is_label = word < line.size() && line[word] == 'H';
    if (word < line.find_first_of("(:/%#=*") &&
        (is_label || (has_intercept && line.find("Parameter") < word))) {
      return true;
    }
  }
  return false;
}

EstimatesTable parse_estimates(std::string_view text) {
  const Place anchor = text.find(kAnchor);
  if (anchor == std::string_view::npos) {
    throw Refusal(0, "the table has no row " + cited(kAnchor));
  }
  Place anchor_start = text.rfind('\n', anchor) + 1;
  const std::string_view anchor_line = next_line(text, anchor_start);
  Layout layout{.delimiter = delimiter_in(anchor_line)};
  layout.width = cells_in(anchor_line, layout.delimiter, anchor).size();
  EstimatesTable table;
  std::vector<std::pair<std::string, Place>> numerals;
  for (Place next = 0; next < text.size();) {
    const Place place = next;
    const std::string_view line = next_line(text, next);
    const bool above = table.estimates.empty() && !mentions_node(line) &&
                       line.find(":Intercept") == std::string_view::npos;
    if (above) table.heading = text.substr(0, next);
    if (without_blanks(line).empty() ||
        (above && loose_key(line).find("parameter") == std::string::npos)) {
      continue;
    }
    const Cells cells = cells_in(line, layout.delimiter, place);
    if (cells.empty() || is_header(cells, layout) || above) continue;
    if (cells.size() != layout.width || cells.size() < std::max(layout.label, layout.estimate)) {
      throw Refusal(place, "this line is not a parameter with its estimate");
    }
    check_count(table.estimates.size() + 1, "estimates", place);
    table.estimates.push_back(estimate_labelled(cells[cells.size() - layout.label], place));
    const std::string& numeral = cells[cells.size() - layout.estimate];
    const std::size_t column = line.rfind(numeral);
    numerals.emplace_back(numeral, place + (column < line.size() ? column : 0));
  }
  read_values(numerals, table.estimates);
  return table;
}

}  // namespace neuralspec::importing
