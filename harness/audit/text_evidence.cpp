// What bears out a change of text: a golden that moved with it, or its author's declaration.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "neuralspec/harness/audit/declarations.hpp"
#include "neuralspec/harness/audit/findings.hpp"

namespace neuralspec {
namespace {

// The digits of a text and what stands between its dollar signs, without spaces.
std::string mathematics_in(std::string_view text) {
  std::string mathematics;
  bool inside = false;
  char last = ' ';
  for (const char letter : text) {
    if (letter == '$' && last != '$') inside = !inside;
    const bool digit = letter >= '0' && letter <= '9';
    if (digit || (inside && letter != ' ' && letter != '$')) mathematics += letter;
    last = letter;
  }
  return mathematics;
}

// The clauses that an op rests on: those that its cases name, and those whose
// catalogued mistakes change its replies.
std::set<std::string> clauses_behind(const Suite& suite, const std::string& op) {
  std::set<std::string> clauses;
  for (const Case& sibling : suite.cases) {
    if (sibling.op != op) continue;
    clauses.insert(sibling.clauses.begin(), sibling.clauses.end());
    for (const Mistake& mistake : suite.mistakes) {
      if (!sibling.golden || !sibling.golden->mistakes.contains(mistake.id)) continue;
      clauses.insert(mistake.clauses.begin(), mistake.clauses.end());
    }
  }
  return clauses;
}

struct TextEvidence {
  const Suite& before;
  const Suite& after;
  std::vector<Declaration> declarations;
  std::vector<const Case*> moved;  // cases whose old answer is now wrong
  std::set<std::string> movers;    // edited clauses that are the first of such a case
  std::map<std::string, std::set<std::string>> behind;  // clauses_behind() the ops of those cases

  // The declarations that cover the change, if they are of a kind that it may have.
  [[nodiscard]] std::vector<Declaration> declared(const TextChange& change) const {
    std::vector<Declaration> chain = declarations_covering(declarations, change);
    const bool wording_only = std::ranges::all_of(chain, &Declaration::wording_only);
    if (!wording_only && is_within_goldens(before, after, change)) chain.clear();
    return chain;
  }

  // A case that names two changed clauses may have moved for either, so it shows neither.
  [[nodiscard]] bool is_shown(const TextChange& change) const {
    if (change.is_clause && change.was.empty()) {
      return std::ranges::any_of(after.cases, [&](const Case& test) {
        return std::ranges::count(test.clauses, change.name) > 0;
      });
    }
    return std::ranges::any_of(moved, [&](const Case* test) {
      return test->clauses.front() == change.name &&
             std::none_of(test->clauses.begin() + 1, test->clauses.end(),
                          [&](const std::string& other) { return movers.contains(other); });
    });
  }

  // Whether the passage bears on that case's answer. The head of a page bears on the page's
  // clauses, and a page with no clause on which requests are errors.
  [[nodiscard]] bool may_move(const TextChange& change, const Case& test) const {
    const auto is_in_passage = [&](const Clause& clause) {
      return clause.id == change.name || clause.where.starts_with(change.name + ":");
    };
    if (!change.is_clause && std::ranges::none_of(after.spec.clauses, is_in_passage)) {
      const auto old = std::ranges::find(before.cases, test.id, &Case::id);
      return asks_for_an_error(test) || (old != before.cases.end() && asks_for_an_error(*old));
    }
    return std::ranges::any_of(behind.at(test.op), [&](const std::string& id) {
      const Clause* clause = find_clause(after.spec, id);
      return id == change.name || (clause != nullptr && is_in_passage(*clause));
    });
  }

  [[nodiscard]] std::string lack_of(const TextChange& change) const {
    std::string lack = change.is_clause && change.was.empty() ? "no case names this new clause"
                       : !is_within_goldens(before, after, change)
                           ? "it has no goldens that could show the change"
                       : movers.contains(change.name)
                           ? "each of its goldens that moved also names another clause that changed"
                           : "none of its own goldens moved beyond the tolerance";
    const bool outdated = std::ranges::any_of(declarations, [&](const Declaration& it) {
      return it.name == change.name && it.from == digest_of(change.was);
    });
    return outdated ? lack + ", and its declaration does not cover this change" : lack;
  }
};

Finding declared_finding(const Declaration& declaration, const TextChange& change) {
  if (!declaration.wording_only) {
    return {change.name, Change::declared_beyond_goldens, "", declaration.reason};
  }
  const bool same = mathematics_in(change.was) == mathematics_in(change.now);
  return {change.name, Change::declared_wording, "",
          declaration.reason + (same ? "" : kFormulaDiffers)};
}

}  // namespace

std::set<std::string> weigh_text_changes(const Suite& before, const Suite& after,
                                         Findings& findings) {
  TextEvidence evidence{before, after, read_declarations(after)};
  for (const Finding& finding : findings) {
    if (!finding.other_answer) continue;
    evidence.moved.push_back(&*std::ranges::find(after.cases, finding.subject, &Case::id));
    const std::string& op = evidence.moved.back()->op;
    if (evidence.behind.contains(op)) continue;
    for (const Suite* suite : {&before, &after})
      evidence.behind[op].merge(clauses_behind(*suite, op));
  }
  const std::vector<TextChange> changes = text_changes(before, after);
  std::vector<const Case*> unexplained = evidence.moved;
  for (const TextChange& change : changes) {
    const std::vector<Declaration> chain = evidence.declared(change);
    if (!chain.empty() && std::ranges::all_of(chain, &Declaration::wording_only)) continue;
    std::erase_if(unexplained, [&](const Case* test) { return evidence.may_move(change, *test); });
    for (const Case* test : evidence.moved) {
      if (test->clauses.front() == change.name) evidence.movers.insert(change.name);
    }
  }
  for (const TextChange& change : changes) {
    const std::vector<Declaration> chain = evidence.declared(change);
    for (const Declaration& it : chain) findings.push_back(declared_finding(it, change));
    if (!chain.empty() || evidence.is_shown(change)) continue;
    findings.push_back({change.name,
                        is_within_goldens(before, after, change) ? Change::text_without_golden
                                                                 : Change::text_undeclared,
                        "", evidence.lack_of(change)});
  }
  std::set<std::string> clauses;
  for (const Case* test : unexplained) clauses.insert(test->clauses.front());
  return clauses;
}

}  // namespace neuralspec
