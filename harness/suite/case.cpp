#include "neuralspec/harness/suite/case.hpp"

#include <array>

namespace neuralspec {

std::string_view name_of(Kind kind) {
  return std::array{"formula", "decision", "fit"}.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(Level level) {
  return std::array{"core",    "pro",       "legacy",        "extended",
                    "scoring", "behaviour", "behaviour-pro", "errors"}
      .at(static_cast<std::size_t>(level));
}

std::string_view name_of(Precision precision) {
  return precision == Precision::double_precision ? "double" : "single";
}

bool counts_toward(const Case& test, Level level) {
  return level == Level::scoring ? test.op == kScoringOp && !asks_for_an_error(test)
                                 : test.level == level;
}

bool asks_for_an_error(const Case& test) {
  return test.checks.contains("error") || (test.golden && test.golden->reply.contains("error"));
}

}  // namespace neuralspec
