#include "neuralspec/harness/audit/content.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <charconv>
#include <sstream>

#include "neuralspec/harness/suite/yaml.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec {
namespace {

// 64 bits. The lock guards against oversight, and a reviewer has to read its diff.
constexpr std::size_t kDigestLength = 16;

// 2 and 2.0 are one value in the protocol, and so are 0 and -0.
Sorted with_plain_numbers(Sorted value) {
  if (value.is_number()) return value.get<double>() + 0.0;
  if (!value.is_structured()) return value;
  for (Sorted& item : value) item = with_plain_numbers(std::move(item));
  return value;
}

Sorted deciding_parts(const Case& test) {
  Sorted parts{{"op", test.op},
               {"args", Sorted(test.args)},
               {"data", Sorted(test.data)},
               {"checks", Sorted(test.checks)},
               {"double_only", test.double_only},
               {"level", name_of(test.base_level)}};
  if (!test.golden) return parts;
  parts["reply"] = Sorted(test.golden->reply);
  for (const Printed& printed : test.golden->printed) {
    parts["printed"][printed.path].push_back({printed.figure, printed.within});
  }
  return parts;
}

std::array<unsigned, 3> version_numbers(const std::string& version) {
  std::array<unsigned, 3> numbers{};
  std::istringstream parts(version);
  for (unsigned& number : numbers) {
    std::string part;
    std::getline(parts, part, '.');
    std::from_chars(part.data(), part.data() + part.size(), number);
  }
  if (fmt::format("{}", fmt::join(numbers, ".")) != version) {
    throw std::runtime_error(fmt::format("the spec version \"{}\" is not like 1.2.3", version));
  }
  return numbers;
}

// A clause's second line gives its level, status and source, which are no part of its rule.
std::string rule_in(const Passage& passage) {
  std::vector<std::string_view> lines = lines_of(passage.text);
  if (passage.is_clause) lines.erase(lines.begin() + 1);
  return unwrapped(fmt::format("{}", fmt::join(lines, " ")));
}

}  // namespace

std::map<std::string, Passage> passages_of(const Suite& suite) {
  std::map<std::string, Passage> passages;
  for (const std::filesystem::path& file : files_under(suite.root, "spec")) {
    const bool is_page = file.extension() == ".md" || file == "spec/ops.yaml";
    if (!is_page && file.extension() != ".json") continue;
    std::string text = read_file(suite.root / file, kMostYamlBytes);
    const bool has_clauses = std::ranges::any_of(suite.spec.clauses, [&](const Clause& clause) {
      return clause.where.starts_with(file.string() + ":");
    });
    if (has_clauses) text.resize(("\n" + text).find("\n## "));
    passages[file] = {.text = std::move(text),
                      .normative = is_page && file != "spec/errata.md" && file != "spec/suite.md"};
  }
  for (const Clause& clause : suite.spec.clauses) {
    passages[clause.id] = {.text = clause.text, .is_clause = true};
  }
  return passages;
}

std::string unwrapped(std::string_view text) {
  std::istringstream stream{std::string(text)};
  std::string words;
  for (std::string word; stream >> word;) words.append(words.empty() ? "" : " ").append(word);
  return words;
}

std::vector<TextChange> text_changes(const Suite& before, const Suite& after) {
  std::map<std::string, Passage> was = passages_of(before);
  std::map<std::string, Passage> now = passages_of(after);
  for (const auto& [name, passage] : was) now.try_emplace(name);
  std::vector<TextChange> changes;
  for (const auto& [name, passage] : now) {
    const Passage& old = was[name];
    TextChange change{name, old.is_clause || passage.is_clause, rule_in(old), rule_in(passage)};
    if (old.normative && passage.normative && change.was != change.now) {
      changes.push_back(std::move(change));
    }
  }
  return changes;
}

std::string digest_of(const Sorted& value) {
  const std::string text =
      with_plain_numbers(value).dump(-1, ' ', false, Sorted::error_handler_t::replace);
  return sha256(text).substr(0, kDigestLength);
}

Sorted tolerances_of(const Suite& suite) {
  Sorted file(read_yaml(suite.root / kTolerancesFile).value);
  file.erase("version");
  return file.flatten();
}

Digests digests_of(const Suite& suite) {
  Digests digests;
  for (const auto& [name, passage] : passages_of(suite)) {
    if (!passage.normative) continue;
    digests[(passage.is_clause ? "clause " : "page ") + name] = digest_of(unwrapped(passage.text));
  }
  const Sorted tolerances = tolerances_of(suite);
  for (const auto& entry : tolerances.items()) {
    digests["tolerance " + entry.key()] = digest_of(entry.value());
  }
  for (const Case& test : suite.cases) digests["case " + test.id] = digest_of(deciding_parts(test));
  return digests;
}

std::vector<std::string> normative_changes(const Digests& before, const Digests& after) {
  std::vector<std::string> changes;
  for (const auto& [item, digest] : before) {
    if (!after.contains(item)) {
      changes.push_back(item + " is gone");
    } else if (after.at(item) != digest) {
      changes.push_back(item + (item.starts_with("case ") ? " or its golden changed" : " changed"));
    }
  }
  for (const auto& [item, digest] : after) {
    if (!before.contains(item) && !item.starts_with("case ")) changes.push_back(item + " is new");
  }
  return changes;
}

std::optional<std::size_t> number_raised(const std::string& before, const std::string& after) {
  const std::array was = version_numbers(before);
  const std::array now = version_numbers(after);
  if (now <= was) return {};
  return std::mismatch(was.begin(), was.end(), now.begin()).first - was.begin();
}

}  // namespace neuralspec
