// Generated cases: what they cover, that they repeat, and how far they shrink.
#include "neuralspec/harness/run/generate/generate.hpp"

#include <set>

#include "committed_suite.hpp"
#include "neuralspec/harness/judge/draws.hpp"

namespace neuralspec {
namespace {

const Spec& spec() { return committed_suite().spec; }

const std::vector<Case>& generated() {
  static const std::vector<Case> cases = generate_cases(spec(), 2024, 60);
  return cases;
}

bool is_refused(const Case& test) { return test.golden.value().reply.contains("error"); }

std::size_t leaves_of(const Case& test) { return test.args.flatten().size(); }

}  // namespace

BOOST_AUTO_TEST_SUITE(generate_test)

BOOST_AUTO_TEST_CASE(the_generator_is_splitmix64) {
  Draws draws(0, "");
  BOOST_TEST(draws.bits() == 0xe220a8397b1dcdafU);
  BOOST_TEST(draws.bits() == 0x6e789e6aa1b965f4U);
}

BOOST_AUTO_TEST_CASE(every_op_is_covered_at_each_level_that_committed_cases_use) {
  std::set<std::pair<std::string, Level>> covered;
  for (const Case& test : generated()) covered.emplace(test.op, test.level);
  for (const auto& [name, op] : spec().ops) {
    BOOST_TEST(covered.contains({name, op.level}) == (op.kind != Kind::fit), name);
  }
  for (const Case& test : committed_suite().cases) {
    if (test.kind == Kind::fit || test.level != Level::pro) continue;
    BOOST_TEST(covered.contains({test.op, test.level}), test.id);
  }
}

BOOST_AUTO_TEST_CASE(kind_and_level_follow_from_the_spec) {
  for (const Case& test : generated()) {
    Level level = Level::core;
    for (const std::string& id : test.clauses) {
      BOOST_REQUIRE_MESSAGE(find_clause(spec(), id) != nullptr, id);
      level = std::max(level, find_clause(spec(), id)->level);
    }
    BOOST_TEST(
        (!test.clauses.empty() && level == test.level && test.kind == spec().ops.at(test.op).kind),
        test.id);
    if (test.level != Level::core) continue;
    const std::string text = one_line(test.args);
    for (const char* word :
         {"frequencies", "offsets", "transform", "mean", "indicator", "missing_level", "robust",
          "linear", "gaussian", "absolute", "decay", "none"}) {
      BOOST_TEST(text.find(word) == std::string::npos, test.id << " uses " << word);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_feature_is_known_by_its_place_and_not_by_a_word) {
  const auto clauses = [](const char* inputs) {
    return clauses_used(spec().ops.at("design.rows"), {{"inputs", Json::parse(inputs)}});
  };
  const std::vector<std::string> plain{"DESIGN-ROW", "DESIGN-EFFECT"};
  BOOST_TEST(clauses(R"([{"name": "mean", "levels": ["su", "linear", "none"]}])") == plain);
  BOOST_TEST(clauses(R"([{"name": "a", "missing_level": false}])") == plain);
  BOOST_TEST(clauses(R"([{"name": "a"}, {"name": "b", "mean": 0}])").back() ==
             "DESIGN-MISSING-CONTINUOUS");
}

BOOST_AUTO_TEST_CASE(a_share_is_invalid_with_every_code_of_error) {
  std::set<std::string> codes;
  for (const Case& test : generated()) {
    if (is_refused(test)) codes.insert(test.golden.value().reply["error"]["code"]);
  }
  BOOST_TEST(codes.size() == 6U);
  const auto refused = static_cast<std::size_t>(std::ranges::count_if(generated(), is_refused));
  BOOST_TEST(refused > generated().size() / 20);
  BOOST_TEST(refused < generated().size() / 5);
}

BOOST_AUTO_TEST_CASE(a_case_depends_on_the_seed_and_its_id_alone) {
  const std::vector<Case> few = generate_cases(spec(), 2024, 1);
  const std::vector<Case> others = generate_cases(spec(), 2025, 1);
  std::size_t same = 0;
  for (std::size_t index = 0; index < few.size(); ++index) {
    BOOST_TEST((std::ranges::find(generated(), few[index].id, &Case::id)->args == few[index].args));
    same += few[index].args == others[index].args ? 1 : 0;
  }
  BOOST_TEST(same <= 1U);
}

BOOST_AUTO_TEST_CASE(shrinking_keeps_the_kind_of_reply_and_makes_a_request_smaller) {
  std::size_t before = 0;
  std::size_t after = 0;
  for (const Case& test : generate_cases(spec(), 5, 1)) {
    const Case small = shrink(spec(), test, [](const Case&) { return true; });
    BOOST_TEST(is_refused(small) == is_refused(test), test.id);
    BOOST_TEST((small.golden.value().reply == answer(small.op, small.args, Engine::plain)),
               test.id);
    before += leaves_of(test);
    after += leaves_of(small);
  }
  BOOST_TEST(3 * after < before);
}

BOOST_AUTO_TEST_CASE(shrinking_keeps_the_failure) {
  // An implementation that ignores frequencies.
  const auto fails = [](const Case& test) {
    Json args = test.args;
    args.erase("frequencies");
    return !judged(test, {answer(test.op, args, Engine::plain)}).differences.empty();
  };
  const auto found = std::ranges::find_if(generated(), [&](const Case& test) {
    return test.op == "objective.gradient" && !is_refused(test) && fails(test);
  });
  BOOST_REQUIRE(found != generated().end());
  const Case small = shrink(spec(), *found, fails);
  BOOST_TEST(fails(small));
  BOOST_TEST(small.args["design"].size() <= 2U);
  BOOST_TEST(small.args["hidden"].back()["weights"].size() == 1U);
  BOOST_TEST((shrink(spec(), *found, [](const Case&) { return false; }).args == found->args));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
