// Child processes that can neither hang their parent nor outlive it.
#pragma once

#include <memory>
#include <optional>
#include <string>

namespace neuralspec {

// What came back for one line.
struct Heard {
  enum class What { line, exit, silence, flood };
  What what = What::line;
  std::string text;  // the line, or what happened instead
};

// What came of a command that was given all its input at once.
struct Finished {
  std::string output;
  std::string errors;         // the end of its standard error
  std::optional<int> status;  // none if it had to be ended
  std::string fault;          // what happened, unless it exited with 0
};

// Runs `command` as a Process does, until it exits, takes too long or writes too much.
Finished run_to_end(const std::string& command, std::string_view input, double seconds,
                    std::size_t most_bytes);

// One that answers a line with a line.
class Process {
 public:
  // Runs `command` with /bin/sh. It and all its descendants are ended with this object, or with
  // this program, however that ends.
  explicit Process(const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Sends `line` and waits for one. Anything but a line ends the process.
  Heard exchange(const std::string& line, double seconds);

  // Ends it now, where the destructor first closes its input and gives it a moment to exit.
  void kill();

  // The end of what it wrote to standard error since the last call.
  std::string take_errors();

 private:
  class Running;
  friend Finished run_to_end(const std::string&, std::string_view, double, std::size_t);
  std::unique_ptr<Running> running_;
};

}  // namespace neuralspec
