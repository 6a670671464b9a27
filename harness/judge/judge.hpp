// Deciding whether an implementation's answers to one case are right.
#pragma once

#include "neuralspec/harness/suite/case.hpp"
#include "neuralspec/harness/suite/tolerances.hpp"

namespace neuralspec {

// One way in which a reply is wrong.
struct Difference {
  std::string clause;   // the clause that it breaks; empty for the case's main one
  std::string path;     // a JSON Pointer into the result
  std::string message;  // what is wrong, where expected and actual do not say it
  Json expected;
  Json actual;
  std::optional<double> digits;     // correct digits, for a number
  std::optional<double> tolerance;  // how far off it might have been
  std::string mistake;              // a catalogued mistake that a fit check recognised, or empty
  std::string sign;  // the name of a broken fit check, as golden/fit-mistakes.yaml has it, or empty
};

// A field is what lies under one key of a result, down to the next keys: a value, list or table.
struct WrongField {
  double digits = 0;      // the fewest correct in it; 0 if what is wrong is not an inexact number
  bool has_real = false;  // a wrong number in it is not round, as an index or a count is, or tiny
};

struct Verdict {
  std::vector<Difference> differences;  // empty: the case passes
  std::optional<double> digits;         // the fewest correct digits of any inexact number compared
  double tolerance_used = 0;            // the largest share of a tolerance that an error took
  // Where two results were compared: by JSON Pointer, and complete even if `differences` is not.
  std::map<std::string, WrongField> wrong_fields;
};

// Compares every field, shape and number of `actual` with `expected`. Both are replies to the
// request of a formula or decision case. `expected` may also be a mistake's wrong reply.
Verdict compare_replies(const Tolerances& tolerances, Precision precision, const Case& test,
                        const Json& expected, const Json& actual);

// What a case asks. It is one request, but for some fit cases. No request depends on a reply.
std::vector<Request> requests_of(const Case& test);

// Judges the replies to those requests, each a result or an error; printed figures included.
// Whatever an implementation sent, this gives a verdict and does not throw. An experiment may
// need only some of its requests, so judge_experiment asks for them itself.
Verdict judge(const Tolerances& tolerances, Precision precision, const Case& test,
              const std::vector<Json>& replies);

// Throws Error, saying why, if the `args`, `data` or `checks` of a fit case are malformed.
void check_fit_case(const Case& test);

}  // namespace neuralspec
