#include "neuralspec/options/constraint_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "neuralspec/fit/options.hpp"
#include "neuralspec/io/table/load.hpp"
#include "neuralspec/io/table/splitter.hpp"

namespace neuralspec {
namespace {

struct FixedEdge {
  Edge edge;
  std::optional<double> value;
};

std::optional<long> counting_number(std::string_view text, std::size_t most) {
  const double value = cell_number(text).value_or(0);
  if (value < 1 || value > static_cast<double>(most) || value != std::floor(value)) return {};
  return static_cast<long>(value);
}

double weight_value(std::string_view text) {
  if (const std::optional<double> value = cell_number(without_blanks(text))) return *value;
  throw Error(Fault::invalid_argument, fmt::format("the weight {} is not a number", shown(text)));
}

Edge edge_of(const std::vector<std::string>& cells, const Message& where) {
  std::vector<long> indices;
  for (const std::string& cell : cells) {
    if (const auto index = counting_number(cell, kMostWeights)) indices.push_back(*index);
  }
  if (cells.size() != 3 || indices.size() != 3) {
    throw Error(Fault::invalid_argument,
                say("{}: a weight is named by layer, from and to, three whole numbers that "
                    "count from 1, and not by {}",
                    where, shown(cells)));
  }
  return {indices[0], indices[1], indices[2]};
}

// With or without a header, and with or without R's row names.
void read_exclusion_matrix(const std::string& path, std::vector<FixedEdge>& edges) {
  TableReader reader(path, {.header_line = 1});
  const bool row_names = reader.header()[0].empty();
  const auto add = [&](const std::vector<std::string>& cells, std::size_t row) {
    edges.push_back(
        {edge_of({cells.begin() + (row_names ? 1 : 0), cells.end()}, reader.place(row))});
  };
  if (cell_number(reader.header()[0])) add(reader.header(), reader.source().heading().header_row);
  while (reader.next()) {
    if (reader.row().blank) continue;
    std::vector<std::string> cells;
    for (const SourceCell& cell : reader.row().cells) cells.push_back(text_of(cell));
    add(cells, reader.row().number);
  }
}

}  // namespace

NamedGroup parse_group(std::string_view text) {
  auto [name, list] = split_assignment(text, Remedy{option::kGroup, "NAME=COLUMN,COLUMN[:NODES]"});
  Group group{.nodes = 1};
  const std::size_t colon = list.rfind(':');
  if (colon != std::string::npos && cell_number(list.substr(colon + 1))) {
    group.nodes = counting_number(list.substr(colon + 1), kMostNodes).value_or(0);
    list.resize(colon);
  }
  group.inputs = list_items(list);
  if (group.inputs.empty() || group.nodes == 0) {
    throw Error(Fault::invalid_argument,
                fmt::format("the group {} needs an input, and from 1 to {} nodes", shown(name),
                            kMostNodes));
  }
  return {name, group};
}

Constraints parse_constraints(const std::vector<std::string>& weights,
                              const std::string& matrix_path, std::string_view constants) {
  std::vector<FixedEdge> edges;
  for (const std::string& text : weights) {
    const std::size_t sign = text.find('=');
    edges.push_back({edge_of(list_items(text.substr(0, sign)), option::kExcludeWeight)});
    if (sign != std::string::npos) edges.back().value = weight_value(text.substr(sign + 1));
  }
  if (!matrix_path.empty()) read_exclusion_matrix(matrix_path, edges);
  // CONSTRAIN-CONSTANTS: the values follow the flat order.
  std::ranges::sort(edges, {}, [](const FixedEdge& fixed) {
    return std::tuple(fixed.edge.layer, fixed.edge.to, fixed.edge.from);
  });
  Constraints constraints;
  std::vector<double> values;
  for (const FixedEdge& fixed : edges) {
    if (!constants.empty() && fixed.value) {
      throw Error(Fault::invalid_argument,
                  say("give the fixed values after each {} or in {}, not both",
                      option::kExcludeWeight, option::kConstantWeights));
    }
    constraints.exclude.push_back(fixed.edge);
    if (constants.empty()) values.push_back(fixed.value.value_or(0));
  }
  for (const std::string& item : list_items(constants)) values.push_back(weight_value(item));
  if (!values.empty()) constraints.constants = arma::vec(values);
  return constraints;
}

}  // namespace neuralspec
