// What a long job shows while it runs.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

namespace neuralspec {

// One line on standard error, with the seconds so far and the latest text. It is rewritten a few
// times a second, also while the job has nothing new to say, and wiped at the end. If standard
// error is no terminal, nothing is written and no thread is started.
class ProgressLine {
 public:
  explicit ProgressLine(std::string text);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  [[nodiscard]] bool on_terminal() const { return writer_.joinable(); }

  // From any thread.
  void show(std::string text);

  // A Counter for a fit's options. It shows "fits: 3 of 40".
  [[nodiscard]] std::function<void(std::string_view, std::size_t, std::size_t)> counter();

 private:
  void write_until_ended();

  std::mutex lock_;
  std::condition_variable wake_;
  std::string text_;
  bool ended_ = false;
  std::thread writer_;
};

}  // namespace neuralspec
