#include "neuralspec/io/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <system_error>

namespace neuralspec {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_on_file(std::string_view action, const fs::path& path, int error) {
  throw std::system_error(error, std::generic_category(),
                          fmt::format("cannot {} {}", action, path.string()));
}

// Writes and closes the file; gives 0 or the error number.
int write_and_close(int file, std::string_view content, bool to_disk) {
  int error = 0;
  while (!content.empty() && error == 0) {
    const ssize_t written = ::write(file, content.data(), content.size());
    if (written >= 0) {
      content.remove_prefix(written);
    } else if (errno != EINTR) {
      error = errno;
    }
  }
  if (error == 0 && to_disk && ::fsync(file) != 0) error = errno;
  if (::close(file) != 0 && error == 0) error = errno;
  return error;
}

// Holds back the signals that would end the program while a temporary file exists.
class HeldSignals {
 public:
  HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

bool is_stream(const fs::path& path) { return fs::is_other(fs::status(path)); }

bool same_file(const fs::path& first, const fs::path& second) {
  std::error_code absent;
  return fs::equivalent(first, second, absent) ||
         fs::weakly_canonical(fs::absolute(first)) == fs::weakly_canonical(fs::absolute(second));
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string content;
  std::array<char, 1U << 16U> buffer{};
  while (file) {
    file.read(buffer.data(), buffer.size());
    content.append(buffer.data(), file.gcount());
    if (content.size() > most_bytes) {
      throw std::runtime_error(
          fmt::format("{} is larger than the limit of {} bytes", path.string(), most_bytes));
    }
  }
  if (!file.eof()) fail_on_file("read", path, errno);
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  if (is_stream(path)) {
    const int file = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    const int error = file < 0 ? errno : write_and_close(file, content, /*to_disk=*/false);
    if (error != 0) fail_on_file("write", path, error);
    return;
  }
  const fs::path target = fs::weakly_canonical(fs::absolute(path));  // a link keeps pointing at it
  const fs::path temporary = target.parent_path() / fmt::format(".neuralspec-{}.tmp", ::gettid());
  struct stat old {};
  const bool replaces = ::stat(target.c_str(), &old) == 0;
  const HeldSignals held;
  const int file = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) fail_on_file("write", path, errno);
  if (replaces) ::fchmod(file, old.st_mode & 0777U);
  int error = write_and_close(file, content, /*to_disk=*/true);
  if (error == 0 && ::rename(temporary.c_str(), target.c_str()) != 0) error = errno;
  if (error == 0) return;
  ::unlink(temporary.c_str());
  fail_on_file("write", path, error);
}

HeldOutput::HeldOutput() : file_(std::tmpfile(), std::fclose) {
  if (!file_) fail_on_file("make", "a temporary file", errno);
}

void HeldOutput::release() const {
  std::rewind(file());
  std::array<char, 1U << 16U> buffer{};
  while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file())) {
    if (std::fwrite(buffer.data(), 1, size, stdout) != size) {
      fail_on_file("write to", "standard output", errno);
    }
  }
  if (std::ferror(file()) != 0) fail_on_file("read", "a temporary file", errno);
}

void check_outputs(const std::vector<fs::path>& outputs, const std::vector<fs::path>& inputs) {
  std::vector<fs::path> taken = inputs;
  for (const fs::path& output : outputs) {
    if (output.empty() || is_stream(output)) continue;
    for (std::size_t index = 0; index < taken.size(); ++index) {
      if (taken[index].empty() || is_stream(taken[index]) || !same_file(output, taken[index])) {
        continue;
      }
      throw std::runtime_error(fmt::format("{} is also {}; give the output another path",
                                           output.string(),
                                           index < inputs.size() ? "an input" : "another output"));
    }
    if (fs::is_directory(output)) fail_on_file("write", output, EISDIR);
    const fs::path target = fs::weakly_canonical(fs::absolute(output));
    if (::access(target.parent_path().c_str(), W_OK) != 0 ||
        (fs::exists(target) && ::access(target.c_str(), W_OK) != 0)) {
      fail_on_file("write", output, errno);
    }
    taken.push_back(output);
  }
}

}  // namespace neuralspec
