// Groups and excluded weights as a user writes them: spec/11-constraints.md.
#pragma once

#include "neuralspec/formulas/constraints.hpp"
#include "neuralspec/formulas/message.hpp"

namespace neuralspec {

namespace option {
inline constexpr Option kConstantWeights{"constant_weights"};
inline constexpr Option kExcludeWeight{"exclude_weight"};
inline constexpr Option kGroup{"group"};
}  // namespace option

struct NamedGroup {
  std::string name;
  Group group;
};

// "NAME=COLUMN,COLUMN:NODES"; one node if the count is left off.
NamedGroup parse_group(std::string_view text);

// Each of `weights` is "LAYER,FROM,TO" or "LAYER,FROM,TO=VALUE". `matrix_path`, unless empty, is a
// table of more such triples. `constants`, unless empty, lists all their values in flat order.
Constraints parse_constraints(const std::vector<std::string>& weights,
                              const std::string& matrix_path, std::string_view constants);

}  // namespace neuralspec
