#include "neuralspec/harness/run/catches.hpp"

#include "neuralspec/harness/judge/judge.hpp"

namespace neuralspec {

std::vector<std::string> cases_catching(const Suite& suite, const std::string& mistake) {
  std::vector<std::string> ids;
  for (const Case& test : suite.cases) {
    if (test.kind == Kind::fit || !test.golden || !test.golden->mistakes.contains(mistake))
      continue;
    const Verdict verdict = judge(suite.tolerances, Precision::double_precision, test,
                                  {test.golden->mistakes.at(mistake)});
    if (!verdict.differences.empty()) ids.push_back(test.id);
  }
  return ids;
}

}  // namespace neuralspec
