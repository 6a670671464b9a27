#include "neuralspec/protocol/serve.hpp"

#include <fmt/format.h>

#include <istream>
#include <ostream>

#include "neuralspec/formulas/error.hpp"
#include "neuralspec/protocol/ops/ops.hpp"
#include "neuralspec/version.hpp"

namespace neuralspec {
namespace {

const Ops& all_ops() {
  static const Ops ops = [] {
    Ops merged;
    for (Ops topic : {design_ops(), network_ops(), likelihood_ops(), measure_ops(), decision_ops(),
                      boosting_ops(), fit_ops(), legacy_ops(), extended_ops()}) {
      merged.merge(topic);
    }
    return merged;
  }();
  return ops;
}

Json hello(Engine engine, SearchKind search) {
  Json names = Json::array();
  for (const auto& [name, op] : all_ops()) names.push_back(name);
  return {{"protocol", kProtocolVersion},
          {"name", fmt::format("neuralref{}{}", engine == Engine::plain ? "-plain" : "",
                               search == SearchKind::plain ? "-unaided" : "")},
          {"version", kVersion},
          {"precision", "double"},
          {"ops", names}};
}

Json error_json(const Error& error) {
  return {{"error", {{"code", name_of(error.fault)}, {"message", error.what()}}}};
}

// As getline, but it refuses a line past the limit before holding it.
bool read_request(std::istream& requests, std::string& line) {
  line.clear();
  for (std::istreambuf_iterator<char> next(requests), end; next != end;) {
    const char byte = *next++;
    if (byte == '\n') return true;
    if (line.size() == kMostLineBytes) {
      throw std::runtime_error(fmt::format("a request is longer than {} bytes", kMostLineBytes));
    }
    line += byte;
  }
  return !line.empty();
}

}  // namespace

Json answer(const std::string& op, const Json& args, Engine engine, SearchKind search) {
  if (op == "hello") return {{"result", hello(engine, search)}};
  const auto found = all_ops().find(op);
  if (found == all_ops().end()) return {{"unsupported", "there is no such op"}};
  try {
    return {{"result", found->second.call(Field(args, "args"), {engine}, search)}};
  } catch (const Error& error) {
    return error_json(error);
  }
}

Json reply_to(std::string_view line, Engine engine, SearchKind search) {
  Json reply{{"id", nullptr}};
  try {
    const Json json = parse_json(line);
    const Field request(json);
    reply["id"] = request["id"].json();
    reply.update(answer(request["op"].text(), json.value("args", Json::object()), engine, search));
  } catch (const Error& error) {
    reply.update(error_json(error));
  }
  return reply;
}

void serve(std::istream& requests, std::ostream& replies, Engine engine, SearchKind search) {
  std::string line;
  while (replies && read_request(requests, line)) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    replies << one_line(reply_to(line, engine, search)) << '\n' << std::flush;
  }
}

}  // namespace neuralspec
