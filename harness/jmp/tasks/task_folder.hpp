// The behaviour experiments as a folder, for a program that no adapter can drive: docs/tasks.md.
#pragma once

#include "neuralspec/harness/run/run.hpp"

namespace neuralspec {

// Writes a task for each request of the selected cases, and gives their number. The folder must be
// new or empty, and appears whole or not at all.
std::size_t write_task_folder(const Suite& suite, RunOptions options,
                              const std::filesystem::path& folder);

// Sets the seed, and the levels unless some are chosen, to those of the folder `options.tasks`.
// Throws if `seed` is another. Gives the folder's files that no output may replace.
std::vector<std::filesystem::path> adopt_task_folder(RunOptions& options,
                                                     std::optional<std::uint64_t>& seed);

// Answers from the prediction files in that folder. A case whose tasks the folder lacks is
// unsupported. Throws if the tasks were drawn from another seed.
Implementation task_implementation(const Suite& suite, const RunOptions& options);

}  // namespace neuralspec
