// What the goldens say that a mistake would reply, and which fields of a failure that explains.
#pragma once

#include <set>

#include "neuralspec/harness/run/run.hpp"

namespace neuralspec {

// JSON Pointers into a result, as in Verdict::wrong_fields. The empty one is the whole reply.
using FieldSet = std::set<std::string>;

// A mistake as it is catalogued or, with a `range`, at some constant from constants[range] to
// constants[range + 1].
struct Suspect {
  const Mistake* mistake = nullptr;
  std::optional<std::size_t> range;
};

// The suspect's reply to the case, or nothing if none is recorded. A range of constants gives each
// number a range, and then this is the reply within those that lies nearest to `reply`.
std::optional<Json> wrong_reply(const Suspect& suspect, const Case& test, const Json& reply);

// The fields that the verdict finds wrong.
FieldSet fields_at_fault(const Verdict& verdict);

// The wrong fields of a failure that have the suspect's values. There are none if the failure has a
// right field that the suspect would make wrong.
FieldSet fields_explained(const Suite& suite, Precision precision, const Suspect& suspect,
                          const CaseOutcome& failure);

// Whether the suspect changes that field of the case's reply, or a part of it, or what holds it.
bool changes_field(const Suite& suite, Precision precision, const Suspect& suspect,
                   const Case& test, const std::string& field);

}  // namespace neuralspec
