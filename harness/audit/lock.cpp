#include "neuralspec/harness/audit/lock.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "neuralspec/harness/audit/content.hpp"
#include "neuralspec/harness/suite/yaml.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec {
namespace {

constexpr std::size_t kMostLockChangesShown = 20;

struct SpecLock {
  std::string spec_version;
  Digests digests;

  bool operator==(const SpecLock&) const = default;
};

SpecLock read_lock(const std::filesystem::path& path) {
  SpecLock lock;
  read_fields(read_yaml(path), [&](const Field& top) {
    require_version_one(top);
    top.allow_only({"version", "spec", "digests"});
    lock.spec_version = top["spec"].text();
    for (const Field& entry : top["digests"].items()) {
      const std::string line = entry.text();
      const std::size_t space = line.rfind(' ');
      if (space == std::string::npos) entry.refuse("must be an item and its digest");
      lock.digests[line.substr(0, space)] = line.substr(space + 1);
    }
  });
  return lock;
}

std::string lock_text(const SpecLock& lock) {
  std::string text = fmt::format(
      "# Written by `neuralcert lock`; see docs/changing-a-formula.md.\n"
      "version: 1\nspec: {}\ndigests:\n",
      one_line(lock.spec_version));
  for (const auto& [item, digest] : lock.digests) {
    text += fmt::format("  - {}\n", one_line(fmt::format("{} {}", item, digest)));
  }
  return text;
}

// Why `now` may not take the place of `locked`, or nothing if it may.
std::string objection_to(const SpecLock& locked, const SpecLock& now) {
  if (number_raised(locked.spec_version, now.spec_version)) return "";
  if (locked.spec_version != now.spec_version) {
    return fmt::format("spec/VERSION went back, from {} to {}.\n", locked.spec_version,
                       now.spec_version);
  }
  std::vector<std::string> changes = normative_changes(locked.digests, now.digests);
  if (changes.empty()) return "";
  // Clauses and tolerances, the causes, come before the many cases.
  std::stable_partition(changes.begin(), changes.end(),
                        [](const auto& it) { return !it.starts_with("case "); });
  if (changes.size() > kMostLockChangesShown) {
    const std::size_t more = changes.size() - kMostLockChangesShown;
    changes.resize(kMostLockChangesShown);
    changes.push_back(fmt::format("and {} more", more));
  }
  return fmt::format(
      "The suite has changed, but spec/VERSION is still {}:\n  {}\n"
      "Undo that, or raise spec/VERSION and run `neuralcert lock`.\n",
      now.spec_version, fmt::join(changes, "\n  "));
}

}  // namespace

LockOutcome check_lock(const Suite& suite) {
  if (!exists(suite.root / kLockFile)) {
    return {false, fmt::format("There is no {}. `neuralcert lock` writes it.\n", kLockFile)};
  }
  const SpecLock locked = read_lock(suite.root / kLockFile);
  const SpecLock now{suite.spec.version, digests_of(suite)};
  if (locked == now) {
    return {true, fmt::format("The suite is that of spec version {}.\n", now.spec_version)};
  }
  if (std::string objection = objection_to(locked, now); !objection.empty()) {
    return {false, std::move(objection)};
  }
  return {false,
          locked.spec_version == now.spec_version
              ? "There are new cases. Run `neuralcert lock`; they need no new version.\n"
              : fmt::format("The lock is of spec version {}, not {}. Run `neuralcert lock`.\n",
                            locked.spec_version, now.spec_version)};
}

LockOutcome write_lock(const Suite& suite) {
  const std::filesystem::path path = suite.root / kLockFile;
  const SpecLock now{suite.spec.version, digests_of(suite)};
  // A first lock follows itself, which checks the form of its version.
  if (std::string objection = objection_to(exists(path) ? read_lock(path) : now, now);
      !objection.empty()) {
    return {false, std::move(objection)};
  }
  write_file(path, lock_text(now));
  return {true, fmt::format("Locked {} clauses and {} cases as spec version {}, in {}.\n",
                            suite.spec.clauses.size(), suite.cases.size(), now.spec_version,
                            path.string())};
}

}  // namespace neuralspec
