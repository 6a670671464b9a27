#include "neuralspec/harness/suite/yaml.hpp"

#include <fmt/format.h>

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(yaml_test)

using namespace neuralspec;

namespace {

std::string as_json(std::string_view text, Scalars scalars = Scalars::typed) {
  return one_line(parse_yaml(text, "f", scalars).value);
}

void check_refused(std::string_view text, const std::string& start) {
  try {
    BOOST_ERROR("accepted as " << as_json(text));
  } catch (const std::runtime_error& error) {
    BOOST_TEST(std::string(error.what()).substr(0, start.size()) == start);
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(only_json_spellings_have_a_type) {
  BOOST_TEST(as_json("[null, true, false, -3, 1e-7, 2.0]") == "[null,true,false,-3,1e-07,2.0]");
  BOOST_TEST(as_json("[NO, True, ~, Null, NULL, inf, 2020-01-02, 1.2.3, 3rd]") ==
             R"(["NO","True","~","Null","NULL","inf","2020-01-02","1.2.3","3rd"])");
  BOOST_TEST(as_json(R"(["1", '010', "null"])") == R"(["1","010","null"])");
  BOOST_TEST(as_json("\xEF\xBB\xBFé: NULL\r\n010: b\r\n") == R"({"é":"NULL","010":"b"})");
  BOOST_TEST(as_json("a: 1\rb: 2\r") == R"({"a":1,"b":2})");
  BOOST_TEST(as_json("a:\nNULL: 1") == R"({"a":null,"NULL":1})");
  BOOST_TEST(parse_yaml("5e-324", "f").value.get<double>() == 0x1p-1074);
}

BOOST_AUTO_TEST_CASE(what_only_looks_like_a_number_is_refused) {
  for (const char* text : {"010", ".5", "5.", "+1", "0x1f", "1_000", "-.inf", "1e999"}) {
    check_refused(fmt::format("a: 1\nb: {}", text), fmt::format("f:2: {} is not a number", text));
  }
}

BOOST_AUTO_TEST_CASE(verbatim_scalars_keep_their_digits) {
  BOOST_TEST(as_json("[0.50, .5, true, null]", Scalars::verbatim) ==
             R"(["0.50",".5","true",null])");
}

BOOST_AUTO_TEST_CASE(what_could_be_misread_is_refused) {
  check_refused("a: 1\nb: {c: 1,\n  'c': 2}", "f:3: the key \"c\" is repeated");
  check_refused("a: 1\n---\na: 2", "f:2: text follows");
  check_refused("a: !!str 1", "f:1: tags");
  check_refused("[1]: 2", "f:1: a key must");
  check_refused("a: 1\nb: caf\xE9", "f:2: the text is not UTF-8");
  check_refused(std::string_view("a\0:\0", 4), "f:1: the text is not UTF-8");
}

BOOST_AUTO_TEST_CASE(pasted_text_is_refused_by_its_cause) {
  check_refused("a:\n\t- b", "f:2: illegal block entry (indent with spaces");
  check_refused("a:\u00A01\nb: 2", "f:2: illegal map value (replace the no-break space");
  check_refused("```yaml\na: 1", "f:1: unknown token (remove the Markdown fence");
}

BOOST_AUTO_TEST_CASE(aliases_and_nesting_have_limits) {
  BOOST_TEST(as_json("a: &x [1]\nb: *x") == R"({"a":[1],"b":[1]})");
  check_refused("&x [*x]", "f:1: an alias stands inside");
  check_refused(std::string(65, '[') + std::string(65, ']'), "f:1: it nests over 64");
  std::string wide = "[&a0 [x, x]";
  std::string deep = wide;
  for (int step = 1; step < 99; ++step) {
    wide += fmt::format(", &a{} [*a{}, *a{}]", step, step - 1, step - 1);
    deep += fmt::format(", &a{} [*a{}]", step, step - 1);
  }
  check_refused(wide + "]", "f:1: aliases copy more than");
  check_refused(deep + "]", "f:1: it nests over 64");
}

BOOST_AUTO_TEST_CASE(a_path_has_a_line) {
  const YamlDocument document = parse_yaml("# note\na:\n  - 1\n  - b: 2\n    c: 3\n", "f");
  BOOST_TEST(location(document, "/a") == "f:2");
  BOOST_TEST(location(document, "/a/1/c") == "f:5");
  BOOST_TEST(location(document, "/a/1/absent/0") == "f:4");
}

BOOST_AUTO_TEST_CASE(a_written_case_reads_back_exactly) {
  const Json args{{"labels", {"NO", "1", "null", "", "a: b # c", "é\n\"\U0001F600", nullptr}},
                  {"numbers", {1e-7, 1e300, 0.1 + 0.2, 2.0, -3}},
                  {"nested", {{"flag", true}, {"none", Json::array()}}}};
  const std::string text =
      cases_yaml({{.id = "a.b", .clauses = {"A-B"}, .catches = "x: y", .op = "a.b", .args = args}});
  BOOST_TEST(one_line(parse_yaml(text, "f").value["cases"][0]["args"]) == one_line(args));
  BOOST_TEST(text.find("1.0e-07") != std::string::npos);  // YAML 1.1 takes 1e-07 for a string
}

BOOST_AUTO_TEST_SUITE_END()
