#include "neuralspec/harness/audit/lock.hpp"

#include <iostream>
#include <memory>

#include "neuralspec/command/command.hpp"
#include "neuralspec/harness/cli/suite_option.hpp"
#include "neuralspec/harness/run/load_suite.hpp"

namespace neuralspec {
namespace {

struct LockOptions {
  bool check = false;
  std::string suite;
};

Action define_lock(CLI::App& command) {
  const auto options = std::make_shared<LockOptions>();
  command.add_flag("--check", options->check,
                   "Write nothing; exit 1 unless the lock is up to date");
  add_suite_option(command, options->suite);
  return [options] {
    const Suite suite = load_suite(find_suite(options->suite));
    const LockOutcome outcome = options->check ? check_lock(suite) : write_lock(suite);
    (outcome.succeeded ? std::cout : std::cerr) << "Suite: " << suite.root.string() << '\n'
                                                << outcome.message;
    return outcome.succeeded ? 0 : 1;
  };
}

const Subcommand kLock("lock", "Tie the clauses, tolerances and goldens to the spec version",
                       "neuralcert lock --check", define_lock);

}  // namespace
}  // namespace neuralspec
