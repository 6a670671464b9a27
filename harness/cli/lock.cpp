#include "neuralspec/harness/audit/lock.hpp"

#include <iostream>
#include <memory>

#include "neuralspec/command/command.hpp"
#include "neuralspec/harness/audit/content.hpp"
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
  command
      .add_option(
          "--suite", options->suite,
          "The folder that holds spec/, cases/ and golden/ (default: the checkout you are in)")
      ->type_name("DIR");
  return [options] {
    const Suite suite = load_suite(working_suite(options->suite));
    const LockOutcome outcome = options->check ? check_lock(suite) : write_lock(suite);
    (outcome.succeeded ? std::cout : std::cerr) << outcome.message;
    return outcome.succeeded ? 0 : 1;
  };
}

const Subcommand kLock("lock", "Tie the clauses, tolerances and goldens to the spec version",
                       "neuralcert lock --check", define_lock);

}  // namespace
}  // namespace neuralspec
