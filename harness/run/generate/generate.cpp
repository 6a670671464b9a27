#include "neuralspec/harness/run/generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "neuralspec/harness/judge/fit_case.hpp"
#include "neuralspec/harness/run/generate/recipes.hpp"
#include "neuralspec/protocol/serve.hpp"

namespace neuralspec {
namespace {

constexpr double kInvalidShare = 0.12;
// The least likely recipe gives a fair request in a few dozen draws.
constexpr int kMostDraws = 10'000;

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

Case drawn_case(const Spec& spec, const Recipe& recipe, Level level, std::uint64_t seed,
                const std::string& id) {
  // The legacy platform has none of the features that pro adds.
  Parts parts(seed, id, level == Level::pro || level == Level::extended);
  const bool invalid = !recipe.flaws.empty() && parts.chance(kInvalidShare);
  for (int draw = 0; draw < kMostDraws; ++draw) {
    Case test = case_of(spec, recipe.op, recipe.make(parts));
    if (test.level != level || !is_fair(test)) continue;
    if (!invalid) return test;
    const std::optional<Json> args = spoilt(test.args, parts.pick(recipe.flaws));
    if (!args) continue;
    test = case_of(spec, recipe.op, *args);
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

Case case_of(const Spec& spec, const std::string& op, Json args) {
  Case test{.catches = "a reply to a random request that differs from the reference solver's",
            .op = op,
            .args = std::move(args),
            .kind = spec.ops.at(op).kind,
            .level = spec.ops.at(op).level};
  test.clauses = clauses_used(spec.ops.at(op), test.args);
  test.level = std::max(test.level, highest_level(spec, test.clauses));
  test.golden =
      Golden{.provenance = "reference", .reply = answer(test.op, test.args, Engine::plain)};
  return test;
}

std::vector<Case> generate_cases(const Spec& spec, std::uint64_t seed, std::size_t per_op) {
  std::vector<Case> cases;
  for (const Recipe& recipe : all_recipes()) {
    if (!spec.ops.contains(recipe.op)) continue;
    std::string name = recipe.op;
    std::ranges::replace(name, '_', '-');  // an id has no underscore
    for (const Level level : spec.ops.at(recipe.op).levels) {
      for (std::size_t number = 1; number <= per_op; ++number) {
        std::string id = fmt::format("generated.{}.{}.{}", name, name_of(level), number);
        cases.push_back(drawn_case(spec, recipe, level, seed, id));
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
