// The clauses and ops of the spec, read from its own files so that they are stated only once.
#pragma once

#include <filesystem>

#include "neuralspec/harness/suite/ops.hpp"

namespace neuralspec {

struct Clause {
  std::string id;
  std::string title;
  Level level = Level::core;
  std::string status;
  std::string source;
  std::string tolerance;
  std::string text;   // the whole section, from its heading on
  std::string where;  // "spec/PAGE.md:LINE"
};

struct Spec {
  std::string version;
  std::vector<Clause> clauses;  // in order of dependence
  std::map<std::string, SpecOp> ops;
  bool has_errors_level = false;  // spec 1, against which certificates may be rerun, has none
  // Up to 2.0.1 no field has a clause, and a case counts under all the clauses that it names.
  bool blames_fields = false;
};

// Reads `root`/spec. Throws std::runtime_error, with file and line, if a page is malformed.
Spec load_spec(const std::filesystem::path& root);

// Moves a case that asks only for an error's code to the level `errors`.
void settle_level(const Spec& spec, Case& test);

// Null if there is none. Pointers compare in order of dependence.
const Clause* find_clause(const Spec& spec, std::string_view id);

// The id in a field, which is refused unless it is a clause's.
std::string known_clause(const Spec& spec, const Field& id);

// The level of a case that names these clauses, each of which the spec must have.
Level highest_level(const Spec& spec, const std::vector<std::string>& clauses);

// The files under `root`/`folder`, relative to `root` and sorted. Hidden ones are left out.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& root,
                                               const std::string& folder);

// The lines of a text, without their LF or CRLF.
std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace neuralspec
