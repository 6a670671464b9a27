// spec/ops.yaml, whose comments give the meaning of each field.
#pragma once

#include <map>

#include "neuralspec/harness/suite/case.hpp"

namespace neuralspec {

struct Spec;
struct YamlDocument;

struct Feature {
  std::string clause;
  std::vector<std::string> at;
  Json is;  // null for any value
  bool fractional = false;
  std::string and_at;
};

// Each clause but the first may be empty.
struct ResultField {
  std::string clause;
  std::string robust;
  std::string categorical;
  std::string undefined;
  std::vector<std::string> from;  // fields that are listed before it
};

struct SpecOp {
  Kind kind = Kind::formula;
  Level level = Level::core;  // the lowest of `levels`
  std::vector<Level> levels;
  std::vector<std::string> clauses;
  std::vector<Feature> features;
  std::map<std::string, ResultField> fields;
  std::string shared;
};

// Throws std::runtime_error, with file and line, for a malformed entry or a clause not in `spec`.
std::map<std::string, SpecOp> read_ops(const YamlDocument& document, const Spec& spec);

// The op's own clauses, and then those of the features that these arguments use.
std::vector<std::string> clauses_used(const SpecOp& op, const Json& args);

}  // namespace neuralspec
