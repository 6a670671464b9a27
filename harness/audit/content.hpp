// What a suite says, apart from how its files are laid out: the things that a spec version fixes.
#pragma once

#include "neuralspec/harness/suite/suite.hpp"

namespace neuralspec {

// JSON whose keys are sorted, so that their order in a file makes no difference.
using Sorted = nlohmann::json;

// A clause, or the text of a page outside its clauses.
struct Passage {
  std::string text;
  bool is_clause = false;
  bool normative = true;  // errata, the description of the suite's files and the schemas are not
};

// By clause id, or by "spec/FILE".
std::map<std::string, Passage> passages_of(const Suite& suite);

// The text with one space between its words, which re-wrapping does not change.
std::string unwrapped(std::string_view text);

// A normative passage that was edited, added or removed.
struct TextChange {
  std::string name;
  bool is_clause = false;
  std::string was;  // unwrapped, and without a clause's line of facts; empty if it is absent
  std::string now;
};

std::vector<TextChange> text_changes(const Suite& before, const Suite& after);

// Short enough for a reviewer to pass over in a diff.
std::string digest_of(const Sorted& value);

// Each constant and rule of spec/tolerances.yaml, by a path such as "/precisions/double/own".
Sorted tolerances_of(const Suite& suite);

// A digest of each normative item, by "clause ID", "page FILE", "tolerance PATH" or "case ID". A
// case's covers all that decides who passes it, its golden included.
using Digests = std::map<std::string, std::string>;
Digests digests_of(const Suite& suite);

// The items that need a new spec version, as in "clause NET-TANH changed". New cases need none.
std::vector<std::string> normative_changes(const Digests& before, const Digests& after);

// Which number, from 0, makes `after` a later version than `before`; nothing if it is not later.
// Throws unless both are like 1.2.3.
std::optional<std::size_t> number_raised(const std::string& before, const std::string& after);

}  // namespace neuralspec
