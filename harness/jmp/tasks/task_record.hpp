// tasks.json: what a folder of tasks was written from.
#pragma once

#include "neuralspec/harness/jmp/tasks/task.hpp"

namespace neuralspec::tasking {

inline constexpr const char* kRecordFile = "tasks.json";

struct TaskRecord {
  std::string spec;
  std::uint64_t seed = 0;
  std::vector<std::string> levels;
  std::map<std::string, std::string> digests;  // of each task's arguments, by its name
};

std::string digest_of(const Task& task);

std::string record_text(const TaskRecord& record);

// Throws std::runtime_error, naming the file, if it is absent, malformed or of a newer version.
TaskRecord read_record(const std::filesystem::path& folder);

}  // namespace neuralspec::tasking
