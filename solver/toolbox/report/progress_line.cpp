#include "neuralspec/report/progress_line.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>

#include "neuralspec/report/document/text.hpp"

namespace neuralspec {
namespace {

constexpr const char* kWipeLine = "\r\x1b[K";
constexpr std::chrono::milliseconds kRewriteInterval{200};

// A line that wraps cannot be wiped.
std::size_t terminal_room() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 ? size.ws_col - 1 : 79;
}

}  // namespace

ProgressLine::ProgressLine(std::string text) : text_(std::move(text)) {
  if (isatty(STDERR_FILENO) != 0) writer_ = std::thread([this] { write_until_ended(); });
}

ProgressLine::~ProgressLine() {
  if (!on_terminal()) return;
  {
    const std::scoped_lock only_one(lock_);
    ended_ = true;
  }
  wake_.notify_one();
  writer_.join();
}

void ProgressLine::show(std::string text) {
  const std::scoped_lock only_one(lock_);
  text_ = std::move(text);
}

std::function<void(std::string_view, std::size_t, std::size_t)> ProgressLine::counter() {
  return [this](std::string_view things, std::size_t done, std::size_t total) {
    show(fmt::format("{}: {} of {}", things, done, total));
  };
}

void ProgressLine::write_until_ended() {
  sigset_t all;  // signals are for the threads that do the job
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
  const auto start = std::chrono::steady_clock::now();
  bool written = false;
  std::unique_lock only_one(lock_);
  while (!wake_.wait_for(only_one, kRewriteInterval, [this] { return ended_; })) {
    const auto seconds = (std::chrono::steady_clock::now() - start) / std::chrono::seconds(1);
    const std::string line = fmt::format("{} s, {}", seconds, printable(text_));
    only_one.unlock();  // a stopped terminal must not stop the job
    std::fputs(fmt::format("{}{:.{}}", kWipeLine, line, terminal_room()).c_str(), stderr);
    written = true;
    only_one.lock();
  }
  if (written) std::fputs(kWipeLine, stderr);
}

}  // namespace neuralspec
