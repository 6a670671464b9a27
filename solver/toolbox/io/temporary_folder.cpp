#include "neuralspec/io/temporary_folder.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <system_error>

namespace neuralspec {
namespace {

constexpr std::array kEndingSignals{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};

std::mutex holding_signals;
std::atomic<int> signal_holders = 0;
std::atomic<int> waiting_signal = 0;

void deliver_waiting_signal() {
  if (const int signal = waiting_signal.exchange(0)) ::kill(::getpid(), signal);
}

// A handler serves all threads, where a mask would only send the signal to another one.
void keep_signal_waiting(int signal) {
  waiting_signal = signal;
  if (signal_holders == 0) deliver_waiting_signal();  // the last holder left meanwhile
}

// A signal that the program ignores, or handles in its own way, is left alone.
void replace_signal_handlers(void (*from)(int), void (*to)(int)) {
  for (const int signal : kEndingSignals) {
    struct sigaction action {};
    ::sigaction(signal, nullptr, &action);
    if (action.sa_handler == from) std::signal(signal, to);
  }
}

void hold_signals() {
  const std::scoped_lock lock(holding_signals);
  if (signal_holders++ == 0) replace_signal_handlers(SIG_DFL, keep_signal_waiting);
}

void release_signals() {
  const std::scoped_lock lock(holding_signals);
  if (signal_holders == 1) replace_signal_handlers(keep_signal_waiting, SIG_DFL);
  if (--signal_holders == 0) deliver_waiting_signal();
}

}  // namespace

TemporaryFolder::TemporaryFolder(const std::filesystem::path& parent, const std::string& purpose)
    : failure_("cannot write " + purpose) {
  namespace fs = std::filesystem;
  std::string name = parent / ".neuralspec-XXXXXX";
  hold_signals();
  if (::mkdtemp(name.data()) == nullptr) {
    const int error = errno;
    release_signals();
    throw std::system_error(error, std::generic_category(), failure_);
  }
  path_ = std::move(name);
  std::error_code ignored;  // a umask such as 177 would keep even the owner out
  if (::access(path_.c_str(), X_OK) != 0) fs::permissions(path_, fs::perms::owner_all, ignored);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
  release_signals();
}

void TemporaryFolder::publish(const std::filesystem::path& entry,
                              const std::filesystem::path& target) const {
  std::error_code error = std::make_error_code(std::errc::interrupted);
  if (waiting_signal == 0) std::filesystem::rename(path_ / entry, target, error);
  if (error) throw std::system_error(error, failure_);
}

}  // namespace neuralspec
