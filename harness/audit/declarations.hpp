// spec/declarations.yaml: the authors' word on changes of text that no golden shows. Each holds the
// digests of the text before and after, so it covers that one change and no later one.
#pragma once

#include "neuralspec/harness/audit/content.hpp"
#include "neuralspec/harness/audit/equations.hpp"

namespace neuralspec {

inline constexpr const char* kDeclarationsFile = "spec/declarations.yaml";

enum class Claim {
  wording_only,    // it means what it did
  freedom,         // every answer that was right still is, and so is another
  beyond_goldens,  // the rule changed, where there are no goldens to show it
};

// As the file and the options spell it.
std::string_view name_of(Claim claim);

struct Declaration {
  std::string name;  // of a clause or a page
  std::string from;
  std::string to;
  Claim claim = Claim::wording_only;
  std::string reason;
};

struct DeclarationRequest {
  std::map<Claim, std::vector<std::string>> names;
  std::string reason;
};

std::vector<Declaration> read_declarations(const Suite& suite);

// Adds them to the file. Throws, and writes nothing, if one of them cannot be declared.
void record_declarations(const Suite& before, const Suite& after, const Equations& equations,
                         const DeclarationRequest& request);

// Why the claim cannot be true of the change, or nothing if it may be.
std::string objection_to(Claim claim, const Suite& before, const Suite& after,
                         const Equations& equations, const TextChange& change);

// Those that lead, one after another, from the old text to the new. Empty if there is a gap.
std::vector<Declaration> declarations_covering(const std::vector<Declaration>& declarations,
                                               const TextChange& change);

// Whether a real change would have to move a golden: the clause stays, and is or was the first
// clause of a formula or decision case.
bool is_within_goldens(const Suite& before, const Suite& after, const TextChange& change);

}  // namespace neuralspec
