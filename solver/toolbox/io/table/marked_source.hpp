#pragma once

#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/io/table/number_marks.hpp"
#include "neuralspec/io/table/row_source.hpp"

namespace neuralspec {

// A source whose numerals have a decimal mark and a thousands separator of their own, and whose
// text may have been guarded against spreadsheets.
class MarkedSource : public RowSource {
 public:
  [[nodiscard]] NumberFormat number_format() const { return marks_.format; }

  [[nodiscard]] std::optional<double> number_in(std::string_view text) const final {
    return is_in_doubt(text) ? std::nullopt : cell_number(text, marks_.format);
  }
  [[nodiscard]] Message why_not_a_number(std::string_view text) const final {
    return neuralspec::why_not_a_number(text, marks_.format);
  }
  [[nodiscard]] bool is_in_doubt(std::string_view text) const final {
    return marks_.in_doubt && reads_two_ways(text);
  }
  [[nodiscard]] std::string respelt(std::string_view text) const final {
    return is_in_doubt(text) ? std::string(text) : neuralspec::respelt(text, marks_.format);
  }
  [[nodiscard]] std::string label_in(std::string_view text) const final {
    return respelt(unguarded(text));
  }

 protected:
  void set_marks(TableMarks marks) { marks_ = marks; }

 private:
  TableMarks marks_;
};

}  // namespace neuralspec
