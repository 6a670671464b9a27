// spec/lock.yaml: what the suite held when its version was last set. It needs no git history.
#pragma once

#include "neuralspec/harness/suite/suite.hpp"

namespace neuralspec {

inline constexpr const char* kLockFile = "spec/lock.yaml";

struct LockOutcome {
  bool succeeded = false;
  std::string message;  // whole lines
};

// Fails unless the lock is exactly that of the suite, and says what to do.
LockOutcome check_lock(const Suite& suite);

// Rewrites the lock, unless something normative changed and spec/VERSION did not go up.
LockOutcome write_lock(const Suite& suite);

}  // namespace neuralspec
