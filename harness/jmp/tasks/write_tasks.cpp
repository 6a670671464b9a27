#include <fmt/format.h>
#include <fmt/ranges.h>

#include "neuralspec/harness/jmp/tasks/task_folder.hpp"
#include "neuralspec/harness/jmp/tasks/task_record.hpp"
#include "neuralspec/io/files.hpp"
#include "neuralspec/io/temporary_folder.hpp"

namespace neuralspec {
namespace tasking {
namespace {

constexpr const char* kFolderReadme = R"(Fitting tasks from neuralcert

Each of the {count} folders here is one fit. Together they find out by experiment whether a
program fits neural networks as neuralspec {spec} specifies, at the level(s) {levels}.

In any program

  1. Fit the task's fit.csv as its settings.txt says. An empty cell is a missing value.
  2. Predict the rows of new.csv, and save them as predictions.csv in the task's folder.
     settings.txt names the columns. Other columns are ignored. Keep the rows in order, or
     keep the column Row. Leave the cells empty in a row that has no prediction.
     Save 6 significant digits or more.
  3. Write the program's name and, on a second line, its version in program.txt, here.
  4. Run: neuralcert certify --tasks THIS_FOLDER

Most tasks are further tries, which are read only if the earlier tasks of their case fall short.
So you may start with those whose names end in -1, and do the others as the report asks for them.
Some tasks are the same on purpose. Fit each one afresh, and never copy predictions.
Leave out what the program cannot do: such a task counts as unsupported, and not as failed.

In JMP Pro

  Open run-in-jmp.jsl from this folder, and run it. It does steps 1 to 3, and also saves each
  fit's formulas.jsl, measures.txt and report.txt. A task that goes wrong gets an error.txt.
  To fit one task by hand, open its fit.csv and run its launch.jsl.

  The script has never run in JMP. It was written from JMP's Scripting Index, and may need
  mending. If you hold a licence that lets you share its output, please zip this whole folder
  after a run, whether or not it worked, and attach it to an issue in the repository that you
  got neuralspec from. Add JMP's log and any change that you made to the script. The tables are
  made up, so the folder holds no data of yours.

neuralspec is independent of JMP and SAS.
)";

void fill_folder(const std::filesystem::path& folder, const std::vector<Task>& tasks,
                 TaskRecord record) {
  std::vector<std::string> launched;
  for (const Task& task : tasks) {
    const std::filesystem::path own = folder / task.name;
    std::filesystem::create_directory(own);
    write_file(own / "settings.txt", settings_text(task));
    write_file(own / "fit.csv", fit_table(task.args));
    write_file(own / "new.csv", new_table(task.args));
    if (const std::optional<std::string> script = launch_script(task.args)) {
      write_file(own / "launch.jsl", *script);
      launched.push_back(task.name);
    }
    record.digests[task.name] = digest_of(task);
  }
  write_file(folder / "run-in-jmp.jsl", jmp_script(launched));
  write_file(
      folder / "README.txt",
      fmt::format(kFolderReadme, fmt::arg("count", tasks.size()), fmt::arg("spec", record.spec),
                  fmt::arg("levels", fmt::format("{}", fmt::join(record.levels, ", ")))));
  write_file(folder / kRecordFile, record_text(record));
}

}  // namespace
}  // namespace tasking

std::size_t write_task_folder(const Suite& suite, RunOptions options,
                              const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  fs::path target = fs::weakly_canonical(fs::absolute(folder));
  if (!target.has_filename()) target = target.parent_path();
  if (fs::exists(target) &&
      (!fs::is_directory(target) || !fs::is_empty(target) || fs::equivalent(target, "."))) {
    throw std::runtime_error(
        fmt::format("{} is in use; --write-tasks needs a new folder", folder.string()));
  }
  std::vector<std::string>& levels = options.filters.levels;
  if (levels.empty()) levels = {"behaviour", "behaviour-pro"};
  const std::vector<tasking::Task> tasks = tasking::tasks_of(suite, options);

  const TemporaryFolder draft(target.parent_path(), folder);
  fs::create_directory(draft.path() / "tasks");
  tasking::fill_folder(draft.path() / "tasks", tasks, {suite.spec.version, options.seed, levels});
  draft.publish("tasks", target);  // which fails if the target has gained a file meanwhile
  return tasks.size();
}

}  // namespace neuralspec
