// spec/tolerances.md, held to its own promises over the whole suite.
#include <cmath>
#include <set>

#include "committed_suite.hpp"
#include "neuralspec/formulas/error.hpp"
#include "neuralspec/harness/judge/compare.hpp"
#include "neuralspec/harness/judge/sizes.hpp"
#include "neuralspec/harness/suite/yaml.hpp"

namespace neuralspec {
namespace {

std::vector<const Case*> cases_with_results() {
  std::vector<const Case*> cases;
  for (const Case& test : committed_suite().cases) {
    if (test.kind != Kind::fit && test.golden.value().reply.contains("result"))
      cases.push_back(&test);
  }
  return cases;
}

// Calls visit(number, its field, its path) for each number under `value`.
template <typename Visit>
void visit_numbers(Json& value, const std::string& field, const std::string& path, Visit visit) {
  if (value.is_number()) visit(value, field, path);
  if (!value.is_structured()) return;
  for (const auto& entry : value.items()) {
    visit_numbers(entry.value(), value.is_object() ? entry.key() : field, path + "/" + entry.key(),
                  visit);
  }
}

Rule rule_of(const Case& test, const std::string& field) {
  const auto& rules = committed_suite().tolerances.ops.at(test.op);
  BOOST_REQUIRE_MESSAGE(rules.contains(field), test.op << " has no rule for " << field);
  return rules.at(field);
}

bool same_reply(const char* expected, const char* actual) {
  const Case test{.op = "measures.confusion", .args = Json::object()};
  return compare_replies(committed_suite().tolerances, Precision::double_precision, test,
                         parse_json(expected), parse_json(actual))
      .differences.empty();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(tolerance_test)

BOOST_AUTO_TEST_CASE(every_formula_and_decision_op_has_rules) {
  for (const auto& [name, op] : committed_suite().spec.ops) {
    BOOST_TEST(committed_suite().tolerances.ops.contains(name) == (op.kind != Kind::fit), name);
  }
}

BOOST_AUTO_TEST_CASE(an_error_of_one_in_a_million_in_any_number_fails) {
  // These test ill conditioning itself: a sound algorithm may miss their sixth digit.
  const std::set<std::string> ill_conditioned{
      "design.constant.nearly-constant", "design.constant.tiny-values",
      "design.scaling.large-offset",     "johnson.sb.near-upper-bound",
      "pca.ties.just-not-tied",          "pca.ties.skipped-unit-vector"};
  std::size_t numbers = 0;
  for (const Case* test : cases_with_results()) {
    if (ill_conditioned.contains(test->id)) continue;
    const Json& expected = test->golden.value().reply["result"];
    const ToleranceBasis basis = tolerance_basis(
        committed_suite().tolerances.precisions.at(Precision::double_precision), test->args);
    const Json carried = carried_sizes(test->op, test->args);
    Json actual = expected;
    visit_numbers(actual, "", "", [&](Json& number, const std::string&, const std::string& path) {
      const Json right = number;
      if (right == 0) return;
      number = right.get<double>() * (++numbers % 2 == 0 ? 1 + 1e-6 : 1 - 1e-6);
      const Verdict verdict = compare_results(basis, committed_suite().tolerances.ops.at(test->op),
                                              expected, actual, carried);
      BOOST_TEST((verdict.differences.size() == 1 && verdict.differences[0].path == path),
                 test->id << " " << path << " " << right << " uses " << verdict.tolerance_used);
      number = right;
    });
  }
  BOOST_TEST(numbers > 3000U);
}

BOOST_AUTO_TEST_CASE(noise_in_the_last_bits_fails_no_case) {
  for (const Case* test : cases_with_results()) {
    for (const double noise : {-0x1p-50, 0x1p-50}) {
      Json reply = test->golden.value().reply;
      visit_numbers(reply, "", "", [&](Json& number, const std::string& field, const std::string&) {
        if (rule_of(*test, field) != Rule::exact) number = number.get<double>() * (1 + noise);
      });
      const Verdict verdict = judged(*test, {reply});
      BOOST_TEST(verdict.differences.empty(), test->id << ": " << first_difference(verdict));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_reference_has_twelve_digits_where_the_request_is_well_conditioned) {
  std::size_t well_conditioned = 0;
  for (const Case* test : cases_with_results()) {
    const Verdict verdict = judged(*test, reference_replies(*test));
    BOOST_TEST(verdict.tolerance_used < 0.1, test->id << " uses " << verdict.tolerance_used);
    // Well conditioned: the tolerances themselves leave every number 10 digits.
    Json off = test->golden.value().reply;
    std::size_t moved = 0;
    visit_numbers(off, "", "", [&](Json& number, const std::string&, const std::string&) {
      moved += number == 0 ? 0 : 1;
      number = number.get<double>() * (1 + 1e-10);
    });
    if (judged(*test, {off}).differences.size() < moved || !verdict.digits) continue;
    ++well_conditioned;
    BOOST_TEST(*verdict.digits >= 12, test->id << " has " << *verdict.digits << " digits");
  }
  BOOST_TEST(well_conditioned > 300U);
}

BOOST_AUTO_TEST_CASE(a_number_never_passes_for_an_infinite_or_undefined_value) {
  std::size_t specials = 0;
  for (const Case* test : cases_with_results()) {
    const Json& right = test->golden.value().reply;
    const Json leaves = right.flatten();
    for (const auto& leaf : leaves.items()) {
      if (!leaf.value().is_null() && leaf.value() != "inf" && leaf.value() != "-inf") continue;
      ++specials;
      Json reply = right;
      reply[Json::json_pointer(leaf.key())] = 0;
      BOOST_TEST(!judged(*test, {reply}).differences.empty(), test->id << " " << leaf.key());
    }
  }
  BOOST_TEST(specials > 100U);
}

BOOST_AUTO_TEST_CASE(a_result_rounded_to_floats_passes_single_and_fails_double) {
  std::size_t failed = 0;
  for (const Case* test : cases_with_results()) {
    if (test->double_only) continue;
    Json reply = test->golden.value().reply;
    visit_numbers(reply, "", "", [](Json& number, const std::string&, const std::string&) {
      number = static_cast<double>(number.get<float>());
    });
    const Verdict verdict = judged(*test, {reply}, Precision::single_precision);
    BOOST_TEST(verdict.differences.empty(), test->id << ": " << first_difference(verdict));
    failed += judged(*test, {reply}).differences.empty() ? 0 : 1;
  }
  BOOST_TEST(failed > 300U);
}

BOOST_AUTO_TEST_CASE(single_precision_excuses_only_mistakes_of_range_and_rounding) {
  std::set<std::string> excused;
  for (const Mistake& mistake : committed_suite().mistakes) excused.insert(mistake.id);
  for (const Case& test : committed_suite().cases) {
    if (test.kind == Kind::fit || test.double_only) continue;
    for (const auto& [mistake, reply] : test.golden.value().mistakes) {
      if (!judged(test, {reply}, Precision::single_precision).differences.empty())
        excused.erase(mistake);
    }
  }
  for (const char* known : {"one-pass-variance", "rank-assumed-full", "rank-threshold-on-squares"})
    excused.erase(known);
  for (const std::string& mistake : excused) BOOST_ERROR(mistake << " passes as single");
}

BOOST_AUTO_TEST_CASE(fields_shapes_and_special_values_must_match) {
  const char* right = R"({"result": {"confusion": [[2, 0]], "confusion_rates": [null, "inf"]}})";
  BOOST_TEST(same_reply(
      right, R"({"result": {"confusion_rates": [null, "inf"], "confusion": [[2.0, -0.0]]}})"));
  for (const char* wrong :
       {R"({"result": {"confusion": [[2, 0]]}})",
        R"({"result": {"confusion": [[2, 0]], "confusion_rates": [null, "inf"], "n": 2}})",
        R"({"result": {"confusion": [2, 0], "confusion_rates": [null, "inf"]}})",
        R"({"result": {"confusion": [[2, 0], []], "confusion_rates": [null, "inf"]}})",
        R"({"result": {"confusion": [["2", 0]], "confusion_rates": [null, "inf"]}})",
        R"({"result": {"confusion": [[2, false]], "confusion_rates": [null, "inf"]}})",
        R"({"result": {"confusion": [[2, null]], "confusion_rates": [null, "inf"]}})",
        R"({"result": {"confusion": [[2, 1e-200]], "confusion_rates": [null, "inf"]}})",
        R"({"result": {"confusion": [[2, 0]], "confusion_rates": ["nan", "inf"]}})",
        R"({"result": {"confusion": [[2, 0]], "confusion_rates": [0, "inf"]}})",
        R"({"result": {"confusion": [[2, 0]], "confusion_rates": [null, "-inf"]}})",
        R"({"result": {"confusion": [[2, 0]], "confusion_rates": [null, 1.7e308]}})",
        R"({"result": {"confusion": [[2, 0]], "confusion_rates": [null, null]}})",
        R"({"result": null})", R"({"error": {"code": "no_data"}})", R"({"unsupported": "no"})"}) {
    BOOST_TEST(!same_reply(right, wrong), wrong);
  }
}

BOOST_AUTO_TEST_CASE(only_the_code_of_an_error_counts) {
  const char* right = R"({"error": {"code": "no_data"}})";
  BOOST_TEST(same_reply(right, R"({"error": {"code": "no_data", "message": "nothing"}})"));
  BOOST_TEST(!same_reply(right, R"({"error": {"code": "shape_mismatch"}})"));
  BOOST_TEST(!same_reply(right, R"({"error": "no_data"})"));
  BOOST_TEST(!same_reply(right, R"({"result": {}})"));
}

BOOST_AUTO_TEST_CASE(a_reply_must_match_the_printed_figures_too) {
  Case test = committed_case("jmp.flight.training");
  BOOST_TEST(judged(test, {test.golden.value().reply}).differences.empty());
  test.golden.value().printed.at(0).figure = "0.123";
  const Verdict verdict = judged(test, {test.golden.value().reply});
  BOOST_REQUIRE(verdict.differences.size() == 1U);
  BOOST_TEST(verdict.differences[0].path == test.golden.value().printed[0].path);
}

BOOST_AUTO_TEST_CASE(a_malformed_file_of_tolerances_is_refused) {
  for (const char* change :
       {R"({"version": 2})", R"({"extra": 1})", R"({"precisions": {"single": null}})",
        R"({"precisions": {"double": {"own": 0}}})",
        R"({"ops": {"penalty.value": {"value": "loose"}}})"}) {
    Json document = read_yaml("spec/tolerances.yaml").value;
    document.merge_patch(parse_json(change));
    BOOST_CHECK_THROW(read_tolerances(document), Error);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
