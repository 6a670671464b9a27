// The statements of a launch script, as the messages that JMP's Neural platform would receive.
#pragma once

#include <optional>

#include "neuralspec/jmp/phrases.hpp"

namespace neuralspec::importing {

// They point into the script's pieces.
struct LaunchMessages {
  struct ToColumn {
    std::string column;
    const Piece* message;
  };

  std::vector<ToColumn> to_columns;     // before the launch
  const Piece* launch = nullptr;        // Neural( ... )
  std::vector<const Piece*> arguments;  // of the launch
  std::vector<const Piece*> later;      // sent to the platform or to its fit afterwards
  std::vector<const Piece*> asides;     // statements that cannot change the fit, such as Open
};

// Throws Refusal for any other statement, and unless there is exactly one launch.
LaunchMessages launch_messages(Phrase script);

// The one name, with its arguments, that the phrase must be.
const Piece& message_in(Phrase phrase);

// Where the text launches Neural, if it is JSL that does.
std::optional<Place> launch_in(std::string_view text);

}  // namespace neuralspec::importing
