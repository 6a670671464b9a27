// The spec's spelling of the enumerations that have no file of their own.
#include "neuralspec/formulas/names.hpp"

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

std::string_view name_of(Fault fault) {
  switch (fault) {
    case Fault::shape_mismatch:
      return "shape_mismatch";
    case Fault::invalid_argument:
      return "invalid_argument";
    case Fault::no_data:
      return "no_data";
    case Fault::unknown_level:
      return "unknown_level";
    case Fault::missing_input:
      return "missing_input";
    case Fault::out_of_bounds:
      return "out_of_bounds";
  }
  return {};
}

std::string_view name_of(Type type) {
  switch (type) {
    case Type::continuous:
      return "continuous";
    case Type::categorical:
      return "categorical";
  }
  return {};
}

std::string_view name_of(Family family) {
  switch (family) {
    case Family::su:
      return "su";
    case Family::sb:
      return "sb";
  }
  return {};
}

std::string_view name_of(Set set) {
  switch (set) {
    case Set::training:
      return "training";
    case Set::validation:
      return "validation";
    case Set::test:
      return "test";
    case Set::none:
      return "none";
  }
  return {};
}

Type type_named(std::string_view name) { return value_named<Type>(name, "a type"); }
Family family_named(std::string_view name) { return value_named<Family>(name, "a Johnson family"); }
Set set_named(std::string_view name) { return value_named<Set>(name, "a set"); }

}  // namespace neuralspec
