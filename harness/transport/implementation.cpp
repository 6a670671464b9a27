#include "neuralspec/harness/transport/implementation.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "neuralspec/formulas/error.hpp"
#include "neuralspec/harness/suite/spec.hpp"
#include "neuralspec/harness/suite/values.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/harness/transport/process.hpp"
#include "neuralspec/io/files.hpp"
#include "neuralspec/protocol/serve.hpp"

namespace neuralspec {
namespace {

// A short --timeout is meant for requests, and not for an interpreter that loads its libraries.
constexpr double kLeastSecondsToStart = 10;
// An adapter that stalls on so many requests before it has answered one will stall on them all.
constexpr int kMostOpeningStalls = 10;
constexpr std::size_t kMostRecordedBytes = std::size_t{1} << 30U;
// A value of two bytes takes up to a hundred in memory. The reference solver's longest reply, the
// trace of a fit, has about 15,000.
constexpr std::size_t kMostReplyValues = 1'000'000;

Request hello_request(const std::string& spec_version) {
  return {"hello", {{"protocol", kProtocolVersion}, {"spec", spec_version}}};
}

std::string request_line(long id, const Request& request) {
  return one_line({{"id", id}, {"op", request.op}, {"args", request.args}});
}

// The reply without its id. Throws Error if it breaks the protocol.
Json checked_reply(std::string_view line, long id) {
  Json json = parse_json(line, kMostReplyValues);
  const Field reply(json, "reply");
  reply.allow_only({"id", "result", "error", "unsupported"});
  if (reply["id"].json() != id) reply["id"].refuse(fmt::format("must be {}, the request's", id));
  if (json.size() != 2) reply.refuse("must have exactly one of result, error and unsupported");
  if (reply.has("result") && !json["result"].is_object())
    reply["result"].refuse("must be an object");
  if (reply.has("error")) std::ignore = reply["error"]["code"].text();
  if (reply.has("unsupported")) std::ignore = reply["unsupported"].text();
  json.erase("id");
  return json;
}

std::string_view hint_for_line(std::string_view line) {
  if (!line.starts_with('{')) return " (only replies go to standard output, each on one line)";
  for (const char* word : {"NaN", "Infinity"}) {
    if (line.find(word) != std::string_view::npos) return R"( (write null, "inf" or "-inf"))";
  }
  return "";
}

Exchange exchange_with(std::string line, long id) {
  Exchange exchange{.received = std::move(line)};
  try {
    exchange.reply = checked_reply(exchange.received, id);
    if (exchange.reply.contains("unsupported")) {
      exchange.status = CaseStatus::unsupported;
      exchange.message = clipped(exchange.reply["unsupported"].get<std::string>());
    }
  } catch (const Error& error) {
    exchange.status = CaseStatus::protocol_error;
    exchange.message = fmt::format("the adapter wrote `{}`: {}{}", clipped(exchange.received),
                                   error.what(), hint_for_line(exchange.received));
  }
  return exchange;
}

// Throws Error, saying why, unless it is a good reply to `hello`.
Hello hello_in(const Exchange& exchange) {
  if (exchange.status != CaseStatus::pass) throw Error(Fault::invalid_argument, exchange.message);
  const Field result = Field(exchange.reply, "reply")["result"];
  if (result["protocol"].integer() != kProtocolVersion) {
    result["protocol"].refuse(fmt::format("must be {}", kProtocolVersion));
  }
  Hello hello{clipped(result["name"].text()), clipped(result["version"].text()),
              one_of<Precision>(result["precision"]), result["ops"].list(&Field::text)};
  if (result.has("levels")) {
    hello.levels = result["levels"].list([](const Field& it) { return one_of<Level>(it); });
  }
  return hello;
}

class Adapter {
 public:
  Adapter(std::string command, const std::string& spec_version, double seconds)
      : command_(std::move(command)), hello_(hello_request(spec_version)), seconds_(seconds) {}

  Hello start() {
    process_.emplace(command_);
    const Exchange exchange = send(hello_, std::max(seconds_, kLeastSecondsToStart));
    try {
      return hello_in(exchange);
    } catch (const Error& error) {
      process_.reset();
      throw std::runtime_error(defused(fmt::format(
          "`{}` {}: {}{}{}", command_,
          exchange.status == CaseStatus::crash ? "did not start" : "failed the handshake (hello)",
          error.what(), exchange.errors.empty() ? "" : "\nIts standard error:\n",
          indented(exchange.errors, "  "))));
    }
  }

  Exchange ask(const Request& request) {
    if (!process_ && !given_up_) restart();
    if (given_up_) return *given_up_;
    Exchange exchange = send(request, seconds_);
    if (exchange.status == CaseStatus::timeout) {
      fmt::print(stderr, "neuralcert: {} timed out after {} s\n", request.op, seconds_);
    }
    answered_ = answered_ || !exchange.reply.is_null();
    if (!answered_ && stalls_ >= kMostOpeningStalls) {
      given_up_ = {.status = exchange.status,
                   .message = fmt::format("not sent: the adapter stalled on {} requests and "
                                          "answered none",
                                          stalls_)};
    }
    return exchange;
  }

