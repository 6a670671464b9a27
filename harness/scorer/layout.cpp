#include "neuralspec/harness/scorer/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <functional>

#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/io/table/csv_writer.hpp"
#include "neuralspec/io/table/number_marks.hpp"

namespace neuralspec::scoring {
namespace {

struct SentColumn {
  std::string name;
  std::function<std::string(arma::uword row)> cell;
};

// The same value as 5.4e+02, 5.4E2 and 5.400000000000000000e+02, in turn.
std::string with_exponent(double value, arma::uword turn) {
  std::array<char, 32> buffer{};
  std::string text(
      buffer.data(),
      std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::scientific).ptr);
  const std::size_t mark = text.find('e');
  const std::string digits = text.substr(0, mark);
  if (turn % 3 == 0) return text;
  if (turn % 3 == 1) return fmt::format("{}E{}", digits, std::stoi(text.substr(mark + 1)));
  return fmt::format("{:0<20}{}", digits.find('.') == std::string::npos ? digits + '.' : digits,
                     text.substr(mark));
}

// The same value as .5, or else as 1.500 and +1.5 in turn.
std::string other_numeral(std::string text, arma::uword turn) {
  const std::size_t start = text.starts_with('-') ? 1 : 0;
  if (text.compare(start, 2, "0.") == 0) return text.erase(start, 1);
  if (turn % 2 == 1 && text.find('e') == std::string::npos) {
    return text + (text.find('.') == std::string::npos ? ".00" : "00");
  }
  return start == 0 ? '+' + text : text;
}

std::vector<SentColumn> input_columns(const Subject& subject, const Probes& probes,
                                      const Layout& layout) {
  const std::vector<Input>& inputs = subject.model.inputs;
  arma::uvec order = row_range(0, inputs.size());
  if (layout.reordered) {
    // A label comes last if it can, since that is where a stray line end does harm.
    std::reverse(order.begin(), order.end());
    arma::uvec labels_last = order;
    std::stable_partition(labels_last.begin(), labels_last.end(),
                          [&](arma::uword it) { return inputs[it].type == Type::continuous; });
    if (!labels_last.is_sorted()) order = labels_last;
  }
  std::vector<SentColumn> columns;
  for (const arma::uword input : order) {
    const bool continuous = inputs[input].type == Type::continuous;
    const auto cell = [&subject, &probes, &layout, input, continuous](arma::uword row) {
      const double value = probes.rows[row].cells[input];
      std::string text = cell_text(subject, probes.rows[row], input);
      // A missing code must be read to the last bit, so it gets no padding.
      const std::optional<double> code = std::isnan(value) ? cell_number(text) : std::nullopt;
      if (continuous && code && layout.exponents) return with_exponent(*code, 0);
      // On the bound of a transform, a parser's last bit would decide whether the row is scored.
      const auto& transform = subject.model.inputs[input].transform;
      if (!continuous || std::isnan(value) || (transform && value == transform->location))
        return text;
      if (layout.exponents) return with_exponent(value, row);
      if (layout.other_numerals) text = other_numeral(text, row);
      // To a model that was fitted on numerals such as 8.744,5, 8.744 is in doubt. 8.7440 is not.
      return has_point_groups(subject.model) && reads_two_ways(text) ? text + '0' : text;
    };
    columns.push_back({inputs[input].name, cell});
  }
  return columns;
}

// A column that is no input. Its cells come round in turn.
void add_other_column(std::vector<SentColumn>& columns, std::size_t place, std::string name,
                      const std::vector<std::string>& cells) {
  const auto taken = [&](const SentColumn& it) { return loose_key(it.name) == loose_key(name); };
  while (std::ranges::any_of(columns, taken)) name += '2';
  columns.insert(columns.begin() + static_cast<long>(place),
                 {name, [cells](arma::uword row) { return cells[row % cells.size()]; }});
}

std::string field_of(const std::string& cell, const Layout& layout) {
  CsvWriter writer(layout.guarded);
  writer.text(cell);
  const std::string& field = writer.content();
  const bool quotes = cell.empty() ? layout.quoted_gaps : layout.quoted;
  return quotes && !field.starts_with('"') ? '"' + field + '"' : field;
}

}  // namespace

std::string probes_csv(const Subject& subject, const Probes& probes, const arma::uvec& rows,
                       const Layout& layout) {
  const Model& model = subject.model;
  std::vector<SentColumn> columns = input_columns(subject, probes, layout);
  if (layout.other_columns) {
    add_other_column(columns, 0, model.inputs[0].name + "_old", {"12", "0.5", "-3"});
    add_other_column(columns, columns.size(), model.responses[0].name, {"1", "", "0"});
  }
  if (layout.free_text) {
    add_other_column(columns, 0, "remark",
                     {"seen", "Müller, Zoë", "#3 of 4", "the \"big\" one", "two\nlines", "it's", "",
                      "C:\\data, old\\", "a;b|c\td", "5\" wide", std::string(2000, 'x')});
  }
  if (layout.ids) {
    columns.insert(columns.begin(),
                   {id_column(model), [&](arma::uword row) { return probe_id(probes.seed, row); }});
  }
  const std::string_view line_end = layout.crlf ? "\r\n" : "\n";
  std::string table = layout.byte_order_mark ? "\xEF\xBB\xBF" : "";
  const auto add_line = [&](const auto& text_of) {
    std::string line;
    for (const SentColumn& column : columns) line += field_of(text_of(column), layout) + ',';
    line.pop_back();
    table += line.empty() ? "\"\"" : line;  // most readers drop a blank line
    table += line_end;
  };
  add_line([](const SentColumn& column) { return column.name; });
  for (const arma::uword row : rows) {
    add_line([row](const SentColumn& column) { return column.cell(row); });
  }
  if (layout.open_end) table.resize(table.size() - line_end.size());
  return table;
}

}  // namespace neuralspec::scoring
