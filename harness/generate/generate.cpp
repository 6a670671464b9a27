#include "neuralspec/harness/generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "neuralspec/harness/generate/recipes.hpp"
#include "neuralspec/harness/judge/fit_case.hpp"
#include "neuralspec/protocol/serve.hpp"

namespace neuralspec {
namespace {

constexpr double kInvalidShare = 0.12;
// The least likely recipe gives a fair request in a few dozen draws.
constexpr int kMostDraws = 10'000;

// What marks the use of a clause in a request: a key, or a word.
struct Feature {
  const char* mark;
  const char* clause;
  bool beyond_core = true;
};

constexpr std::array<Feature, 15> kFeatures{{{"tanh", "NET-TANH", false},
                                             {"squared", "PEN-SQUARED", false},
                                             {"su", "JOHNSON-SU"},
                                             {"sb", "JOHNSON-SB"},
                                             {"clamp", "JOHNSON-CLAMP"},
                                             {"mean", "DESIGN-MISSING-CONTINUOUS"},
                                             {"missing_level", "DESIGN-MISSING-CATEGORICAL"},
                                             {"gaussian", "NET-GAUSSIAN"},
                                             {"linear", "NET-LINEAR"},
                                             {"robust", "LIK-LAPLACIAN"},
                                             {"frequencies", "LIK-FREQUENCY"},
                                             {"absolute", "PEN-ABSOLUTE"},
                                             {"weight-decay", "PEN-DECAY"},
                                             {"none", "PEN-NONE"},
                                             {"offsets", "OBJ-OFFSET"}}};

bool has_mark(const Json& value, const char* mark) {
  if (value.is_string()) return value.get_ref<const std::string&>() == mark;
  return value.is_structured() &&
         (value.contains(mark) || std::any_of(value.begin(), value.end(), [&](const Json& item) {
            return has_mark(item, mark);
          }));
}

bool has_fraction(const Json& value) {
  if (value.is_number()) return value.get<double>() != std::floor(value.get<double>());
  return value.is_structured() && std::any_of(value.begin(), value.end(), has_fraction);
}

// The clauses of core that the arguments use, and then those of pro.
std::array<std::vector<std::string>, 2> feature_clauses(const std::string& op, const Json& args) {
  std::array<std::vector<std::string>, 2> clauses;
  if (op == "johnson.choose") return clauses;  // its keys name families that it does not compute
  for (const Feature& feature : kFeatures) {
    if (has_mark(args, feature.mark))
      clauses.at(feature.beyond_core ? 1 : 0).emplace_back(feature.clause);
  }
  if (op.starts_with("measures.") &&
      has_fraction(args.value("n", args.value("confusion", Json())))) {
    clauses[1].emplace_back("LIK-FREQUENCY");
  }
  const Json& owner = args.contains("model") ? args["model"] : args;
  if (owner.contains("hidden") && owner["hidden"].size() > 1)
    clauses[1].emplace_back("NET-TWO-LAYERS");
  if (owner.contains("responses") && owner["responses"].size() > 1 &&
      (has_mark(owner["responses"], "levels") || has_mark(owner["responses"], "robust"))) {
    clauses[1].emplace_back("LIK-MIXED");
  }
  const bool has_null =
      op == "likelihood.null" || op == "measures.continuous" || op == "model.evaluate";
  if (has_null && has_mark(args, "robust")) clauses[1].emplace_back("MEASURE-NULL-ROBUST");
  return clauses;
}

// Nothing if the request lacks the place, or has another type of value there.
std::optional<Json> spoilt(Json args, const Flaw& flaw) {
  const Json::json_pointer path(flaw.path);
  if (path.back() == "-") {
    if (!args.contains(path.parent_pointer())) return {};
  } else {
    if (!args.contains(path) || args[path].is_null()) return {};
    if (!flaw.value) {
      if (args[path].empty()) return {};
      args[path].erase(args[path].size() - 1);
      return args;
    }
    if (!flaw.value->is_null() && args[path].is_string() != flaw.value->is_string()) return {};
  }
  args[path] = flaw.value.value();
  return args;
}

Case drawn_case(const Recipe& recipe, Level level, std::uint64_t seed, const std::string& id) {
  // The legacy platform has none of the features that pro adds.
  Parts parts(seed, id, level == Level::pro || level == Level::extended);
  const bool invalid = !recipe.flaws.empty() && parts.chance(kInvalidShare);
  for (int draw = 0; draw < kMostDraws; ++draw) {
    Case test = case_of(recipe, recipe.make(parts));
    if (test.level != level || !is_fair(test)) continue;
    if (!invalid) return test;
    const std::optional<Json> args = spoilt(test.args, parts.pick(recipe.flaws));
    if (!args) continue;
    test = case_of(recipe, *args);
    if (test.level == level && test.golden.value().reply.contains("error")) return test;
  }
  throw std::logic_error(fmt::format("no fair request was found for {}", id));
}

}  // namespace

const std::vector<Recipe>& all_recipes() {
  static const std::vector<Recipe> recipes = [] {
    std::vector<Recipe> all;
    for (const auto& topic :
         {model_recipes(), measure_recipes(), decision_recipes(), extended_recipes()}) {
      all.insert(all.end(), topic.begin(), topic.end());
    }
    return all;
  }();
  return recipes;
}

Case case_of(const Recipe& recipe, Json args) {
  Case test{.clauses = recipe.clauses,
            .catches = "a reply to a random request that differs from the reference solver's",
            .op = recipe.op,
            .args = std::move(args),
            .kind = recipe.kind,
            .level = recipe.levels[0]};
  const auto features = feature_clauses(test.op, test.args);
  for (const std::vector<std::string>& clauses : features) {
    for (const std::string& clause : clauses) {
      if (std::ranges::count(test.clauses, clause) == 0) test.clauses.push_back(clause);
    }
  }
  if (!features[1].empty()) test.level = std::max(test.level, Level::pro);
  test.golden =
      Golden{.provenance = "reference", .reply = answer(test.op, test.args, Engine::plain)};
  return test;
}

std::vector<Case> generate_cases(std::uint64_t seed, std::size_t per_op) {
  std::vector<Case> cases;
  for (const Recipe& recipe : all_recipes()) {
    std::string name = recipe.op;
    std::ranges::replace(name, '_', '-');  // an id has no underscore
    for (const Level level : recipe.levels) {
      for (std::size_t number = 1; number <= per_op; ++number) {
        std::string id = fmt::format("generated.{}.{}.{}", name, name_of(level), number);
        cases.push_back(drawn_case(recipe, level, seed, id));
        cases.back().id = std::move(id);
      }
    }
  }
  return cases;
}

Case reseeded(const Case& fit_case, std::uint64_t seed) {
  Draws draws(seed, fit_case.id);
  Case test = fit_case;
  for (Json* seeded : {&test.args, &test.data}) {
    if (seeded->contains("seed")) (*seeded)["seed"] = draws.whole(0, kSeedCount - 1);
  }
  return test;
}

}  // namespace neuralspec
