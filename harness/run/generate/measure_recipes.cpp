// Requests for likelihoods and measures, and for the legacy platform's formulas.
#include "neuralspec/harness/run/generate/recipes.hpp"

namespace neuralspec {
namespace {

Json residuals_request(Parts& parts) {
  const long rows = parts.row_count();
  const Json values = parts.column(rows);
  const double reach = parts.chance(0.05) ? 0 : parts.pick<double>({0.1, 0.3, 1});
  Json args{{"actual", Json::array()}, {"predicted", Json::array()}};
  for (const double value : values) {
    const double other = values[parts.index(values.size())];
    args["actual"].push_back(parts.or_missing(value));
    args["predicted"].push_back(to_digits(value + other * parts.number(-reach, reach), 4));
  }
  return parts.with_frequencies(args, rows);
}

Json continuous_request(Parts& parts) {
  Json args = residuals_request(parts);
  if (parts.extra()) args["robust"] = true;
  return args;
}

Json labelled(Parts& parts, bool log_odds) {
  const long rows = parts.row_count();
  const long count = parts.whole(2, 5);
  const Json levels = parts.levels(count);
  const double reach = parts.pick<double>({3, 3, 3, 25, 900});
  Json args{{"levels", levels}, {"actual", parts.labels(rows, levels)}};
  args[log_odds ? "log_odds" : "probabilities"] =
      log_odds ? parts.matrix(rows, count - 1, -reach, reach) : parts.probabilities(rows, count);
  return parts.with_frequencies(args, rows);
}

Json multinomial_request(Parts& parts) { return labelled(parts, true); }
Json categorical_request(Parts& parts) { return labelled(parts, false); }

Json total_request(Parts& parts) {
  const long rows = parts.row_count();
  const Json responses = parts.responses();
  return parts.with_frequencies({{"responses", responses},
                                 {"actual", parts.actual(rows, responses)},
                                 {"outputs", parts.matrix(rows, width_of(responses), -4, 5)}},
                                rows);
}

Json null_request(Parts& parts) {
  const long rows = parts.row_count();
  const Json response = parts.response("y", parts.chance(0.4));
  const bool own_unit = !response.contains("levels") && parts.chance(0.5);
  return parts.with_frequencies(
      {{"response", response},
       {"actual", own_unit ? parts.column(rows) : parts.cells(rows, response)}},
      rows);
}

// Counts need not be whole once there are frequencies.
double count_within(Parts& parts, long low, long high) {
  const auto count = static_cast<double>(parts.whole(low, high));
  return count > 0 && parts.extra() ? count + parts.quarters(0.25, 0.75) : count;
}

Json r2_request(Parts& parts) {
  const bool categorical = parts.chance(0.5);
  const double n = count_within(parts, 1, 90);
  const auto likelihood = [&](const Json& extreme) {
    return parts.chance(0.08) ? extreme : Json(parts.number(categorical ? 0.05 * n : -n, 1.5 * n));
  };
  return {{"type", categorical ? "categorical" : "continuous"},
          {"nll", likelihood(categorical || parts.chance(0.5) ? "inf" : "-inf")},
          {"null_nll", likelihood(categorical || parts.chance(0.5) ? Json(0) : Json("-inf"))},
          {"n", n}};
}

Json sse_request(Parts& parts) {
  return {{"sse", parts.chance(0.05) ? 0 : to_digits(std::exp(parts.uniform(-8, 12)), 4)},
          {"n", count_within(parts, 1, 400)}};
}

Json confusion_request(Parts& parts) {
  const long levels = parts.whole(2, 4);
  const Json confusion = list_of(levels, [&] {
    const long most = parts.pick<long>({0, 5, 20, 20, 60});
    return list_of(levels, [&] { return count_within(parts, 0, most); });
  });
  return {{"confusion", confusion}, {"nll", parts.number(1, 70)}};
}

Json evaluate_request(Parts& parts) {
  Json args = predict_request(parts);
  const auto rows = static_cast<long>(args["rows"].size());
  args["actual"] = parts.actual(rows, args["model"]["responses"]);
  if (args["actual"][0][0].is_string() && parts.chance(0.3)) args["actual"][0][0] = "unheard of";
  args["sets"] = list_of(rows, [&] {
    return parts.pick<Json>({"training", "training", "training", "training", "validation",
                             "validation", "validation", "test", nullptr});
  });
  return parts.with_frequencies(args, rows);
}

Json legacy_loss_request(Parts& parts) {
  const long rows = parts.row_count();
  const long count = parts.whole(1, 3);
  return {{"actual", parts.actual(rows, Json(count, Json::object()))},
          {"predicted", parts.matrix(rows, count, -4, 6)}};
}

Json legacy_objective_request(Parts& parts) {
  Json args = objective_request(parts);
  args.erase("penalty");
  return args;
}

Json legacy_null_request(Parts& parts) {
  const Json response = parts.response("y", parts.chance(0.5));
  return {{"response", response},
          {"training", parts.cells(parts.row_count(), response)},
          {"actual", parts.cells(parts.whole(1, 6), response)}};
}

}  // namespace

std::vector<Recipe> measure_recipes() {
  const std::vector<Flaw> residuals{{"/predicted"}, {"/frequencies"}, {"/frequencies/1", -0.25}};
  const std::vector<Flaw> labels{
      {"/actual/1", "unheard of"}, {"/probabilities"}, {"/log_odds"},
      {"/probabilities/1/0", 1.5}, {"/log_odds/1"},    {"/frequencies/1", -0.25}};
  // clang-format off
  return {
      {"likelihood.gaussian", residuals_request, residuals},
      {"likelihood.laplacian", residuals_request, residuals},
      {"likelihood.multinomial", multinomial_request, labels},
      {"likelihood.total", total_request,
       {{"/outputs"}, {"/outputs/1"}, {"/actual/2"}, {"/actual/0/0", "unheard of"}}},
      {"likelihood.null", null_request, {{"/actual/0", "unheard of"}, {"/frequencies"}}},
      {"measures.r2", r2_request, {{"/n", 0}, {"/n", -3}, {"/n", -2.5}}},
      {"measures.r_square", residuals_request, residuals},
      {"measures.errors", residuals_request, residuals},
      {"measures.confusion", categorical_request, labels},
      {"measures.continuous", continuous_request, residuals},
      {"measures.categorical", categorical_request, labels},
      {"measures.from_sse", sse_request, {{"/sse", -1.5}, {"/n", 0}}},
      {"measures.from_confusion", confusion_request, {{"/confusion/0"}, {"/nll", -2}}},
      {"model.evaluate", evaluate_request,
       {{"/sets"}, {"/actual"}, {"/rows/0"}, {"/frequencies/1", -0.25}}},
      {"legacy.loss", legacy_loss_request, {{"/predicted"}, {"/predicted/1"}}},
      {"legacy.objective", legacy_objective_request,
       {{"/lambda", -0.5}, {"/design"}, {"/hidden/0/activations/0", "linear"}}},
      {"legacy.null", legacy_null_request,
       {{"/training", Json::array()}, {"/actual/0", "unheard of"}}}};
  // clang-format on
}

}  // namespace neuralspec
