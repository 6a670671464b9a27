#include "neuralspec/harness/suite/spec.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "neuralspec/io/files.hpp"

namespace neuralspec {
namespace {

constexpr std::size_t kMostPageBytes = std::size_t{1} << 20U;

std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  pieces.push_back(text);
  return pieces;
}

// From "## ID: title" and "> level: L; status: S; source: S; tolerance: T".
Clause clause_head(std::string_view heading, std::string_view facts, const std::string& where) {
  const auto malformed = [&] {
    return std::runtime_error(where +
                              ": a clause starts with \"## ID: title\" and then \"> level: "
                              "LEVEL; status: ...; source: ...; tolerance: ...\"");
  };
  const auto between = [&](std::string_view text, std::string_view before, std::string_view after) {
    const std::size_t start = text.find(before);
    if (start == std::string_view::npos) throw malformed();
    text.remove_prefix(start + before.size());
    return std::string(text.substr(0, text.find(after)));
  };
  const auto level = named(kLevels, between(facts, "> level: ", ";"));
  if (!level) throw malformed();
  return {.id = between(heading, "## ", ":"),
          .title = between(heading, ": ", "\n"),
          .level = *level,
          .status = between(facts, "; status: ", ";"),
          .source = between(facts, "; source: ", "; tolerance: "),
          .tolerance = between(facts, "; tolerance: ", "\n"),
          .where = where};
}

void add_page_clauses(Spec& spec, const std::string& name, const std::string& page) {
  const std::vector<std::string_view> lines = lines_of(page);
  bool in_clause = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines[index].starts_with("## ")) {
      Clause clause = clause_head(lines[index], index + 1 < lines.size() ? lines[index + 1] : "",
                                  fmt::format("{}:{}", name, index + 1));
      if (const Clause* first = find_clause(spec, clause.id)) {
        throw std::runtime_error(
            fmt::format("{}: {} is already at {}", clause.where, clause.id, first->where));
      }
      spec.clauses.push_back(std::move(clause));
      in_clause = true;
    }
    if (in_clause) spec.clauses.back().text.append(lines[index]).push_back('\n');
  }
}

// Rows of the table of ops read "| page | kind | `op`, `op` | `level`: `op` |".
std::map<std::string, SpecOp> ops_in_table(const std::string& page) {
  std::map<std::string, SpecOp> ops;
  for (const std::string_view line : lines_of(page)) {
    const auto* const kind = std::ranges::find_if(kKinds, [&](Kind candidate) {
      return line.find(fmt::format("| {} |", name_of(candidate))) != std::string_view::npos;
    });
    if (kind == kKinds.end()) continue;
    const std::vector<std::string_view> pieces = pieces_of(line, "`");
    Level level = Level::core;
    for (std::size_t quoted = 1; quoted < pieces.size(); quoted += 2) {
      if (const auto next = named(kLevels, pieces[quoted])) {
        level = *next;
      } else {
        ops[std::string(pieces[quoted])] = {*kind, level};
      }
    }
  }
  return ops;
}

}  // namespace

Spec load_spec(const std::filesystem::path& root) {
  Spec spec;
  spec.version = read_file(root / "spec/VERSION", kMostPageBytes);
  spec.version.erase(spec.version.find_last_not_of(" \r\n") + 1);
  for (const std::filesystem::path& file : files_under(root, "spec")) {
    const char first = file.filename().string().front();
    if (file.extension() != ".md" || first < '0' || first > '9') continue;
    add_page_clauses(spec, file.string(), read_file(root / file, kMostPageBytes));
  }
  const std::string protocol = read_file(root / "spec/protocol.md", kMostPageBytes);
  spec.ops = ops_in_table(protocol);
  spec.has_errors_level = protocol.find("`errors`") != std::string::npos;
  return spec;
}

void settle_level(const Spec& spec, Case& test) {
  test.base_level = test.level;
  if (spec.has_errors_level && asks_for_an_error(test)) test.level = Level::errors;
}

const Clause* find_clause(const Spec& spec, std::string_view id) {
  const auto found = std::ranges::find(spec.clauses, id, &Clause::id);
  return found == spec.clauses.end() ? nullptr : &*found;
}

std::vector<std::filesystem::path> files_under(const std::filesystem::path& root,
                                               const std::string& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
    if (entry.is_directory() || entry.path().filename().string().starts_with('.')) continue;
    files.push_back(entry.path().lexically_relative(root));
  }
  std::ranges::sort(files);
  return files;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines = pieces_of(text, "\n");
  if (lines.back().empty()) lines.pop_back();
  for (std::string_view& line : lines) {
    if (line.ends_with('\r')) line.remove_suffix(1);
  }
  return lines;
}

}  // namespace neuralspec