 private:
  void restart() {
    try {
      start();
    } catch (const std::runtime_error& error) {
      given_up_ = {.status = CaseStatus::crash,
                   .message = fmt::format("not sent: after a fault, {}", error.what())};
    }
  }

  Exchange send(const Request& request, double seconds) {
    std::string line = request_line(++id_, request);
    Heard heard = process_->exchange(line, seconds);
    Exchange exchange{.status = CaseStatus::crash};
    if (heard.what == Heard::What::line) {
      exchange = exchange_with(std::move(heard.text), id_);
    } else {
      exchange.message = "the adapter " + heard.text;
      if (heard.what == Heard::What::silence) exchange.status = CaseStatus::timeout;
      if (heard.what == Heard::What::flood) exchange.status = CaseStatus::protocol_error;
      if (heard.what != Heard::What::exit) ++stalls_;
    }
    exchange.sent = std::move(line);
    const bool faulty = exchange.reply.is_null();
    if (faulty) process_->kill();
    exchange.errors = process_->take_errors();
    if (faulty) process_.reset();
    return exchange;
  }

  std::string command_;
  Request hello_;
  double seconds_;
  std::optional<Process> process_;
  std::optional<Exchange> given_up_;
  long id_ = 0;
  int stalls_ = 0;
  bool answered_ = false;
};

class Recording {
 public:
  Recording(const std::filesystem::path& requests, const std::filesystem::path& replies)
      : requests_name_(requests), replies_name_(replies) {
    read_requests(read_file(requests, kMostRecordedBytes));
    read_replies(read_file(replies, kMostRecordedBytes));
  }

  Hello hello() {
    try {
      return hello_in(exchange_for(1));
    } catch (const Error& error) {
      throw std::runtime_error(
          defused(fmt::format("{} fails the handshake (hello): {}", replies_name_, error.what())));
    }
  }

  // A fit case may send one request twice, to see the same model again. So each gets its own reply.
  Exchange ask(const Request& request) {
    const auto found = ids_.find(request_line(0, request));
    if (found == ids_.end()) {
      throw std::runtime_error(fmt::format(
          "{} lacks a request for {}; give the options and the seed that it was written with",
          requests_name_, request.op));
    }
    std::vector<long>& ids = found->second;
    const long id = ids.front();
    std::rotate(ids.begin(), ids.begin() + 1, ids.end());
    Exchange exchange = exchange_for(id);
    exchange.sent = request_line(id, request);
    return exchange;
  }

 private:
  void read_requests(const std::string& text) {
    std::size_t number = 0;
    for (const std::string_view line : lines_of(text)) {
      ++number;
      try {
        const Json json = parse_json(line);
        const Field request(json, "request");
        ids_[request_line(0, {request["op"].text(), request["args"].json()})].push_back(
            request["id"].integer());
      } catch (const Error& error) {
        throw std::runtime_error(fmt::format("{}:{}: {}", requests_name_, number, error.what()));
      }
    }
  }

  void read_replies(const std::string& text) {
    std::size_t number = 0;
    for (const std::string_view line : lines_of(text)) {
      ++number;
      try {
        const Json json = parse_json(line, kMostReplyValues);
        replies_[Field(json, "reply")["id"].integer()].emplace_back(line);
      } catch (const Error& error) {
        if (first_garbled_.empty() && !line.empty()) {
          first_garbled_ = fmt::format("; line {} could not be read: {}", number, error.what());
        }
      }
    }
  }

  Exchange exchange_for(long id) {
    const std::vector<std::string>& lines = replies_[id];
    if (lines.size() == 1) return exchange_with(lines.front(), id);
    return {.status = CaseStatus::protocol_error,
            .message = fmt::format("{} has {} replies with the id {}{}", replies_name_,
                                   lines.size(), id, lines.empty() ? first_garbled_ : "")};
  }

  std::string requests_name_;
  std::string replies_name_;
  std::map<std::string, std::vector<long>> ids_;
  std::map<long, std::vector<std::string>> replies_;
  std::string first_garbled_;
};

}  // namespace

std::string_view name_of(CaseStatus status) {
  switch (status) {
    case CaseStatus::pass:
      return "pass";
    case CaseStatus::fail:
      return "fail";
    case CaseStatus::unsupported:
      return "unsupported";
    case CaseStatus::crash:
      return "crash";
    case CaseStatus::timeout:
      return "timeout";
    case CaseStatus::protocol_error:
      return "protocol-error";
  }
  return {};
}

Implementation start_adapter(const std::string& command, const std::string& spec_version,
                             double timeout_seconds) {
  const auto adapter = std::make_shared<Adapter>(command, spec_version, timeout_seconds);
  return {adapter->start(), [adapter](const Request& request) { return adapter->ask(request); }};
}

std::string request_lines(const std::vector<Request>& requests, const std::string& spec_version) {
  long id = 1;
  std::string lines = request_line(id, hello_request(spec_version)) + '\n';
  for (const Request& request : requests) lines += request_line(++id, request) + '\n';
  return lines;
}

Implementation recorded_implementation(const std::filesystem::path& requests,
                                       const std::filesystem::path& replies) {
  const auto files = std::make_shared<Recording>(requests, replies);
  return {files->hello(), [files](const Request& request) { return files->ask(request); }};
}

}  // namespace neuralspec
