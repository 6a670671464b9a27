#include "neuralspec/harness/suite/ops.hpp"

#include <algorithm>
#include <cmath>

#include "neuralspec/harness/suite/spec.hpp"
#include "neuralspec/harness/suite/values.hpp"
#include "neuralspec/harness/suite/yaml.hpp"

namespace neuralspec {
namespace {

std::string place_in(const Field& place) {
  std::string text = place.text();
  if (!text.starts_with('/') || text.find('~') != std::string::npos) {
    place.refuse("must be a place such as /inputs/*/mean");
  }
  return text;
}

std::string optional_clause(const Field& entry, const char* key, const Spec& spec) {
  return entry.has(key) ? known_clause(spec, entry[key]) : "";
}

ResultField result_field_in(const Field& entry, const SpecOp& op, const Spec& spec) {
  if (!entry.json().is_object()) return {.clause = known_clause(spec, entry)};
  entry.allow_only({"clause", "robust", "categorical", "undefined", "from"});
  ResultField field{known_clause(spec, entry["clause"]), optional_clause(entry, "robust", spec),
                    optional_clause(entry, "categorical", spec),
                    optional_clause(entry, "undefined", spec)};
  if (!entry.has("from")) return field;
  for (const Field& name : entry["from"].items()) {
    if (!op.fields.contains(name.text())) name.refuse("must name a field listed before this one");
    field.from.push_back(name.text());
  }
  return field;
}

SpecOp op_in(const Field& entry, const Spec& spec) {
  entry.allow_only({"kind", "levels", "clauses", "fields", "shared"});
  SpecOp op{.kind = one_of<Kind>(entry["kind"], "is not a kind"),
            .levels = entry["levels"].list(
                [](const Field& name) { return one_of<Level>(name, "is not a level"); })};
  if (op.levels.empty()) entry["levels"].refuse("must name a level");
  op.level = std::ranges::min(op.levels);
  if (entry.has("clauses")) {
    op.clauses = entry["clauses"].list([&](const Field& id) { return known_clause(spec, id); });
  }
  op.shared = optional_clause(entry, "shared", spec);
  if (!entry.has("fields")) return op;
  const Field fields = entry["fields"];
  if (!fields.json().is_object()) fields.refuse("must be a mapping");
  for (const auto& item : fields.json().items()) {
    op.fields.emplace(item.key(), result_field_in(fields[item.key().c_str()], op, spec));
  }
  return op;
}

void add_feature(std::map<std::string, SpecOp>& ops, const Field& entry, const Spec& spec) {
  entry.allow_only({"clause", "at", "is", "fractional", "and_at", "ops"});
  const Feature feature{.clause = known_clause(spec, entry["clause"]),
                        .at = entry["at"].list(place_in),
                        .is = entry.json().value("is", Json()),
                        .fractional = entry.flag("fractional"),
                        .and_at = entry.has("and_at") ? place_in(entry["and_at"]) : ""};
  if (!entry.has("ops")) {
    for (auto& [name, op] : ops) op.features.push_back(feature);
    return;
  }
  for (const Field& name : entry["ops"].items()) {
    if (!ops.contains(name.text())) name.refuse("names the unknown op " + name.text());
    ops[name.text()].features.push_back(feature);
  }
}

// Whether the feature's value is at `place`, in which a star stands for each item of a list.
bool found_at(const Json& value, const std::string& place, const Feature& feature) {
  const std::size_t star = place.find("/*");
  const Json::json_pointer head(place.substr(0, star));
  if (!value.contains(head)) return false;
  const Json& found = value[head];
  if (star != std::string::npos) {
    return found.is_array() && std::any_of(found.begin(), found.end(), [&](const Json& item) {
             return found_at(item, place.substr(star + 2), feature);
           });
  }
  if (!feature.fractional) return feature.is.is_null() || found == feature.is;
  return found.is_number() && found.get<double>() != std::floor(found.get<double>());
}

bool uses(const Json& owner, const Feature& feature) {
  return owner.contains(Json::json_pointer(feature.and_at)) &&
         std::ranges::any_of(feature.at,
                             [&](const auto& place) { return found_at(owner, place, feature); });
}

}  // namespace

std::map<std::string, SpecOp> read_ops(const YamlDocument& document, const Spec& spec) {
  std::map<std::string, SpecOp> ops;
  read_fields(document, [&](const Field& top) {
    require_version_one(top);
    top.allow_only({"version", "ops", "features"});
    const Field listed = top["ops"];
    if (!listed.json().is_object()) listed.refuse("must be a mapping");
    for (const auto& entry : listed.json().items()) {
      ops[entry.key()] = op_in(listed[entry.key().c_str()], spec);
    }
    for (const Field& entry : top["features"].items()) add_feature(ops, entry, spec);
  });
  return ops;
}

std::vector<std::string> clauses_used(const SpecOp& op, const Json& args) {
  std::vector<std::string> clauses = op.clauses;
  for (const Feature& feature : op.features) {
    if ((uses(args, feature) || (args.contains("model") && uses(args["model"], feature))) &&
        std::ranges::count(clauses, feature.clause) == 0) {
      clauses.push_back(feature.clause);
    }
  }
  return clauses;
}

}  // namespace neuralspec
