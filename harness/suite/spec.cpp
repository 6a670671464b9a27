#include "neuralspec/harness/suite/spec.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "neuralspec/embedded/ops_yaml.hpp"
#include "neuralspec/harness/suite/values.hpp"
#include "neuralspec/harness/suite/yaml.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec {
namespace {

constexpr std::size_t kMostPageBytes = std::size_t{1} << 20U;
constexpr const char* kOpsFile = "spec/ops.yaml";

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
  const auto level = named<Level>(between(facts, "> level: ", ";"));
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
  // Up to 2.0.0 a spec has no file of ops. It has this release's, but spec 1 lacks one op and the
  // level `errors`.
  const bool listed = std::filesystem::exists(root / kOpsFile);
  const bool first = !listed && spec.version.starts_with("1.");
  const std::string ops = listed ? read_file(root / kOpsFile, kMostPageBytes) : embedded::ops_yaml;
  spec.ops = read_ops(parse_yaml(ops, kOpsFile), spec);
  if (first) spec.ops.erase("fit.predict");
  spec.has_errors_level = !first;
  spec.blames_fields = listed && std::ranges::any_of(spec.ops, [](const auto& op) {
                         return !op.second.fields.empty();
                       });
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

std::string known_clause(const Spec& spec, const Field& id) {
  if (find_clause(spec, id.text()) == nullptr) id.refuse("names the unknown clause " + id.text());
  return id.text();
}

Level highest_level(const Spec& spec, const std::vector<std::string>& clauses) {
  Level level = Level::core;
  for (const std::string& id : clauses) level = std::max(level, find_clause(spec, id)->level);
  return level;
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
