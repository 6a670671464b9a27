// What the tests of the judge share. They run in the top folder of the source tree.
#pragma once

#include <boost/test/unit_test.hpp>

#include "neuralspec/harness/judge/judge.hpp"
#include "neuralspec/harness/run/load_suite.hpp"
#include "neuralspec/protocol/serve.hpp"

namespace neuralspec {

inline const Suite& committed_suite() {
  static const Suite suite = load_suite(".");
  return suite;
}

inline const Case& committed_case(const std::string& id) {
  const auto found = std::ranges::find(committed_suite().cases, id, &Case::id);
  BOOST_REQUIRE_MESSAGE(found != committed_suite().cases.end(), "there is no case " << id);
  return *found;
}

inline std::vector<Json> reference_replies(const Case& test) {
  std::vector<Json> replies;
  for (const Request& request : requests_of(test))
    replies.push_back(answer(request.op, request.args));
  return replies;
}

inline Verdict judged(const Case& test, const std::vector<Json>& replies,
                      Precision precision = Precision::double_precision) {
  return judge(committed_suite().tolerances, precision, test, replies);
}

inline std::string first_difference(const Verdict& verdict) {
  if (verdict.differences.empty()) return "none";
  const Difference& first = verdict.differences[0];
  return first.clause + " " + first.path + ": " + first.message + ": expected " +
         one_line(first.expected) + ", got " + one_line(first.actual);
}

}  // namespace neuralspec
