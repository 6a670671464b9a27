#include "neuralspec/harness/talk/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <charconv>
#include <chrono>
#include <csignal>
#include <cstring>
#include <utility>

#include "neuralspec/protocol/serve.hpp"

namespace neuralspec {
namespace {

using Deadline = std::chrono::time_point<std::chrono::steady_clock, std::chrono::duration<double>>;

constexpr std::size_t kKeptErrorBytes = 4000;
constexpr double kSecondsToExit = 2;
constexpr int kSignalStatus = 128;  // as a shell does, we report signal N as the status 128 + N

Deadline deadline_in(double seconds) {
  return std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
}

void close_end(int& end) {
  if (end >= 0) ::close(std::exchange(end, -1));
}

// The next three functions run between fork and exec, so they neither allocate nor throw.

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
  ::_exit(WIFSIGNALED(status) ? kSignalStatus + WTERMSIG(status) : WEXITSTATUS(status));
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

// Appends what the pipe holds, and closes it at its end.
void read_some(int& reader, std::string& text) {
  std::array<char, 1U << 16U> buffer;
  const ssize_t count = ::read(reader, buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), count);
  if (count == 0) close_end(reader);
}

std::string exit_text(int status) {
  const char* const signal = sigabbrev_np(status - kSignalStatus);
  return signal != nullptr ? fmt::format("was ended by SIG{}", signal)
                           : fmt::format("exited with status {}", status);
}

}  // namespace

class Process::Running {
 public:
  explicit Running(const std::string& command) {
    namespace process = boost::process;
    std::signal(SIGCHLD, SIG_DFL);  // were it inherited as ignored, no exit could be waited for
    guard_ = process::child(
        process::exe = "/bin/sh", process::args = std::vector<std::string>{"-c", command},
        process::extend::on_exec_setup = [this](auto& /*executor*/) {
          fork_under_guard(lifeline_.reader);
          ::dup2(input_.reader, STDIN_FILENO);
          ::fcntl(STDIN_FILENO, F_SETFD, 0);  // in case it was 0 already
          ::dup2(output_.writer, STDOUT_FILENO);
          ::dup2(errors_.writer, STDERR_FILENO);
        });
    // The input's reader stays open here, so that writing to a dead process raises no SIGPIPE.
    close_end(output_.writer);
    close_end(errors_.writer);
    for (const int end : {input_.writer, output_.reader, errors_.reader}) {
      ::fcntl(end, F_SETFL, O_NONBLOCK);
    }
  }

  Heard exchange(const std::string& line, double seconds) {
    const Deadline deadline = deadline_in(seconds);
    const std::string message = line + '\n';
    std::string_view unsent = message;
    std::size_t end = heard_.find('\n');
    while (end == std::string::npos || !unsent.empty()) {
      if (output_.reader < 0) return {Heard::What::exit, why_it_ended()};
      if (heard_.size() > kMostLineBytes) {
        return {Heard::What::flood, fmt::format("wrote a line of over {} bytes", kMostLineBytes)};
      }
      const std::size_t searched = heard_.size();
      if (!transfer(unsent, end == std::string::npos, deadline)) {
        return {Heard::What::silence, why_silent(seconds, !unsent.empty())};
      }
      if (end == std::string::npos) end = heard_.find('\n', searched);
    }
    Heard heard{Heard::What::line, std::exchange(heard_, heard_.substr(end + 1))};
    heard.text.resize(end);
    return heard;
  }

