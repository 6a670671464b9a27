// From the ways in which an export reads an input to the input's fields in spec/model.md.
#include <cfloat>
#include <map>

#include "neuralspec/formulas/design.hpp"
#include "neuralspec/formulas/johnson.hpp"
#include "neuralspec/jmp/network/recognise.hpp"

namespace neuralspec::importing {
namespace {

// The atoms of one input, and the design column of its first element.
struct Uses {
  std::vector<std::size_t> atoms;
  std::size_t first = 0;
};

[[noreturn]] void refuse_input(const Algebra& algebra, const Atom& atom, const std::string& why) {
  throw Refusal(atom.place, "the input " + cited(algebra.input_name(atom.input)) + " " + why);
}

std::optional<Johnson> transform_of(const Algebra& algebra, const Atom& cell) {
  const Reading& reading = cell.reading;
  if (reading.clamped() && reading.curve != Reading::Curve::sb) {
    refuse_input(algebra, cell, "is limited to a range, which a model does only for a Johnson Sb");
  }
  // JSL's Min and Max pass over a missing value, so the export would score it as a bound.
  if (reading.clamped() && !reading.fill) {
    refuse_input(algebra, cell, "is clamped with no test for a missing cell");
  }
  if (reading.curve == Reading::Curve::none) return {};
  Johnson transform{.family = reading.curve == Reading::Curve::su ? Family::su : Family::sb,
                    .location = reading.location,
                    .scale = reading.scale};
  if (reading.clamped()) transform.clamp = {reading.low, reading.high};
  try {
    require(std::isfinite(transform.scale), Fault::invalid_argument, "its scale is not finite");
    check_transform(transform);
  } catch (const Error& error) {
    refuse_input(algebra, cell, std::string("has no valid transform: ") + error.what());
  }
  return transform;
}

// DESIGN-MISSING-CONTINUOUS. Where the nodes differ in what stands in for a missing cell, the mean
// is 0 and the indicator makes up the difference.
void code_cells(const Algebra& algebra, const Uses& uses, Input& input, Coding& coding) {
  const Atom* first = nullptr;
  for (const std::size_t id : uses.atoms) {
    const Atom& atom = algebra[id];
    input.indicator = input.indicator || atom.op == Atom::Op::is_missing;
    if (atom.op != Atom::Op::cell) continue;
    const std::optional<Johnson> transform = transform_of(algebra, atom);
    const double fill = atom.reading.fill.value_or(kNoValue);
    if (std::isinf(fill)) refuse_input(algebra, atom, "has no finite value for a missing cell");
    if (first == nullptr) {
      first = &atom;
      input.transform = transform;
      if (!std::isnan(fill)) input.mean = fill;
    } else if (transform != input.transform) {
      refuse_input(algebra, atom, "is transformed differently here than elsewhere");
    } else if (std::isnan(fill) == input.mean.has_value()) {
      refuse_input(algebra, atom, "has a value for a missing cell in some places only");
    } else if (input.mean && fill != *input.mean) {
      input.mean = 0;
      input.indicator = true;
    }
  }
  if (first == nullptr) input.mean = 0;
  if (input.indicator && !input.mean) {
    refuse_input(algebra, *first, "has a value for a missing cell in some places only");
  }
  for (const std::size_t id : uses.atoms) {
    const Atom& atom = algebra[id];
    Sum& sum = coding.elements[id];
    sum.terms.push_back({atom.op == Atom::Op::cell ? uses.first : uses.first + 1, 1});
    if (atom.op == Atom::Op::cell && input.indicator) {
      sum.terms.push_back({uses.first + 1, atom.reading.fill.value_or(0) - input.mean.value_or(0)});
    }
  }
}

// DESIGN-EFFECT: the mean over the levels goes to the intercept, and what is left adds up to 0.
Sum effects_of(const std::vector<double>& values, std::size_t first) {
  double total = 0;
  double size = 0;
  for (const double value : values) {
    total += value;
    size += std::abs(value);
  }
  const bool centred = std::abs(total) <= 2 * DBL_EPSILON * size;
  Sum sum{centred ? 0 : total / static_cast<double>(values.size())};
  for (std::size_t level = 0; level + 1 < values.size(); ++level) {
    sum.terms.push_back({first + level, values[level] - sum.constant});
  }
  return sum;
}

void code_lookups(const Algebra& algebra, const Uses& uses, Input& input, Coding& coding) {
  input.type = Type::categorical;
  const Lookup& first = algebra[uses.atoms[0]].lookup;
  std::unordered_map<std::string_view, std::size_t> position;
  for (std::size_t index = 0; index < first.levels.size(); ++index) {
    if (std::isnan(first.values[index])) continue;
    if (first.levels[index].empty()) {
      input.missing_level = true;
    } else {
      position.emplace(first.levels[index], input.levels.size());
      input.levels.push_back(first.levels[index]);
    }
  }
  if (input.missing_level) position.emplace("", input.levels.size());
  for (const std::size_t id : uses.atoms) {
    const Atom& atom = algebra[id];
    if (!std::isnan(atom.lookup.otherwise)) {
      refuse_input(algebra, atom, "has a value for levels that are not named; a model gives none");
    }
    std::vector<double> values(position.size());
    std::size_t named = 0;
    bool known = true;
    for (std::size_t index = 0; index < atom.lookup.levels.size(); ++index) {
      if (std::isnan(atom.lookup.values[index])) continue;
      const auto found = position.find(atom.lookup.levels[index]);
      known = known && found != position.end();
      if (known) values[found->second] = atom.lookup.values[index];
      ++named;
    }
    if (named == 0) refuse_input(algebra, atom, "has no value at any level");
    if (!known || named != position.size()) {
      refuse_input(algebra, atom, "has other levels here than elsewhere");
    }
    coding.elements[id] = effects_of(values, uses.first);
  }
}

}  // namespace

Coding coding_of(const Algebra& algebra, const std::set<std::size_t>& atoms) {
  std::map<std::size_t, Uses> uses_of_input;
  for (const std::size_t id : atoms) uses_of_input[algebra[id].input].atoms.push_back(id);
  Coding coding;
  std::size_t width = 0;
  for (auto& [index, uses] : uses_of_input) {
    uses.first = width;
    const bool categorical = algebra[uses.atoms[0]].op == Atom::Op::lookup;
    for (const std::size_t id : uses.atoms) {
      if ((algebra[id].op == Atom::Op::lookup) != categorical) {
        refuse_input(algebra, algebra[id], "is used both as a number and by level");
      }
    }
    Input input{.name = algebra.input_name(index)};
    (categorical ? code_lookups : code_cells)(algebra, uses, input, coding);
    width += element_count(input);
    coding.inputs.push_back(std::move(input));
  }
  return coding;
}

}  // namespace neuralspec::importing
