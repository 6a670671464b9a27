#include "neuralspec/harness/audit/revision.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "neuralspec/harness/audit/content.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/harness/transport/process.hpp"

namespace neuralspec {
namespace {

constexpr std::size_t kMostToolBytes = std::size_t{16} << 20U;
constexpr double kMostToolSeconds = 600;

// A git hook inherits variables that name its repository, index and folder, and say how to read a
// path. Ours is the repository that the suite is in. Settings, such as safe.directory, still apply.
constexpr const char* kForgetCallersRepository =
    "unset $(git rev-parse --local-env-vars | grep -v '^GIT_CONFIG_') GIT_LITERAL_PATHSPECS "
    "GIT_GLOB_PATHSPECS GIT_NOGLOB_PATHSPECS GIT_ICASE_PATHSPECS; ";

// Runs a program and gives its output. `purpose` starts the error's message.
std::string tool_output(const std::string& program, const std::vector<std::string>& arguments,
                        const std::string& purpose) {
  std::string command = kForgetCallersRepository + program;
  for (const std::string& argument : arguments) command += " " + shell_word(argument);
  const Finished done = run_to_end(command, "", kMostToolSeconds, kMostToolBytes);
  if (done.fault.empty()) return done.output;
  throw std::runtime_error(fmt::format("{} ({}: {})", purpose, program,
                                       done.errors.empty() ? done.fault : unwrapped(done.errors)));
}

FileNames files_from_git(std::vector<std::string> arguments, const FileNames& folders) {
  // Running the oracle leaves compiled files, which a host repository may not ignore.
  arguments.insert(arguments.end(), {"-z", "--", ":(exclude)*.pyc"});
  arguments.insert(arguments.end(), folders.begin(), folders.end());
  std::istringstream output(tool_output("git", arguments, "cannot list the changed files"));
  FileNames names;
  for (std::string name; std::getline(output, name, '\0');) names.push_back(name);
  std::ranges::sort(names);
  return names;
}

}  // namespace

std::string commit_named(const std::filesystem::path& root, const std::string& revision) {
  const std::string purpose =
      fmt::format("cannot find the revision \"{}\" of {}", revision, root.string());
  std::string commit = unwrapped(tool_output(
      "git", {"-C", root, "rev-parse", "--verify", "--end-of-options", revision + "^{commit}"},
      purpose));
  // git also verifies ^REV, which stands for everything but that commit.
  if (commit.starts_with('^')) throw std::runtime_error(purpose);
  return commit;
}

void extract_suite(const std::filesystem::path& root, const std::string& commit,
                   const std::filesystem::path& folder) {
  const std::string archive = folder / "suite.tar";
  const std::string purpose = fmt::format("cannot read the suite of commit {}", commit);
  tool_output("git", {"-C", root, "archive", "-o", archive, commit, "spec", "cases", "golden"},
              purpose);
  tool_output("tar", {"-x", "-f", archive, "-C", folder}, purpose);
}

FileNames files_untracked(const std::filesystem::path& root, const FileNames& folders) {
  return files_from_git({"-C", root, "ls-files", "--others", "--exclude-standard"}, folders);
}

FileNames files_changed(const std::filesystem::path& root, const std::string& commit,
                        const FileNames& folders) {
  FileNames names;
  std::ranges::set_union(
      files_from_git({"-C", root, "diff", "--name-only", "--no-renames", "--relative", commit},
                     folders),
      files_untracked(root, folders), std::back_inserter(names));
  return names;
}

}  // namespace neuralspec
