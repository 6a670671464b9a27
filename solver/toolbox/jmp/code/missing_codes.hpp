// A model's missing codes, as exported JSL applies them: Match( :x, "?", ., -999, ., :x ).
#pragma once

#include <set>

#include "neuralspec/jmp/algebra/algebra.hpp"

namespace neuralspec::importing {

class MissingCodes {
 public:
  void note_read(Place column) { bare_reads_.insert(column); }

  // Whether these arguments of Match have that form; its value is then the first of them.
  bool accept(const Algebra& algebra, const std::vector<Value>& arguments);

  // A model's codes hold in every column, so this refuses a column that is read without them.
  [[nodiscard]] std::vector<std::string> of_model() const;

 private:
  std::set<Place> bare_reads_;
  std::vector<std::string> codes_;
};

}  // namespace neuralspec::importing
