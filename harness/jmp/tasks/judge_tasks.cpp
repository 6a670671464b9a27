// A folder of tasks and their predictions, as the implementation under test.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <set>

#include "neuralspec/harness/jmp/tasks/task_folder.hpp"
#include "neuralspec/harness/jmp/tasks/task_record.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/io/table/line_reader.hpp"

namespace neuralspec {
namespace tasking {
namespace {

constexpr const char* kProgramFile = "program.txt";

Hello program_in(const std::filesystem::path& folder) {
  Hello hello{.name = "unnamed program", .version = "unknown", .ops = {kTaskOp}};
  if (!std::filesystem::is_regular_file(folder / kProgramFile)) return hello;
  LineReader lines((folder / kProgramFile).string(), "UTF-8");
  for (std::string* field : {&hello.name, &hello.version}) {
    const std::string_view line = without_blanks(lines.next().value_or(""));
    if (!line.empty()) *field = clipped(line);
  }
  return hello;
}

bool has_predictions(const std::filesystem::path& task) {
  return std::filesystem::exists(std::filesystem::symlink_status(task / kPredictionsFile));
}

Exchange exchange_in(const std::filesystem::path& folder, const Json& args) {
  const std::filesystem::path file = folder / kPredictionsFile;
  if (!has_predictions(folder)) {
    std::string hint;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
      const std::string name = entry.path().filename();
      if (name == "error.txt" || loose_key(name).starts_with("prediction")) {
        hint = fmt::format("; see {} in that folder", clipped(name));
      }
    }
    return {.status = CaseStatus::unsupported,
            .message = fmt::format("there is no {}{}", file.string(), hint)};
  }
  try {
    Answer answer = read_answer(file, args);
    return {.reply = {{"result", {{"predictions", std::move(answer.predictions)}}}},
            .errors = answer.remark};
  } catch (const std::runtime_error& error) {
    return {.status = CaseStatus::protocol_error, .message = error.what()};
  }
}

// Equal requests take their tasks in turn. A case ends at its first task with no answer, so its
// other tasks are dropped, and cannot answer an equal request of a later case.
Exchange answer_from(const std::filesystem::path& folder, std::vector<Task>& waiting,
                     const std::set<std::string>& outdated, const Request& request) {
  const auto found = std::ranges::find(waiting, request.args, &Task::args);
  if (found == waiting.end()) {
    throw std::runtime_error(folder.string() + " has no task left for a request");
  }
  const Task task = std::move(*found);
  waiting.erase(found);
  if (outdated.contains(task.case_id)) {
    return {.status = CaseStatus::unsupported,
            .message = fmt::format("{} was written by a suite that lacked this case, or drew other "
                                   "tables for it; --write-tasks writes it",
                                   folder.string())};
  }
  Exchange exchange = exchange_in(folder / task.name, task.args);
  if (exchange.status == CaseStatus::pass) return exchange;
  std::vector<std::string> undone;
  for (const Task& other : waiting) {
    if (other.case_id != task.case_id || has_predictions(folder / other.name)) continue;
    undone.push_back(other.name);
  }
  if (!undone.empty()) {
    exchange.message += fmt::format("; the case may also need {}", fmt::join(undone, ", "));
  }
  std::erase_if(waiting, [&](const Task& other) { return other.case_id == task.case_id; });
  return exchange;
}

}  // namespace
}  // namespace tasking

std::vector<std::filesystem::path> adopt_task_folder(RunOptions& options,
                                                     std::optional<std::uint64_t>& seed) {
  const std::filesystem::path folder = options.tasks;
  const tasking::TaskRecord record = tasking::read_record(folder);
  if (seed.value_or(record.seed) != record.seed) {
    throw std::runtime_error(
        fmt::format("{} was written with the seed {}, not {}", options.tasks, record.seed, *seed));
  }
  seed = record.seed;
  std::vector<std::string>& levels = options.filters.levels;
  if (levels.empty()) levels = record.levels;
  for (const std::string& level : levels) {
    if (std::ranges::count(record.levels, level) > 0) continue;
    throw std::runtime_error(fmt::format("{} has no tasks of the level {}", options.tasks, level));
  }
  std::vector<std::filesystem::path> files{folder / tasking::kRecordFile,
                                           folder / tasking::kProgramFile};
  for (const auto& task : record.digests) {
    files.push_back(folder / task.first / tasking::kPredictionsFile);
  }
  return files;
}

Implementation task_implementation(const Suite& suite, const RunOptions& options) {
  const std::filesystem::path folder = options.tasks;
  const tasking::TaskRecord record = tasking::read_record(folder);
  const auto waiting =
      std::make_shared<std::vector<tasking::Task>>(tasking::tasks_of(suite, options));
  std::set<std::string> outdated;
  for (const tasking::Task& task : *waiting) {  // committed cases come first
    const auto written = record.digests.find(task.name);
    if (written != record.digests.end() && written->second == tasking::digest_of(task)) continue;
    // Where only the fresh tables of a case differ, it is the seed that is wrong.
    const std::string_view fresh = "generated.";
    if (!task.case_id.starts_with(fresh) || outdated.contains(task.case_id.substr(fresh.size()))) {
      outdated.insert(task.case_id);
      continue;
    }
    throw std::runtime_error(defused(fmt::format(
        "{} does not hold the task {} as this suite, of spec {}, draws it; judge the folder with "
        "the neuralcert and the suite that wrote it, of spec {}",
        options.tasks, task.name, suite.spec.version, clipped(record.spec))));
  }
  return {tasking::program_in(folder), [folder, waiting, outdated](const Request& request) {
            return tasking::answer_from(folder, *waiting, outdated, request);
          }};
}

}  // namespace neuralspec
