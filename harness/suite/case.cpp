#include "neuralspec/harness/suite/case.hpp"

namespace neuralspec {

std::string_view name_of(Kind kind) {
  switch (kind) {
    case Kind::formula:
      return "formula";
    case Kind::decision:
      return "decision";
    case Kind::fit:
      return "fit";
  }
  return {};
}

std::string_view name_of(Level level) {
  switch (level) {
    case Level::core:
      return "core";
    case Level::pro:
      return "pro";
    case Level::legacy:
      return "legacy";
    case Level::extended:
      return "extended";
    case Level::scoring:
      return "scoring";
    case Level::behaviour:
      return "behaviour";
    case Level::behaviour_pro:
      return "behaviour-pro";
    case Level::errors:
      return "errors";
  }
  return {};
}

std::string_view name_of(Precision precision) {
  switch (precision) {
    case Precision::double_precision:
      return "double";
    case Precision::single_precision:
      return "single";
  }
  return {};
}

bool counts_toward(const Case& test, Level level) {
  return level == Level::scoring ? test.op == kScoringOp && !asks_for_an_error(test)
                                 : test.level == level;
}

bool asks_for_an_error(const Case& test) {
  return test.checks.contains("error") || (test.golden && test.golden->reply.contains("error"));
}

}  // namespace neuralspec
