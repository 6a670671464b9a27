#include "neuralspec/formulas/design.hpp"

#include <fmt/format.h>

#include <cmath>

#include "neuralspec/formulas/johnson.hpp"
#include "neuralspec/formulas/scaling.hpp"

namespace neuralspec {
namespace {

// Where one input writes: the design, and the column of its first element.
struct Elements {
  Design& design;
  unsigned input;
  arma::uword first;

  double& at(arma::uword row, arma::uword element) { return design.rows.at(row, first + element); }
  void refuse(arma::uword row, Fault reason) {
    if (!design.uncodable[row]) design.uncodable[row] = Uncodable{reason, input};
  }
};

// DESIGN-ROW, DESIGN-MISSING-CONTINUOUS: the value or its stand-in, then the indicator.
void code_continuous(const Input& input, const arma::vec& cells, Elements elements) {
  for (arma::uword row = 0; row < cells.n_elem; ++row) {
    const bool missing = std::isnan(cells[row]);
    const std::optional<double> value = missing ? input.mean
                                        : input.transform
                                            ? transformed(*input.transform, cells[row])
                                            : cells[row];
    if (!value) elements.refuse(row, missing ? Fault::missing_input : Fault::out_of_bounds);
    elements.at(row, 0) = value.value_or(0);
    if (input.indicator) elements.at(row, 1) = missing ? 1 : 0;
  }
}

// DESIGN-EFFECT, DESIGN-MISSING-CATEGORICAL: a 1 at the level, or -1 throughout for the last.
void code_categorical(const Input& input, const arma::vec& cells, const arma::vec& level_of,
                      Elements elements) {
  const arma::uword last = element_count(input);  // k levels have k - 1 elements
  for (arma::uword row = 0; row < cells.n_elem; ++row) {
    const bool missing = std::isnan(cells[row]);
    const double missing_level = input.missing_level ? static_cast<double>(last) : kMissing;
    const double level = missing ? missing_level : level_of(static_cast<arma::uword>(cells[row]));
    if (std::isnan(level)) {
      elements.refuse(row, missing ? Fault::missing_input : Fault::unknown_level);
    } else if (static_cast<arma::uword>(level) < last) {
      elements.at(row, static_cast<arma::uword>(level)) = 1;
    } else {
      for (arma::uword element = 0; element < last; ++element) elements.at(row, element) = -1;
    }
  }
}

}  // namespace

void check_input(const Input& input) {
  check_levels(input.name, input.levels);
  if (input.transform) check_transform(*input.transform);
  if (input.indicator && !input.mean) {
    throw Error(Fault::invalid_argument,
                fmt::format("input \"{}\" has an indicator but no mean", input.name));
  }
}

arma::uword element_count(const Input& input) {
  if (input.type == Type::continuous) return input.indicator ? 2 : 1;
  const arma::uword levels = input.levels.size() + (input.missing_level ? 1 : 0);
  return levels == 0 ? 0 : levels - 1;
}

arma::uword design_width(const std::vector<Input>& inputs) {
  arma::uword width = 1;
  for (const Input& input : inputs) width += element_count(input);
  return width;
}

std::vector<std::string> element_names(const std::vector<Input>& inputs) {
  std::vector<std::string> names;
  for (const Input& input : inputs) {
    for (arma::uword element = 0; element < element_count(input); ++element) {
      if (input.type == Type::categorical) {
        names.push_back(input.name + ":" + input.levels[element]);
      } else {
        names.push_back(element == 0 ? input.name : input.name + " Is Missing");
      }
    }
  }
  return names;
}

Design design_rows(const std::vector<Input>& inputs, const Table& table, const arma::uvec& rows) {
  require(inputs.size() == table.columns.size(), Fault::shape_mismatch,
          "there must be one column for each input");
  Design design{arma::zeros(rows.n_elem, design_width(inputs)), {}};
  design.uncodable.resize(rows.n_elem);
  Elements elements{design, 0, 0};
  for (const Input& input : inputs) {
    const Column& column = table.columns[elements.input];
    require(column.type == input.type, Fault::invalid_argument,
            "a column's type differs from its input's");
    const arma::vec cells = column.cells.elem(rows);
    if (input.type == Type::continuous) {
      code_continuous(input, cells, elements);
    } else {
      code_categorical(input, cells, level_of_label(column, input.levels), elements);
    }
    elements.first += element_count(input);
    ++elements.input;
  }
  design.rows.tail_cols(1).ones();
  return design;
}

std::string describe(const Uncodable& cell, const Table& table, arma::uword row) {
  const Column& column = table.columns[cell.input];
  if (cell.reason == Fault::missing_input) {
    return fmt::format("column \"{}\" is missing", column.name);
  }
  if (cell.reason == Fault::unknown_level) {
    return fmt::format("column \"{}\" has the level \"{}\", which the model has not seen",
                       column.name, column.labels[static_cast<std::size_t>(column.cells[row])]);
  }
  return fmt::format("column \"{}\" has the value {}, outside the bounds of its Johnson Sb",
                     column.name, column.cells[row]);
}

void learn_missing_coding(Input& input, const Column& column, const arma::vec& frequencies,
                          const arma::uvec& training, const arma::uvec& rows) {
  const bool has_missing = arma::vec(column.cells.elem(rows)).has_nan();
  if (input.type == Type::categorical) {
    input.missing_level = has_missing;
    return;
  }
  const arma::uvec present =
      training.elem(counted_rows(column.cells.elem(training), frequencies.elem(training)));
  arma::vec values = column.cells.elem(present);
  if (input.transform) values = transformed(*input.transform, values);
  input.indicator = has_missing;
  input.mean = values.empty() ? 0 : moments(values, frequencies.elem(present)).center;
}

}  // namespace neuralspec
