#include "neuralspec/harness/suite/tolerances.hpp"

#include "neuralspec/harness/suite/values.hpp"

namespace neuralspec {
namespace {

Allowances read_allowances(const Field& field) {
  field.allow_only(
      {"roundoff", "own", "carried", "floor", "fit", "optimum", "robust_optimum", "stationary"});
  const auto positive = [&](const char* key) {
    if (field[key].number() <= 0) field[key].refuse("must be positive");
    return field[key].number();
  };
  return {positive("roundoff"),       positive("own"),       positive("carried"),
          positive("floor"),          positive("fit"),       positive("optimum"),
          positive("robust_optimum"), positive("stationary")};
}

std::vector<std::string> keys_of(const Field& field) {
  if (!field.json().is_object()) field.refuse("must be an object");
  std::vector<std::string> keys;
  for (const auto& entry : field.json().items()) keys.push_back(entry.key());
  return keys;
}

}  // namespace

std::string_view name_of(Rule rule) {
  switch (rule) {
    case Rule::exact:
      return "exact";
    case Rule::relative:
      return "relative";
    case Rule::unit:
      return "unit";
    case Rule::terms:
      return "terms";
    case Rule::rows:
      return "rows";
    case Rule::array:
      return "array";
    case Rule::exponential:
      return "exponential";
    case Rule::gradient:
      return "gradient";
  }
  return {};
}

Tolerances read_tolerances(const Json& document) {
  const Field file(document);
  file.allow_only({"version", "precisions", "ops"});
  if (file["version"].integer() != 1) file["version"].refuse("must be 1");
  file["precisions"].allow_only({"double", "single"});
  Tolerances tolerances;
  tolerances.precisions = {
      {Precision::double_precision, read_allowances(file["precisions"]["double"])},
      {Precision::single_precision, read_allowances(file["precisions"]["single"])}};
  for (const std::string& op : keys_of(file["ops"])) {
    const Field fields = file["ops"][op.c_str()];
    for (const std::string& key : keys_of(fields)) {
      tolerances.ops[op][key] = one_of<Rule>(fields[key.c_str()]);
    }
  }
  return tolerances;
}

}  // namespace neuralspec
