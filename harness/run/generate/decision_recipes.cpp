// Requests for the decision ops.
#include "neuralspec/harness/run/generate/recipes.hpp"

namespace neuralspec {
namespace {

Json both_likelihoods(Parts& parts) {
  return {{"training", parts.likelihood()}, {"validation", parts.likelihood()}};
}

// Likelihoods that mostly fall, as those of a real run do.
Json falling(Parts& parts, long count, double most_rise) {
  double level = parts.quarters(0, 12);
  return list_of(count, [&] {
    level += parts.quarters(-1.5, most_rise);
    return parts.chance(0.12) ? parts.likelihood() : Json(level);
  });
}

Json stopping_request(Parts& parts) {
  const long count = parts.whole(2, 14);
  return {{"training", falling(parts, count, 0)},
          {"validation", falling(parts, count, 1.25)},
          {"patience", parts.whole(1, 4)}};
}

Json trials(Parts& parts, const std::function<Json()>& make) {
  double lambda = 0;
  return {{"trials", list_of(parts.whole(1, 6), [&] {
             Json trial{{"lambda", lambda}};
             lambda = parts.quarters(0.25, 9);
             trial.update(make());
             return trial;
           })}};
}

Json search_request(Parts& parts) {
  return trials(parts, [&] { return both_likelihoods(parts); });
}

Json kfold_request(Parts& parts) {
  const long folds = parts.whole(2, 4);
  return trials(parts, [&] {
    return Json{{"folds", list_of(folds, [&] { return both_likelihoods(parts); })}};
  });
}

Json fold_request(Parts& parts) {
  return {{"folds", list_of(parts.whole(2, 6), [&] {
             Json fold = both_likelihoods(parts);
             fold["complete"] = parts.likelihood();
             return fold;
           })}};
}

Json tour_request(Parts& parts) {
  return {{"tours", list_of(parts.whole(1, 6), [&] { return both_likelihoods(parts); })}};
}

Json column_request(Parts& parts) {
  std::vector<Json> pool{"training", "Training", "VALIDATION", "Validation", "test", "Test"};
  if (parts.chance(0.7)) {
    pool.resize(parts.whole(2, 6));
    for (Json& value : pool) value = parts.chance(0.7) ? parts.whole(0, 3) : parts.whole(-9, 20);
  }
  return {
      {"values", list_of(parts.whole(4, 12), [&] { return parts.or_missing(parts.pick(pool)); })}};
}

Json family_request(Parts& parts) {
  return {{"normal", parts.chance(0.5) ? Json(parts.quarters(1.5, 2.5)) : parts.likelihood()},
          {"su", parts.likelihood()},
          {"sb", parts.likelihood()}};
}

Json stage_count_request(Parts& parts) {
  const long count = parts.whole(1, 7);
  const Json training = falling(parts, count, 0);
  const Json validation = falling(parts, count, 0.25);
  Json stages;
  for (long stage = 0; stage < count; ++stage) {
    stages.push_back({{"training", training[stage]}, {"validation", validation[stage]}});
  }
  return {{"stages", stages}, {"limit", parts.whole(1, 8)}};
}

Json counts(Parts& parts, long most) {
  return list_of(parts.whole(1, 4), [&] { return parts.whole(1, most); });
}

Json sequence_request(Parts& parts) {
  return {{"nodes", counts(parts, 7)}, {"lambdas", parts.numbers(parts.whole(1, 3), 0, 0.5)}};
}

Json legacy_choice_request(Parts& parts) {
  const bool validated = parts.chance(0.6);
  return {{"fits", list_of(parts.whole(1, 6), [&] {
             Json fit{{"nodes", parts.whole(1, 6)}, {"lambda", parts.quarters(0, 2)}};
             fit.update(both_likelihoods(parts));
             if (!validated) fit.erase("validation");
             return fit;
           })}};
}

Json grid_request(Parts& parts) {
  return {{"nodes", counts(parts, 9)},
          {"layers", parts.pick<std::vector<long>>({{1}, {2}, {1, 2}, {2, 1}})}};
}

Json rank_request(Parts& parts) {
  return {{"candidates", list_of(parts.whole(1, 9), [&] {
             return Json{{"risk", parts.likelihood()}, {"parameters", parts.whole(4, 7)}};
           })}};
}

}  // namespace

std::vector<Recipe> decision_recipes() {
  const Json none = Json::array();
  // clang-format off
  return {
      {"stopping.early", stopping_request, {{"/patience", 0}, {"/training"}}},
      {"search.penalty", search_request, {{"/trials", none}}},
      {"kfold.penalty", kfold_request, {{"/trials", none}, {"/trials/1/folds"}}},
      {"kfold.fold", fold_request, {{"/folds", none}}},
      {"search.tour", tour_request, {{"/tours", none}}},
      {"validation.column", column_request,
       {{"/values/0", "holdout"}, {"/values", Json{2, 0, nullptr, 0}}, {"/values", Json{1, 1}}}},
      {"johnson.choose", family_request, {}},
      {"boosting.stages", stage_count_request, {{"/limit", 0}, {"/stages", none}}},
      {"legacy.sequence", sequence_request,
       {{"/nodes/0", 0}, {"/lambdas/0", -0.25}, {"/lambdas", none}}},
      {"legacy.choose", legacy_choice_request, {{"/fits", none}}},
      {"tuning.grid", grid_request, {{"/nodes/0", 0}, {"/layers/0", 3}, {"/nodes", none}}},
      {"tuning.rank", rank_request, {{"/candidates", none}}}};
  // clang-format on
}

}  // namespace neuralspec
