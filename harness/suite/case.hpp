// A case and its golden: spec/suite.md.
#pragma once

#include <map>

#include "neuralspec/protocol/json/json.hpp"

namespace neuralspec {

enum class Kind { formula, decision, fit };
enum class Level { core, pro, legacy, extended, scoring, behaviour, behaviour_pro, errors };
enum class Precision { double_precision, single_precision };

std::string_view name_of(Kind kind);
std::string_view name_of(Level level);
std::string_view name_of(Precision precision);

// A figure that a source published, and how far a right answer may lie from it.
struct Printed {
  std::string path;  // a JSON Pointer into the result
  std::string figure;
  double within = 0;
};

// A reply here has no id: {"result": {...}}, {"error": {"code": ...}} or {"unsupported": "why"}.
struct Golden {
  std::string provenance;  // "reference" for a generated case, which is never stored as a golden
  Json reply;
  std::vector<Printed> printed;
  std::map<std::string, Json> mistakes;  // the wrong reply of each catalogued mistake
  // For a mistake with a constant: its reply at each of Mistake::constants.
  std::map<std::string, std::vector<Json>> constants;
};

struct Case {
  std::string id;
  std::vector<std::string> clauses;
  std::string catches;
  std::string op;
  Json args;
  bool double_only = false;
  Json data;                       // fit cases only; null if absent
  Json checks;                     // fit cases only; null if absent
  Kind kind = Kind::formula;       // from the op
  Level level = Level::core;       // from the clauses
  Level base_level = Level::core;  // the same, also where `level` has become Level::errors
  std::optional<Golden> golden;
  std::string where;  // "cases/TOPIC/NAME.yaml:LINE"; empty for a generated case
};

struct Request {
  std::string op;
  Json args;
};

// The one op of the level `scoring`.
inline constexpr std::string_view kScoringOp = "model.predict";

// A case counts toward its own level, and one that asks for predictions toward `scoring` too.
bool counts_toward(const Case& test, Level level);

// Whether all that the case asks for is an error's code.
bool asks_for_an_error(const Case& test);

}  // namespace neuralspec
