// What an error or a note says. Where it names an option it keeps that as data, since the command
// line, Python and the protocol each spell options in their own way.
#pragma once

#include <fmt/format.h>

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace neuralspec {

// Something that a user can set. Each is a constant in the namespace `option`, beside the field
// that it sets.
struct Option {
  std::string_view name;  // such as "informative_missing"

  bool operator==(const Option&) const = default;
};

// An option to give, perhaps with a value.
struct Remedy {
  Option option;
  std::string value;

  bool operator==(const Remedy&) const = default;
};

// How one front end writes a remedy.
using Wording = std::function<std::string(const Remedy&)>;

// The library's own wording: `informative_missing`, or `missing` -999.
std::string in_library_words(const Remedy& remedy);

class Message {
 public:
  Message() = default;
  Message(std::string text) : parts_{std::move(text)} {}
  Message(const char* text) : Message(std::string(text)) {}
  Message(Remedy remedy) : parts_{std::move(remedy)} {}
  Message(Option option) : Message(Remedy{option, ""}) {}

  Message& operator+=(const Message& more);
  friend Message operator+(Message first, const Message& second) { return first += second; }

  [[nodiscard]] bool empty() const { return worded(in_library_words).empty(); }
  [[nodiscard]] std::vector<Remedy> remedies() const;
  [[nodiscard]] std::string worded(const Wording& wording) const;

 private:
  std::vector<std::variant<std::string, Remedy>> parts_;
};

// What a user should know about a job that went through.
using Notes = std::vector<Message>;

// The pattern, with the next piece in place of each {}.
Message filled_in(std::string_view pattern, const std::vector<Message>& pieces);

// Like fmt::format with plain {} fields, but a piece may also be an Option, a Remedy or a Message:
//   say("{} rows lack an input; {} would keep them", count, option::kInformativeMissing)
template <typename... Pieces>
Message say(std::string_view pattern, const Pieces&... pieces) {
  const auto as_message = []<typename Piece>(const Piece& piece) -> Message {
    if constexpr (std::is_convertible_v<const Piece&, Message>) {
      return piece;
    } else {
      return fmt::to_string(piece);
    }
  };
  return filled_in(pattern, {as_message(pieces)...});
}

}  // namespace neuralspec
