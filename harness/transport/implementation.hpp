// The implementation under test, as a running adapter or as a file of its replies.
#pragma once

#include <filesystem>
#include <functional>

#include "neuralspec/harness/suite/case.hpp"

namespace neuralspec {

enum class CaseStatus { pass, fail, unsupported, crash, timeout, protocol_error };

std::string_view name_of(CaseStatus status);

struct Hello {
  std::string name;
  std::string version;
  Precision precision = Precision::double_precision;
  std::vector<std::string> ops;
  std::optional<std::vector<Level>> levels;
};

// What one request brought.
struct Exchange {
  CaseStatus status = CaseStatus::pass;  // pass: there is a result or an error to judge
  Json reply;                            // without its id
  std::string message;                   // why there is none
  std::string sent;                      // the two lines, as far as they went
  std::string received;
  std::string errors;  // the end of the adapter's standard error
};

struct Implementation {
  Hello hello;
  std::function<Exchange(const Request&)> ask;
};

// Starts `command` and shakes hands, or throws std::runtime_error with one message that says why
// not. After a fault, the next request starts it again.
Implementation start_adapter(const std::string& command, const std::string& spec_version,
                             double timeout_seconds);

// The lines that an adapter would be sent, `hello` first.
std::string request_lines(const std::vector<Request>& requests, const std::string& spec_version);

// Answers from a file of such lines and a file of the replies to them, in any order. Asking what
// the first file does not hold throws.
Implementation recorded_implementation(const std::filesystem::path& requests,
                                       const std::filesystem::path& replies);

}  // namespace neuralspec
