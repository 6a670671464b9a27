// The files that a subcommand of either program can write beside its text.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace neuralspec {

struct OutputFile {
  std::string path;  // empty if it is not wanted; "-" prints it in place of the text
  std::function<std::string()> content;
};

// Call before the work starts; `content` is not called. Throws if a file could not be written,
// or if it or standard output is one of `inputs`.
void check_output_files(const std::vector<OutputFile>& files,
                        const std::vector<std::string>& inputs);

// Writes the files before the text, so that a closed pipe loses no file.
void write_output_files(const std::vector<OutputFile>& files, const std::string& text);

}  // namespace neuralspec
