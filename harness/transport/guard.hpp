// A command under a guard process, which ends it and all its descendants.
#pragma once

#include <sys/types.h>

#include <array>
#include <string>

namespace neuralspec {

inline constexpr int kSignalStatus = 128;

// From what waitpid gives to what a shell reports, where signal N is the status 128 + N.
int shell_status(int wait_status);

// Runs `command` with /bin/sh on these three standard streams, and gives the guard's process id.
// The guard exits with the command's status, when the command exits or the pipe that `lifeline`
// reads is closed.
pid_t start_guarded(const std::string& command, const std::array<int, 3>& streams, int lifeline);

}  // namespace neuralspec
