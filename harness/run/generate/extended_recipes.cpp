// Requests for constraints, criteria and principal components.
#include "neuralspec/harness/run/generate/recipes.hpp"

namespace neuralspec {
namespace {

std::vector<long> drawn_sizes(Parts& parts) {
  return list_of(parts.whole(3, 4), [&] { return parts.whole(1, 4); });
}

// The `sizes` of the network in a request.
std::vector<long> sizes_in(const Json& args) {
  std::vector<long> sizes{static_cast<long>(args["design"][0].size()) - 1};
  for (const Json& layer : args["hidden"])
    sizes.push_back(static_cast<long>(layer["weights"].size()));
  sizes.push_back(static_cast<long>(args["output"].size()));
  return sizes;
}

Json unflatten_request(Parts& parts) {
  const std::vector<long> sizes = drawn_sizes(parts);
  long count = 0;
  for (std::size_t layer = 1; layer < sizes.size(); ++layer)
    count += (sizes[layer - 1] + 1) * sizes[layer];
  return {{"sizes", sizes}, {"weights", parts.numbers(count, -9, 9)}};
}

Json fixed_request(Parts& parts) {
  const std::vector<long> sizes = drawn_sizes(parts);
  Json args{{"sizes", sizes}, {"exclude", parts.edges(sizes)}};
  if (parts.chance(0.6)) {
    args["constants"] = parts.numbers(static_cast<long>(args["exclude"].size()), -3, 3);
  }
  return args;
}

Json groups_request(Parts& parts) {
  const Json inputs = parts.inputs();
  return {{"inputs", inputs}, {"groups", list_of(parts.whole(1, 3), [&] {
                                 std::vector<std::string> names;
                                 for (const Json& input : inputs) names.push_back(input["name"]);
                                 parts.shuffle(names);
                                 names.resize(1 + parts.index(names.size()));
                                 return Json{{"inputs", names}, {"nodes", parts.whole(1, 3)}};
                               })}};
}

Json df_request(Parts& parts) {
  Json args = objective_request(parts);
  if (parts.chance(0.5)) args["exclude"] = parts.edges(sizes_in(args));
  return args;
}

Json charge_request(Parts& parts) {
  return {{"n", parts.whole(1, 90)}, {"df", parts.quarters(0, 16)}, {"weight", parts.number(0, 6)}};
}

Json information_request(Parts& parts) {
  Json args = charge_request(parts);
  args["sse"] = parts.number(0, 400);
  if (parts.chance(0.4)) args["variance"] = parts.number(0.05, 9);
  return args;
}

Json deviance_request(Parts& parts) {
  Json args = charge_request(parts);
  args["nll"] = parts.number(-60, 200);
  return args;
}

Json coarse_request(Parts& parts) {
  const long rows = parts.row_count();
  const long elements = parts.whole(1, 3);
  const long outputs = parts.whole(1, 3);
  Json args = parts.network(elements, outputs);
  args["design"] = parts.design(rows, elements);
  args["actual"] = parts.matrix(rows, outputs, -5, 7);
  if (parts.chance(0.7)) args["exclude"] = parts.edges(sizes_in(args));
  return args;
}

Json variances_request(Parts& parts) {
  const long rows = parts.whole(2, 9);
  return {{"rows", parts.table(rows, parts.whole(1, 5))}, {"standardize", parts.chance(0.5)}};
}

Json reconstruct_request(Parts& parts) {
  Json args = variances_request(parts);
  args["components"] = parts.index(std::min(args["rows"].size() - 1, args["rows"][0].size()) + 1);
  return args;
}

Json project_request(Parts& parts) {
  const long columns = parts.whole(1, 5);
  return {{"centers", parts.numbers(columns, -9, 9)},
          {"scales", parts.numbers(columns, 0.2, 6)},
          {"loadings", parts.matrix(parts.whole(1, columns), columns, -1, 1)},
          {"rows", parts.matrix(parts.whole(1, 6), columns, -12, 15)}};
}

}  // namespace

std::vector<Recipe> extended_recipes() {
  const std::vector<Flaw> ragged{{"/rows/1/-", 2.5}};
  // clang-format off
  return {
      {"constraints.unflatten", unflatten_request, {{"/weights"}, {"/weights/-", 0.5}}},
      {"constraints.fixed", fixed_request, {{"/exclude/0/1", 0}, {"/exclude/0/2", 9}, {"/exclude/0"}, {"/constants"}}},
      {"constraints.groups", groups_request,
       {{"/groups/0/inputs/0", "unheard of"}, {"/groups/0/nodes", 0}, {"/groups", Json::array()}}},
      {"criteria.df", df_request, {{"/lambda", -1}, {"/exclude/0/0", 7}, {"/actual"}}},
      {"criteria.information", information_request,
       {{"/n", 0.5}, {"/sse", -2}, {"/df", -1}, {"/variance", -0.5}}},
      {"criteria.deviance", deviance_request, {{"/n", 0}, {"/weight", -1}}},
      {"criteria.coarse", coarse_request, {{"/actual"}, {"/exclude/0/1", 12}}},
      {"pca.variances", variances_request, ragged},
      {"pca.decompose", variances_request, ragged},
      {"pca.reconstruct", reconstruct_request, {{"/components", -1}, {"/components", 7}}},
      {"pca.project", project_request, {{"/scales/0", 0}, {"/scales"}, {"/rows/0/-", 1}}}};
  // clang-format on
}

}  // namespace neuralspec
