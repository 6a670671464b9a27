#include "neuralspec/harness/transport/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstring>
#include <utility>

#include "neuralspec/harness/transport/guard.hpp"
#include "neuralspec/protocol/serve.hpp"

namespace neuralspec {
namespace {

using Deadline = std::chrono::time_point<std::chrono::steady_clock, std::chrono::duration<double>>;

constexpr std::size_t kKeptErrorBytes = 4000;
constexpr double kSecondsToExit = 2;

Deadline deadline_in(double seconds) {
  return std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
}

void close_end(int& end) {
  if (end >= 0) ::close(std::exchange(end, -1));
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
  explicit Running(const std::string& command)
      : guard_(start_guarded(command, {input_.reader, output_.writer, errors_.writer},
                             lifeline_.reader)) {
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
    while (finished.fault.empty() && (output_.reader >= 0 || !has_exited(WNOHANG))) {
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
    while (!has_exited(0)) {
    }
    return *status_;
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

  bool has_exited(int wait_options) {
    if (status_) return true;
    int status = 0;
    const pid_t ended = ::waitpid(guard_, &status, wait_options);
    if (ended == 0 || (ended < 0 && errno == EINTR)) return false;
    status_ = shell_status(status);
    return true;
  }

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
  pid_t guard_;
  std::optional<int> status_;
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
