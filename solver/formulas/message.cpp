#include "neuralspec/formulas/message.hpp"

namespace neuralspec {

std::string in_library_words(const Remedy& remedy) {
  return fmt::format("`{}`{}{}", remedy.option.name, remedy.value.empty() ? "" : " ", remedy.value);
}

Message& Message::operator+=(const Message& more) {
  parts_.insert(parts_.end(), more.parts_.begin(), more.parts_.end());
  return *this;
}

std::vector<Remedy> Message::remedies() const {
  std::vector<Remedy> found;
  for (const auto& part : parts_) {
    if (const auto* remedy = std::get_if<Remedy>(&part)) found.push_back(*remedy);
  }
  return found;
}

std::string Message::worded(const Wording& wording) const {
  std::string text;
  for (const auto& part : parts_) {
    const auto* remedy = std::get_if<Remedy>(&part);
    text += remedy != nullptr ? wording(*remedy) : std::get<std::string>(part);
  }
  return text;
}

Message filled_in(std::string_view pattern, const std::vector<Message>& pieces) {
  Message message;
  for (const Message& piece : pieces) {
    const std::size_t field = pattern.find("{}");
    message += std::string(pattern.substr(0, field)) + piece;
    pattern = pattern.substr(field).substr(2);  // throws if the pattern has too few fields
  }
  return message + std::string(pattern);
}

}  // namespace neuralspec
