// How to draw a request for each op, and how to spoil it.
#pragma once

#include "neuralspec/harness/run/generate/parts.hpp"
#include "neuralspec/harness/suite/spec.hpp"

namespace neuralspec {

// One fault that the spec gives an error for. A request that lacks the place is left alone.
struct Flaw {
  std::string path;           // a JSON Pointer into the arguments; a last step of "-" appends
  std::optional<Json> value;  // replaces what is there; with none, that list loses an element
};

struct Recipe {
  std::string op;
  Json (*make)(Parts& parts);
  std::vector<Flaw> flaws;
};

std::vector<Recipe> model_recipes();
std::vector<Recipe> measure_recipes();
std::vector<Recipe> decision_recipes();
std::vector<Recipe> extended_recipes();

// The arguments of objective.value, without offsets.
Json objective_request(Parts& parts);

// The arguments of model.predict.
Json predict_request(Parts& parts);

// The case of these arguments, with the reference's reply. It has no id yet.
Case case_of(const Spec& spec, const std::string& op, Json args);

// Whether a valid request lies clear of every tie, kink and threshold, and is well conditioned.
// Marks it if it needs double precision.
bool is_fair(Case& test);

const std::vector<Recipe>& all_recipes();

}  // namespace neuralspec
