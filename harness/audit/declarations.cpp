#include "neuralspec/harness/audit/declarations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "neuralspec/harness/suite/yaml.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec {
namespace {

constexpr const char* kWordingOnly = "wording-only";
constexpr const char* kBeyondGoldens = "beyond-goldens";

Declaration declaration_in(const Field& entry) {
  entry.allow_only({"name", "from", "to", "kind", "reason"});
  const std::string kind = entry["kind"].text();
  if (kind != kWordingOnly && kind != kBeyondGoldens) {
    entry["kind"].refuse(fmt::format("must be {} or {}", kWordingOnly, kBeyondGoldens));
  }
  const std::string reason = unwrapped(entry["reason"].text());
  if (reason.empty()) entry["reason"].refuse("must not be empty");
  return {entry["name"].text(), entry["from"].text(), entry["to"].text(), kind == kWordingOnly,
          reason};
}

std::string declarations_yaml(const std::vector<Declaration>& declarations) {
  std::string text =
      "# Written by `neuralcert audit`; see docs/changing-a-formula.md.\n"
      "version: 1\ndeclarations:\n";
  for (const Declaration& it : declarations) {
    text += fmt::format("  - {{name: {}, from: {}, to: {}, kind: {},\n     reason: {}}}\n",
                        one_line(it.name), one_line(it.from), one_line(it.to),
                        it.wording_only ? kWordingOnly : kBeyondGoldens, exact_line(it.reason));
  }
  return text;
}

const TextChange& change_named(const std::vector<TextChange>& changes, const std::string& name) {
  std::vector<std::string> names;
  for (const TextChange& change : changes) {
    if (change.name == name) return change;
    names.push_back(change.name);
  }
  if (names.empty()) names.emplace_back("none");
  throw std::runtime_error(
      fmt::format("cannot declare \"{}\": it is not among the clauses and pages that changed ({})",
                  name, fmt::join(names, ", ")));
}

}  // namespace

std::vector<Declaration> read_declarations(const Suite& suite) {
  std::vector<Declaration> declarations;
  if (!exists(suite.root / kDeclarationsFile)) return declarations;
  read_fields(read_yaml(suite.root / kDeclarationsFile), [&](const Field& top) {
    require_version_one(top);
    top.allow_only({"version", "declarations"});
    if (!top["declarations"].is_null()) declarations = top["declarations"].list(declaration_in);
  });
  return declarations;
}

void record_declarations(const Suite& before, const Suite& after,
                         const DeclarationRequest& request) {
  if (request.wording_only.empty() && request.beyond_goldens.empty()) {
    if (request.reason.empty()) return;
    throw std::runtime_error("--reason needs --wording-only or --beyond-goldens");
  }
  const std::string reason = unwrapped(request.reason);
  if (reason.empty()) throw std::runtime_error("--reason is blank");
  const std::vector<TextChange> changes = text_changes(before, after);
  std::vector<Declaration> declarations = read_declarations(after);
  const auto declare = [&](const TextChange& change, bool wording_only) {
    const Declaration made{change.name, digest_of(change.was), digest_of(change.now), wording_only,
                           reason};
    std::erase_if(declarations, [&](const Declaration& earlier) {
      return earlier.name == made.name && earlier.from == made.from;
    });
    declarations.push_back(made);
  };
  for (const std::string& name : request.wording_only) declare(change_named(changes, name), true);
  for (const std::string& name : request.beyond_goldens) {
    const TextChange& change = change_named(changes, name);
    if (std::ranges::count(request.wording_only, name) > 0) {
      throw std::runtime_error(name + " is given to both --wording-only and --beyond-goldens");
    }
    if (is_within_goldens(before, after, change)) {
      throw std::runtime_error(fmt::format(
          "cannot declare {} beyond the goldens: it has goldens, so a real change must move one",
          name));
    }
    declare(change, false);
  }
  write_file(after.root / kDeclarationsFile, declarations_yaml(declarations));
}

std::vector<Declaration> declarations_covering(const std::vector<Declaration>& declarations,
                                               const TextChange& change) {
  std::vector<Declaration> chain;
  const std::string goal = digest_of(change.now);
  for (std::string reached = digest_of(change.was); reached != goal; reached = chain.back().to) {
    const auto next = std::ranges::find_if(declarations, [&](const Declaration& it) {
      return it.name == change.name && it.from == reached;
    });
    // A change that was undone makes a circle.
    if (next == declarations.end() || chain.size() == declarations.size()) return {};
    chain.push_back(*next);
  }
  return chain;
}

bool is_within_goldens(const Suite& before, const Suite& after, const TextChange& change) {
  const auto is_its = [&](const Case& test) {
    return test.kind != Kind::fit && test.clauses.front() == change.name;
  };
  return !change.now.empty() &&
         (std::ranges::any_of(before.cases, is_its) || std::ranges::any_of(after.cases, is_its));
}

}  // namespace neuralspec
