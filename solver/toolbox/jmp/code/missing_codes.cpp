#include "neuralspec/jmp/code/missing_codes.hpp"

#include "neuralspec/io/table/cells.hpp"

namespace neuralspec::importing {

bool MissingCodes::accept(const Algebra& algebra, const std::vector<Value>& arguments) {
  const auto column = [&](const Value& value) {
    return value.is_number() && bare_reads_.contains(value.place) ? algebra.plain_input(value.sum)
                                                                  : nullptr;
  };
  if (arguments.size() < 4 || arguments.size() % 2 != 0 || column(arguments.front()) == nullptr ||
      column(arguments.front()) != column(arguments.back())) {
    return false;
  }
  std::vector<std::string> codes;
  for (std::size_t index = 1; index + 1 < arguments.size(); index += 2) {
    const Value& key = arguments[index];
    if (level_in(arguments[index + 1]) != "") return false;  // the label of a missing cell
    if (key.kind == Value::Kind::text) {
      codes.push_back(key.text);
    } else if (!key.is_constant()) {
      return false;
    } else if (codes.empty() || cell_number(codes.back()) != key.sum.constant) {
      codes.push_back(label_of(key.sum.constant));
    }
  }
  if (!codes_.empty() && codes != codes_) {
    throw Refusal(arguments[0].place, "a model has the same missing codes for every input");
  }
  codes_ = std::move(codes);
  bare_reads_.erase(arguments.front().place);
  bare_reads_.erase(arguments.back().place);
  return true;
}

std::vector<std::string> MissingCodes::of_model() const {
  if (!codes_.empty() && !bare_reads_.empty()) {
    throw Refusal(*bare_reads_.begin(), "a model has the same missing codes for every input");
  }
  return codes_;
}

}  // namespace neuralspec::importing
