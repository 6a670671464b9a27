// The suite as a git revision has it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace neuralspec {

// These only read the repository that `root` is in, and throw with git's message if it fails.

// The id of the commit that `revision` names. It reaches git as one argument, never as an option.
std::string commit_named(const std::filesystem::path& root, const std::string& revision);

// Writes that commit's spec/, cases/ and golden/ into `folder`.
void extract_suite(const std::filesystem::path& root, const std::string& commit,
                   const std::filesystem::path& folder);

// The tracked files under `folder` that differ from that commit's.
std::vector<std::string> files_changed(const std::filesystem::path& root, const std::string& commit,
                                       const std::string& folder);

}  // namespace neuralspec
