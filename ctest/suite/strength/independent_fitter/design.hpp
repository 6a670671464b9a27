// Turns rows of input cells into centred and scaled design rows (01-design.md).
#pragma once

#include "johnson.hpp"
#include "splits.hpp"
#include "values.hpp"

namespace independent {

// Returns the levels of one column over the given rows (DESIGN-LEVELS).
std::vector<std::string> find_levels(const Table& table, size_t column, const Indices& rows);

// Returns the position of a label, or the number of levels if it is not among them.
size_t level_index(const std::vector<std::string>& levels, const std::string& label);

struct InputCoding {
  bool categorical = false;
  std::vector<std::string> levels;
  std::optional<Johnson> transform;
  std::optional<double> mean;
  bool marks_missing = false;  // The input has an indicator, or a missing level.
};

class Design {
 public:
  // Learns the coding, the centres and the scales from one split.
  Design(const Request& request, const Split& split);

  size_t width() const { return centers_.size(); }
  bool can_code(const Row& row) const { return code(row).has_value(); }

  // Returns the scaled design, without the final 1, of rows that can all be coded.
  Matrix scaled(const Table& table, const Indices& rows) const;

 private:
  std::optional<Vector> code(const Row& row) const;

  std::vector<InputCoding> inputs_;
  Vector centers_;
  Vector scales_;
};

}  // namespace independent
