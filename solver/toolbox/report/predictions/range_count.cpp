#include "neuralspec/report/predictions/range_count.hpp"

#include <fmt/format.h>

#include "neuralspec/io/table/cells.hpp"

namespace neuralspec {
namespace {

using Interval = std::optional<std::array<double, 2>>;

Interval clamp_of(const Input& input) {
  return input.transform ? input.transform->clamp : std::nullopt;
}

Interval known_range(const Input& input) { return input.range ? input.range : clamp_of(input); }

bool lies_outside(const Interval& ends, double value) {
  return ends && (value < (*ends)[0] || value > (*ends)[1]);
}

}  // namespace

void RangeCount::add(const Table& table, arma::uword row, std::size_t number) {
  bool outside = false;
  for (std::size_t index = 0; index < tallies_.size(); ++index) {
    const Input& input = (*inputs_)[index];
    const double value = table.columns[index].cells[row];
    if (!lies_outside(known_range(input), value)) continue;
    outside = true;
    Tally& tally = tallies_[index];
    if (tally.rows++ == 0) tally.first_number = number;
    if (lies_outside(clamp_of(input), value)) ++tally.clamped;
  }
  ++rows_;
  if (outside) ++outside_;
}

Notes RangeCount::notes(std::string_view row_word) const {
  if (outside_ == 0) return {};
  Notes notes{
      fmt::format("{} of the {} scored rows lie outside the training range", outside_, rows_)};
  for (std::size_t index = 0; index < tallies_.size(); ++index) {
    const Input& input = (*inputs_)[index];
    const Tally& tally = tallies_[index];
    if (tally.rows == 0) continue;
    const auto [low, high] = known_range(input).value();
    notes.push_back(fmt::format("{} is outside {} to {} in {} row(s), first on {} {}",
                                shown(input.name), low, high, tally.rows, row_word,
                                tally.first_number));
    if (tally.clamped > 0) {
      notes.back() += fmt::format("; {} are scored as if at the end of its clamp", tally.clamped);
    }
  }
  return notes;
}

}  // namespace neuralspec
