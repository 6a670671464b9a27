// spec/declarations.yaml: the authors' word on changes of text that no golden shows. Each holds the
// digests of the text before and after, so it covers that one change and no later one.
#pragma once

#include "neuralspec/harness/audit/content.hpp"

namespace neuralspec {

inline constexpr const char* kDeclarationsFile = "spec/declarations.yaml";

struct Declaration {
  std::string name;  // of a clause or a page
  std::string from;
  std::string to;
  bool wording_only = true;  // otherwise the change is real, and beyond the goldens
  std::string reason;
};

struct DeclarationRequest {
  std::vector<std::string> wording_only;
  std::vector<std::string> beyond_goldens;
  std::string reason;
};

std::vector<Declaration> read_declarations(const Suite& suite);

// Adds them to the file. Throws, and writes nothing, if one of them cannot be declared.
void record_declarations(const Suite& before, const Suite& after,
                         const DeclarationRequest& request);

// Those that lead, one after another, from the old text to the new. Empty if there is a gap.
std::vector<Declaration> declarations_covering(const std::vector<Declaration>& declarations,
                                               const TextChange& change);

// Whether a real change would have to move a golden: the clause stays, and is or was the first
// clause of a formula or decision case.
bool is_within_goldens(const Suite& before, const Suite& after, const TextChange& change);

}  // namespace neuralspec
