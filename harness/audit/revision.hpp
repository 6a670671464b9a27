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

// These give the files under `folders` that git does not ignore, relative to `root` and sorted.
using FileNames = std::vector<std::string>;

FileNames files_untracked(const std::filesystem::path& root, const FileNames& folders);

// Those that differ from that commit's, the untracked ones among them.
FileNames files_changed(const std::filesystem::path& root, const std::string& commit,
                        const FileNames& folders);

}  // namespace neuralspec
