// The reference solver as an implementation of spec/protocol.md.
#pragma once

#include <iosfwd>

#include "neuralspec/fit/options.hpp"
#include "neuralspec/protocol/json/json.hpp"

namespace neuralspec {

inline constexpr int kProtocolVersion = 1;
inline constexpr std::size_t kMostLineBytes = std::size_t{64} << 20U;

// The reply to one op, without its id: {"result": ...}, {"error": ...} or {"unsupported": ...}.
Json answer(const std::string& op, const Json& args, Engine engine = Engine::fast,
            SearchKind search = SearchKind::aided);

// The reply to one line. A line that is not a request gets an error whose id is null.
Json reply_to(std::string_view line, Engine engine = Engine::fast,
              SearchKind search = SearchKind::aided);

// Answers each line of `requests` until it ends.
void serve(std::istream& requests, std::ostream& replies, Engine engine = Engine::fast,
           SearchKind search = SearchKind::aided);

}  // namespace neuralspec
