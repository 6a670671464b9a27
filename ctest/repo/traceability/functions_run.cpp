// Which functions of solver/formulas and solver/fit answer each case. Those two folders are
// compiled for this program with a call to the hook below at the start of every function.
//
// It prints a line for each request: the case's id, and then the address of each function that ran.
// For an experiment it prints the address of the experiment's own function.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mutex>
#include <unordered_set>

#include "neuralspec/harness/judge/behaviour/experiments.hpp"
#include "neuralspec/harness/run/load_suite.hpp"
#include "neuralspec/harness/run/run.hpp"
#include "neuralspec/protocol/serve.hpp"

namespace {

std::mutex entered_mutex;
std::unordered_set<const void*>& entered() {
  static std::unordered_set<const void*> functions;
  return functions;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the compiler's names
extern "C" void __cyg_profile_func_enter(void* function, void* /*caller*/) {
  const std::scoped_lock lock(entered_mutex);
  entered().insert(function);
}
extern "C" void __cyg_profile_func_exit(void* /*function*/, void* /*caller*/) {}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

int main() {
  using namespace neuralspec;
  const Suite suite = load_suite(find_suite(""));
  for (const Case& test : suite.cases) {
    if (is_experiment(test)) {
      fmt::print("{} {}\n", test.id, reinterpret_cast<const void*>(experiment_of(test)));
      continue;
    }
    const auto traced = [&](const Request& request) {
      entered().clear();  // of what the judge called
      Exchange exchange{.reply = answer(request.op, request.args,
                                        test.kind == Kind::fit ? Engine::fast : Engine::plain)};
      fmt::print("{} {}\n", test.id, fmt::join(entered(), " "));
      return exchange;
    };
    run_cases(suite, {}, {test}, {{.ops = {test.op}}, traced});
  }
}
