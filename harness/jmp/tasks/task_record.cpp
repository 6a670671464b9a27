#include "neuralspec/harness/jmp/tasks/task_record.hpp"

#include <fmt/format.h>

#include "neuralspec/formulas/error.hpp"
#include "neuralspec/harness/suite/suite.hpp"
#include "neuralspec/harness/suite/values.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec::tasking {
namespace {

constexpr const char* kRecordFormat = "neuralcert-tasks";
constexpr long kRecordVersion = 1;
constexpr std::size_t kMostRecordBytes = std::size_t{16} << 20U;

TaskRecord record_in(const Field& top) {
  if (top["format"].text() != kRecordFormat) top["format"].refuse("is not that of tasks");
  if (top["version"].integer() != kRecordVersion) {
    top["version"].refuse(fmt::format("is {}, and this neuralcert reads version {}",
                                      top["version"].integer(), kRecordVersion));
  }
  TaskRecord record{top["spec"].text(), seed_in(top["seed"])};
  for (const Field& level : top["levels"].items()) {
    record.levels.emplace_back(name_of(one_of<Level>(level, "is not a level")));
  }
  if (record.levels.empty()) top["levels"].refuse("must name a level");
  for (const Field& task : top["tasks"].items()) {
    record.digests[task["name"].text()] = task["sha256"].text();
  }
  return record;
}

}  // namespace

std::string digest_of(const Task& task) { return sha256(one_line(task.args)); }

std::string record_text(const TaskRecord& record) {
  Json json{{"format", kRecordFormat}, {"version", kRecordVersion}, {"spec", record.spec},
            {"seed", record.seed},     {"levels", record.levels},   {"tasks", Json::array()}};
  for (const auto& [name, digest] : record.digests) {
    json["tasks"].push_back({{"name", name}, {"sha256", digest}});
  }
  return json.dump(1) + '\n';
}

TaskRecord read_record(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / kRecordFile;
  if (!std::filesystem::is_regular_file(file)) {
    throw std::runtime_error(fmt::format("{} has no {}; name a folder that --write-tasks wrote",
                                         folder.string(), kRecordFile));
  }
  try {
    const Json json = parse_json(read_file(file, kMostRecordBytes));
    return record_in(Field(json));
  } catch (const Error& error) {
    throw std::runtime_error(defused(fmt::format("{}: {}", file.string(), error.what())));
  }
}

}  // namespace neuralspec::tasking