  Finished finish(std::string_view unsent, double seconds, std::size_t most_bytes) {
    const Deadline deadline = deadline_in(seconds);
    Finished finished;
    while (finished.fault.empty() && (output_.reader >= 0 || guard_.running())) {
      if (unsent.empty()) close_end(input_.writer);
      // No pipe tells of the exit of a command that has closed its output.
      transfer(unsent, true, output_.reader >= 0 ? deadline : deadline_in(0.001));
      if (heard_.size() > most_bytes) {
        finished.fault = fmt::format("wrote over {} bytes", most_bytes);
      } else if (deadline_in(0) >= deadline) {
        finished.fault = fmt::format("did not finish within {} s", seconds);
      }
    }
    const int status = kill();
    if (finished.fault.empty()) finished.status = status;
    if (finished.fault.empty() && status != 0) finished.fault = exit_text(status);
    finished.output = std::move(heard_);
    finished.errors = take_errors();
    return finished;
  }

  // Whether it closed its standard error, as it does on exit, in time.
  bool wait_for_exit() {
    close_end(input_.writer);
    const Deadline deadline = deadline_in(kSecondsToExit);
    std::string_view nothing;
    while (errors_.reader >= 0) {
      if (!transfer(nothing, false, deadline)) return false;
    }
    return true;
  }

  // Gives the command's exit status.
  int kill() {
    close_end(lifeline_.writer);
    std::error_code ignored;
    guard_.wait(ignored);
    return guard_.exit_code();
  }

  std::string take_errors() {
    read_errors();
    return std::exchange(error_text_, "");
  }

 private:
  struct Pipe {
    Pipe() {
      std::array<int, 2> ends{};
      if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
      }
      reader = ends[0];
      writer = ends[1];
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
      close_end(reader);
      close_end(writer);
    }
    int reader = -1;
    int writer = -1;
  };

  void read_errors() {
    read_some(errors_.reader, error_text_);
    if (error_text_.size() > kKeptErrorBytes) {
      error_text_.replace(0, error_text_.size() - kKeptErrorBytes, "...");
    }
  }

  // Waits until a pipe is ready and serves it. False once the deadline has passed.
  bool transfer(std::string_view& unsent, bool listen, Deadline deadline) {
    const double milliseconds = 1000 * (deadline - deadline_in(0)).count();
    if (milliseconds <= 0) return false;
    std::array pipes{pollfd{unsent.empty() ? -1 : input_.writer, POLLOUT},
                     pollfd{listen ? output_.reader : -1, POLLIN}, pollfd{errors_.reader, POLLIN}};
    ::poll(pipes.data(), pipes.size(), static_cast<int>(milliseconds) + 1);
    if (pipes[0].revents != 0) {
      const ssize_t count = ::write(input_.writer, unsent.data(), unsent.size());
      unsent.remove_prefix(std::max<ssize_t>(count, 0));
    }
    if (pipes[1].revents != 0) read_some(output_.reader, heard_);
    if (pipes[2].revents != 0) read_errors();
    return true;
  }

  std::string why_it_ended() {
    return wait_for_exit() ? exit_text(kill()) : "closed its standard output";
  }

  [[nodiscard]] std::string why_silent(double seconds, bool unread) const {
    if (unread) return fmt::format("did not read the request within {} s", seconds);
    return fmt::format(
        "gave no reply within {} s ({})", seconds,
        heard_.empty() ? "does it flush after each reply?" : "it wrote some text, but no newline");
  }

  Pipe input_;
  Pipe output_;
  Pipe errors_;
  Pipe lifeline_;
  boost::process::child guard_;
  std::string heard_;
  std::string error_text_;
};

Finished run_to_end(const std::string& command, std::string_view input, double seconds,
                    std::size_t most_bytes) {
  return Process::Running(command).finish(input, seconds, most_bytes);
}

Process::Process(const std::string& command) : running_(std::make_unique<Running>(command)) {}

Process::~Process() {
  running_->wait_for_exit();
  running_->kill();
}

Heard Process::exchange(const std::string& line, double seconds) {
  Heard heard = running_->exchange(line, seconds);
  if (heard.what != Heard::What::line) kill();
  return heard;
}

void Process::kill() { running_->kill(); }

std::string Process::take_errors() { return running_->take_errors(); }

}  // namespace neuralspec
