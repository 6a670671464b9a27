// YAML files as JSON values, by the scalar rules of spec/suite.md.
#pragma once

#include <filesystem>
#include <functional>

#include "neuralspec/harness/suite/case.hpp"

namespace neuralspec {

// The largest committed file is a tenth of this. Nesting is limited by kMostJsonDepth.
inline constexpr std::size_t kMostYamlBytes = std::size_t{2} << 20U;
inline constexpr std::size_t kMostYamlKeys = 2'000;            // in one mapping
inline constexpr std::size_t kMostYamlAliasBytes = 8'000'000;  // of all that aliases copy

enum class Scalars {
  typed,    // plain scalars are null, booleans, numbers or strings
  verbatim  // every scalar but null is its exact text, so 0.50 keeps its last digit
};

// Where a value starts (a mapping's entry: where its key does), in the shape of the value.
struct Lines {
  int line = 1;
  std::vector<Lines> children;
};

struct YamlDocument {
  std::string name;
  Json value;
  Lines lines;
};

// Throws std::runtime_error, as "NAME:LINE: why", for bad YAML, a repeated key, a tag, a second
// document, text that is not UTF-8, and anything past the limits.
YamlDocument parse_yaml(std::string_view text, std::string name, Scalars scalars = Scalars::typed);
YamlDocument read_yaml(const std::filesystem::path& path, Scalars scalars = Scalars::typed);

// The line of the value at a Field's path, or of its nearest ancestor that exists.
int line_at(const YamlDocument& document, std::string_view path);

// The same as "NAME:LINE".
std::string location(const YamlDocument& document, std::string_view path);

// Calls `read` on the top of the document. What a Field refuses is thrown again with its location.
void read_fields(const YamlDocument& document, const std::function<void(const Field&)>& read);

// Refuses a document whose `version` is not 1.
void require_version_one(const Field& top);

// The text of a file of cases, as spec/suite.md describes it.
std::string cases_yaml(const std::vector<Case>& cases);

}  // namespace neuralspec
