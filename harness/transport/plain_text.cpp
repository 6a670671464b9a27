#include "neuralspec/harness/transport/plain_text.hpp"

#include "neuralspec/harness/suite/spec.hpp"

namespace neuralspec {

std::string defused(std::string_view text) {
  constexpr std::string_view kReplacement = "\uFFFD";
  const std::string valid = Json::parse(one_line(Json(text))).get<std::string>();
  std::string shown;
  for (std::string_view rest = valid; !rest.empty();) {
    const auto byte = static_cast<unsigned char>(rest[0]);
    std::size_t unsafe = 0;
    if ((byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F) unsafe = 1;
    if (byte == 0xC2 && static_cast<unsigned char>(rest[1]) < 0xA0) unsafe = 2;  // U+0080 to U+009F
    if (rest.starts_with("\uFFFE") || rest.starts_with("\uFFFF")) unsafe = 3;
    shown += unsafe > 0 ? kReplacement : rest.substr(0, 1);
    rest.remove_prefix(std::max<std::size_t>(unsafe, 1));
  }
  return shown;
}

std::string clipped(std::string_view text) {
  constexpr std::size_t kShownBytes = 200;
  return std::string(text.substr(0, kShownBytes)) + (text.size() > kShownBytes ? "..." : "");
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string lines;
  for (const std::string_view line : lines_of(text)) {
    lines.append(lines.empty() ? "" : "\n").append(margin).append(line);
  }
  return lines;
}

}  // namespace neuralspec
