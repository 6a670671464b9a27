// How often a faithful fitter fails a fit case by luck. For each seed, every fit case is run on
// tables and starting weights drawn from it, as `certify` does.
//
// Usage: false_alarms FIRST_SEED LAST_SEED [CASES [COMMAND]]
//
// CASES is a pattern of ids. With no adapter's COMMAND, the fitter is the one that is linked in,
// which saves the pipe: the reference solver, or bare_fitter.cpp.
#include <fmt/format.h>
#include <fnmatch.h>

#include "neuralspec/harness/run/generate/generate.hpp"
#include "neuralspec/harness/run/load_suite.hpp"
#include "neuralspec/harness/run/run.hpp"
#include "neuralspec/protocol/serve.hpp"

namespace neuralspec {
namespace {

Implementation linked_fitter() {
  return {
      {.ops = {"fit.network", "fit.predict", "fit.legacy", "fit.johnson"}},
      [](const Request& request) { return Exchange{.reply = answer(request.op, request.args)}; }};
}

// Prints each failure.
bool any_fails(const Suite& suite, const Implementation& fitter, const std::string& pattern,
               std::uint64_t seed) {
  std::vector<Case> cases;
  for (const Case& test : suite.cases) {
    if (test.kind == Kind::fit && ::fnmatch(pattern.c_str(), test.id.c_str(), 0) == 0) {
      cases.push_back(reseeded(test, seed));
    }
  }
  const CheckRun run = run_cases(suite, {}, std::move(cases), fitter);
  for (const CaseOutcome& outcome : run.outcomes) {
    if (!went_wrong(outcome)) continue;
    fmt::print("seed {}: {} {}", seed, outcome.test.id, outcome.message);
    for (const Difference& it : outcome.verdict.differences) {
      fmt::print("[{}: {}]", it.message, one_line(it.actual));
    }
    fmt::print("\n");
  }
  std::fflush(stdout);
  return !conforms(run);
}

int count_alarms(const std::vector<std::string>& words) {
  const Suite suite = load_suite(find_suite(""));
  const Implementation fitter =
      words.size() > 4 ? open_implementation(suite, {.command = words[4]}) : linked_fitter();
  const std::uint64_t first = std::stoull(words[1]);
  const std::uint64_t last = std::stoull(words[2]);
  std::size_t unlucky = 0;
  for (std::uint64_t seed = first; seed <= last; ++seed) {
    if (any_fails(suite, fitter, words.size() > 3 ? words[3] : "*", seed)) ++unlucky;
  }
  fmt::print("Seeds {} to {}: {} with a failure\n", first, last, unlucky);
  return unlucky == 0 ? 0 : 1;
}

}  // namespace
}  // namespace neuralspec

int main(int argc, char** argv) try {
  if (argc < 3) throw std::invalid_argument("give FIRST_SEED LAST_SEED [CASES [COMMAND]]");
  return neuralspec::count_alarms({argv, argv + argc});
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
