#include "neuralspec/harness/certify/diagnose/wrong_reply.hpp"

#include <algorithm>

namespace neuralspec {
namespace {

// `value` with each number moved into the range between its places in `one` and `other`.
Json nearest_between(const Json& one, const Json& other, const Json& value) {
  if (one.is_number() && other.is_number() && value.is_number()) {
    return std::clamp(value, std::min(one, other), std::max(one, other));
  }
  if (value == other) return other;
  Json nearest = one;
  if (one.is_object()) {
    for (auto entry = nearest.begin(); entry != nearest.end(); ++entry) {
      const std::string& key = entry.key();
      if (other.contains(key) && value.contains(key)) {
        *entry = nearest_between(one[key], other[key], value[key]);
      }
    }
  } else if (one.is_array() && other.is_array() && value.is_array()) {
    for (std::size_t index = 0; index < std::min({one.size(), other.size(), value.size()});
         ++index) {
      nearest[index] = nearest_between(one[index], other[index], value[index]);
    }
  }
  return nearest;
}

// The suspect's one reply, or the two at the ends of its range. None if the case records none.
std::vector<const Json*> recorded_replies(const Suspect& suspect, const Case& test) {
  if (test.kind == Kind::fit || !test.golden) return {};
  const std::string& id = suspect.mistake->id;
  if (!suspect.range) {
    if (!test.golden->mistakes.contains(id)) return {};
    return {&test.golden->mistakes.at(id)};
  }
  if (!test.golden->constants.contains(id)) return {};
  const std::vector<Json>& replies = test.golden->constants.at(id);
  return {&replies.at(*suspect.range), &replies.at(*suspect.range + 1)};
}

bool holds_field(const std::string& outer, const std::string& inner) {
  return (inner + "/").starts_with(outer + "/");
}

}  // namespace

std::optional<Json> wrong_reply(const Suspect& suspect, const Case& test, const Json& reply) {
  const std::vector<const Json*> ends = recorded_replies(suspect, test);
  if (ends.empty()) return std::nullopt;
  return suspect.range ? nearest_between(*ends[0], *ends[1], reply) : *ends[0];
}

FieldSet fields_at_fault(const Verdict& verdict) {
  FieldSet fields;
  for (const auto& entry : verdict.wrong_fields) fields.insert(entry.first);
  if (fields.empty() && !verdict.differences.empty()) fields.emplace();
  return fields;
}

FieldSet fields_explained(const Suite& suite, Precision precision, const Suspect& suspect,
                          const CaseOutcome& failure) {
  const Case& test = failure.test;
  if (failure.replies.empty() || recorded_replies(suspect, test).empty()) return {};
  const Json& reply = failure.replies.at(0);
  const Verdict against_suspect =
      compare_replies(suite.tolerances, precision, test, *wrong_reply(suspect, test, reply), reply);
  FieldSet explained = fields_at_fault(failure.verdict);
  for (const std::string& field : fields_at_fault(against_suspect)) {
    if (explained.erase(field) == 0) return {};
  }
  return explained;
}

bool changes_field(const Suite& suite, Precision precision, const Suspect& suspect,
                   const Case& test, const std::string& field) {
  for (const Json* reply : recorded_replies(suspect, test)) {
    const Verdict verdict =
        compare_replies(suite.tolerances, precision, test, test.golden->reply, *reply);
    for (const std::string& changed : fields_at_fault(verdict)) {
      if (holds_field(changed, field) || holds_field(field, changed)) return true;
    }
  }
  return false;
}

}  // namespace neuralspec
