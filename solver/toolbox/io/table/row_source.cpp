#include "neuralspec/io/table/row_source.hpp"

#include <fmt/format.h>

#include <cmath>

#include "neuralspec/io/table/cells.hpp"

namespace neuralspec {

std::string text_of(const SourceCell& cell) {
  return std::isnan(cell.number) ? std::string(cell.text) : fmt::to_string(cell.number);
}

std::string RowSource::place(std::size_t row, std::size_t position) const {
  return fmt::format("{}, {} {}, column {}", heading().name, heading().row_word, row,
                     shown(heading().columns.at(position)));
}

std::optional<double> RowSource::number_in(std::string_view text) const {
  return cell_number(text);
}

Message RowSource::why_not_a_number(std::string_view text) const {
  return shown(text) + " is not a finite number";
}

std::string RowSource::respelt(std::string_view text) const { return std::string(text); }

std::string RowSource::label_in(std::string_view text) const { return respelt(text); }

}  // namespace neuralspec
