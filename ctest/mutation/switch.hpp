// Switches on the mutant whose id is in NEURALSPEC_MUTANT. With none, each mutant that the program
// reaches adds its id to the file that NEURALSPEC_REACHED names.
#pragma once

#include <cstdio>
#include <cstdlib>

namespace mutation {

inline const char* const kSetting = std::getenv("NEURALSPEC_MUTANT");
inline const long kChosen = kSetting != nullptr ? std::strtol(kSetting, nullptr, 16) : -1;

inline bool record(long id) {
  const char* const path = std::getenv("NEURALSPEC_REACHED");
  std::FILE* const file = path != nullptr ? std::fopen(path, "a") : nullptr;
  return file != nullptr && std::fprintf(file, "%010lx\n", id) > 0 && std::fclose(file) == 0;
}

template <long kId>
bool probe() {
  if (kChosen < 0) {
    [[maybe_unused]] static const bool once = record(kId);
  }
  return kChosen == kId;
}

}  // namespace mutation
