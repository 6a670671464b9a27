#include "notes.hpp"

#include <algorithm>
#include <iostream>

#include "neuralspec/options/wording.hpp"

namespace neuralspec {

void print_notes(const Notes& notes) {
  constexpr std::size_t kMostNotes = 20;
  for (std::size_t index = 0; index < std::min(notes.size(), kMostNotes); ++index) {
    std::cerr << "neuralref: note: " << notes[index].worded(in_command_line_words) << '\n';
  }
  if (notes.size() > kMostNotes) {
    std::cerr << "neuralref: and " << notes.size() - kMostNotes << " more notes\n";
  }
}

LoadedTable load_and_tell(const TableOptions& options) {
  LoadedTable loaded = load_table(options);
  print_notes(loaded.notes);
  return loaded;
}

}  // namespace neuralspec
