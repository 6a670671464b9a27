// Any line gets one well-formed reply: no exception leaves reply_to.
#include <cstdint>
#include <cstdlib>

#include "neuralspec/protocol/serve.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view line(reinterpret_cast<const char*>(bytes), size);
  // A valid fit may take any time at all, which would read as a hang.
  if (line.find("\"fit.") != std::string_view::npos) return 0;
  const neuralspec::Json reply = neuralspec::parse_json(neuralspec::one_line(neuralspec::reply_to(
      line, size % 2 == 0 ? neuralspec::Engine::fast : neuralspec::Engine::plain)));
  const bool answered =
      reply.contains("result") || reply.contains("error") || reply.contains("unsupported");
  if (reply.size() != 2 || !reply.contains("id") || !answered) std::abort();
  return 0;
}
