// Requests for design rows, transforms, networks, objectives and boosting.
#include "neuralspec/harness/run/generate/recipes.hpp"

namespace neuralspec {
namespace {

Json levels_request(Parts& parts) {
  const Json levels = parts.levels(parts.whole(1, 6));
  return {{"values", parts.labels(parts.whole(0, 12), levels)}};
}

Json rows_request(Parts& parts) {
  const Json inputs = parts.inputs();
  return {{"inputs", inputs}, {"rows", parts.rows(parts.whole(1, 6), inputs, false)}};
}

Json coding_request(Parts& parts) {
  const long rows = parts.row_count();
  if (parts.chance(0.4)) {
    const Json levels = parts.levels(parts.whole(2, 5));
    return parts.with_frequencies({{"type", "categorical"},
                                   {"training", parts.labels(rows, levels)},
                                   {"validation", parts.labels(parts.whole(0, 4), levels)}},
                                  rows);
  }
  const Json transform = parts.transform();
  const auto cell = [&] {
    return parts.or_missing(parts.value_for(transform, transform.contains("clamp")));
  };
  Json args{{"type", "continuous"},
            {"training", list_of(rows, cell)},
            {"validation", list_of(parts.whole(0, 4), cell)}};
  if (parts.chance(0.5)) args["transform"] = transform;
  return parts.with_frequencies(args, rows);
}

Json scaling_request(Parts& parts) {
  const long rows = parts.row_count();
  Json design = parts.table(rows, parts.whole(1, 4));
  for (Json& row : design) row.push_back(1);
  return parts.with_frequencies({{"design", design}}, rows);
}

Json unscale_request(Parts& parts) {
  const long elements = parts.whole(1, 5);
  return {{"weights", parts.matrix(parts.whole(1, 4), elements + 1, -2, 2)},
          {"centers", parts.numbers(elements, -20, 30)},
          {"scales",
           list_of(elements, [&] { return parts.chance(0.15) ? 0 : parts.number(0.05, 9); })}};
}

Json transformed_values(Parts& parts, bool may_lie_outside) {
  const Json transform = parts.transform();
  return {{"transform", transform},
          {"values", list_of(parts.whole(1, 8), [&] {
             return parts.or_missing(
                 parts.value_for(transform, may_lie_outside || transform.contains("clamp")));
           })}};
}

Json transform_request(Parts& parts) { return transformed_values(parts, false); }

Json johnson_request(Parts& parts) {
  const Json args = transformed_values(parts, parts.chance(0.3));
  return parts.with_frequencies(args, static_cast<long>(args["values"].size()));
}

Json activation_request(Parts& parts) {
  const double reach = parts.pick<double>({0.05, 2, 2, 7});
  return {{"activation", parts.activation()},
          {"values", parts.numbers(parts.whole(1, 7), -reach, reach)}};
}

Json forward_request(Parts& parts) {
  const long elements = parts.whole(0, 4);
  Json args = parts.network(elements, parts.whole(1, 3));
  args["design"] = parts.design(parts.whole(1, 6), elements);
  return args;
}

Json probabilities_request(Parts& parts) {
  const double reach = parts.pick<double>({3, 3, 25, 900});
  const long outputs = parts.whole(1, 4);
  return {{"log_odds", parts.matrix(parts.whole(2, 5), outputs, -reach, reach)}};
}

Json log_odds_request(Parts& parts) {
  const long levels = parts.whole(2, 5);
  return {{"probabilities", parts.probabilities(parts.whole(2, 6), levels)}};
}

Json penalty_request(Parts& parts) {
  const long elements = parts.whole(1, 4);
  Json args = parts.network(elements, parts.whole(1, 3));
  args["penalty"] = parts.penalty();
  return args;
}

Json offset_objective_request(Parts& parts) {
  Json args = objective_request(parts);
  if (parts.extra(0.35)) {
    args["offsets"] =
        parts.matrix(static_cast<long>(args["design"].size()), width_of(args["responses"]), -2, 3);
  }
  return args;
}

Json boosted(Parts& parts, const Json& stages, const Json& start) {
  Json args{{"stages", stages}, {"rate", parts.chance(0.1) ? 1 : parts.number(0.05, 0.95)}};
  if (parts.chance(0.6)) args["start"] = start;
  return args;
}

Json stages_request(Parts& parts) {
  const long rows = parts.whole(2, 5);
  const long outputs = parts.whole(1, 3);
  const Json stages =
      list_of(parts.whole(1, 5), [&] { return parts.matrix(rows, outputs, -4, 4); });
  return boosted(parts, stages, parts.numbers(outputs, -5, 9));
}

Json working_request(Parts& parts) {
  const long rows = parts.whole(2, 7);
  const Json stages = parts.matrix(parts.whole(1, 5), rows, -4, 4);
  Json args = boosted(parts, stages, parts.number(-5, 9));
  args["actual"] = parts.cells(rows, Json::object());
  return args;
}

Json flatten_request(Parts& parts) {
  const long elements = parts.whole(1, 3);
  const long outputs = parts.whole(1, 3);
  const Json stages = list_of(parts.whole(1, 4), [&] {
    const long nodes = parts.whole(1, 3);
    return Json{{"hidden", Json::array({parts.layer(nodes, elements)})},
                {"output", parts.matrix(outputs, nodes + 1, -2, 2)}};
  });
  return boosted(parts, stages, parts.numbers(outputs, -5, 9));
}

}  // namespace

Json objective_request(Parts& parts) {
  const long rows = parts.row_count();
  const long elements = parts.whole(1, 3);
  const Json responses = parts.responses();
  Json args = parts.network(elements, width_of(responses));
  args.update(Json{{"responses", responses},
                   {"design", parts.design(rows, elements)},
                   {"actual", parts.actual(rows, responses)},
                   {"penalty", parts.penalty()},
                   {"lambda", parts.chance(0.15) ? 0 : parts.number(0.05, 3)}});
  return parts.with_frequencies(args, rows);
}

Json predict_request(Parts& parts) {
  const Json inputs = parts.inputs();
  const Json responses = parts.responses();
  Json model{{"format", "neuralspec-model"}, {"version", 1}, {"inputs", inputs}};
  model.update(parts.network(width_of(inputs), width_of(responses)));
  model["responses"] = responses;
  return {{"model", model}, {"rows", parts.rows(parts.whole(3, 14), inputs, true)}};
}

std::vector<Recipe> model_recipes() {
  const Json none = Json::array();
  const std::vector<Flaw> objective{
      {"/lambda", -0.5}, {"/actual"},  {"/design/1/-", 1},       {"/output/0"},
      {"/frequencies"},  {"/offsets"}, {"/frequencies/1", -0.25}};
  const std::vector<Flaw> stages{{"/rate", 0}, {"/rate", 1.25}, {"/stages", none}, {"/stages/1"}};
  // clang-format off
  return {
      {"design.levels", levels_request, {}},
      {"design.rows", rows_request,
       {{"/rows/0"}, {"/rows/0/0", "unheard of"}, {"/rows/1/0", std::make_optional<Json>()},
        {"/rows/0/0", 75}, {"/inputs/0/transform/delta", 0}}},
      {"design.coding", coding_request,
       {{"/frequencies"}, {"/frequencies/1", -0.25}, {"/transform/delta", -1}}},
      {"design.scaling", scaling_request,
       {{"/design/1/-", 1}, {"/frequencies"}, {"/frequencies/1", -0.25}}},
      {"design.unscale", unscale_request, {{"/centers"}, {"/weights/0"}, {"/scales/0", -2}}},
      {"johnson.transform", transform_request,
       {{"/transform/delta", -0.5}, {"/transform/clamp/0", -50}, {"/values/0", 75}}},
      {"johnson.likelihood", johnson_request,
       {{"/transform/delta", 0}, {"/transform/scale", -2}, {"/frequencies"}}},
      {"network.activation", activation_request, {}},
      {"network.forward", forward_request,
       {{"/output/0"}, {"/hidden/0/weights/0"}, {"/hidden/0/activations/-", "tanh"}}},
      {"network.probabilities", probabilities_request, {{"/log_odds/1/-", 0.5}}},
      {"network.log_odds", log_odds_request,
       {{"/probabilities/0/0", 1.25}, {"/probabilities/1/-", 0}}},
      {"network.most_likely", log_odds_request,
       {{"/probabilities/1/1", -0.25}, {"/probabilities/1/-", 0}}},
      {"model.predict", predict_request,
       {{"/rows/1"}, {"/model/output/0"}, {"/model/hidden/0/weights/0"}}},
      {"penalty.value", penalty_request, {{"/output/0"}}},
      {"objective.value", offset_objective_request, objective},
      {"objective.gradient", offset_objective_request, objective},
      {"boosting.offsets", stages_request, stages},
      {"boosting.combine", stages_request, stages},
      {"boosting.working_response", working_request, {{"/rate", -0.5}, {"/actual"}, {"/stages/1"}}},
      {"boosting.flatten", flatten_request,
       {{"/rate", 2}, {"/stages", none}, {"/stages/0/output/0"}, {"/start/-", 1}}}};
  // clang-format on
}

}  // namespace neuralspec
