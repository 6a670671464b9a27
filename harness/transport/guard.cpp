#include "neuralspec/harness/transport/guard.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <csignal>
#include <system_error>
#include <tuple>

namespace neuralspec {
namespace {

// These functions run between fork and exec, so they neither allocate nor throw.

// Whether there was any child to kill.
bool kill_children() {
  std::array<char, 4096> list{};
  const int file = ::open("/proc/thread-self/children", O_RDONLY);
  const char* const end =
      list.data() + std::max<ssize_t>(::read(file, list.data(), list.size()), 0);
  ::close(file);
  for (const char* next = list.data(); next < end; ++next) {
    pid_t child = 0;
    next = std::from_chars(next, end, child).ptr;
    if (next < end && child > 0) ::kill(child, SIGKILL);  // else the list was cut inside a number
  }
  return end != list.data();
}

// Waits until `command` exits or the lifeline closes, which the kernel sees to even if the harness
// is killed. Then ends every descendant: those that left the process group come back as orphans.
[[noreturn]] void guard(pid_t command, int lifeline) {
  ::dup2(lifeline, 0);
  ::closefrom(1);
  sigset_t exits;
  sigemptyset(&exits);
  sigaddset(&exits, SIGCHLD);
  std::array watched{pollfd{0, POLLIN}, pollfd{::signalfd(-1, &exits, 0), POLLIN}};
  siginfo_t exited{};
  while (watched[0].revents == 0 && exited.si_pid == 0) {
    ::poll(watched.data(), watched.size(), -1);
    signalfd_siginfo signal{};
    if (watched[1].revents != 0) std::ignore = ::read(watched[1].fd, &signal, sizeof signal);
    ::waitid(P_PID, command, &exited, WEXITED | WNOHANG | WNOWAIT);
  }
  ::kill(-command, SIGKILL);
  ::kill(command, SIGKILL);
  int status = 0;
  ::waitpid(command, &status, 0);
  while (kill_children()) ::waitpid(-1, nullptr, 0);
  ::_exit(shell_status(status));
}

// Splits in two. The parent stays as a guard; the child returns, to become the command.
void fork_under_guard(int lifeline) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, &before);
  ::setsid();
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  const pid_t command = ::fork();
  if (command < 0) ::_exit(EXIT_FAILURE);
  if (command > 0) guard(command, lifeline);
  ::setpgid(0, 0);
  sigprocmask(SIG_SETMASK, &before, nullptr);
}

}  // namespace

int shell_status(int wait_status) {
  return WIFSIGNALED(wait_status) ? kSignalStatus + WTERMSIG(wait_status)
                                  : WEXITSTATUS(wait_status);
}

pid_t start_guarded(const std::string& command, const std::array<int, 3>& streams, int lifeline) {
  std::signal(SIGCHLD, SIG_DFL);  // were it inherited as ignored, no exit could be waited for
  const pid_t child = ::fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (child > 0) return child;
  fork_under_guard(lifeline);
  for (int stream = 0; stream < 3; ++stream) {
    ::dup2(streams[stream], stream);
    ::fcntl(stream, F_SETFD, 0);  // in case it had that number already
  }
  ::execl("/bin/sh", "/bin/sh", "-c", command.c_str(), nullptr);
  ::_exit(EXIT_FAILURE);
}

}  // namespace neuralspec
