// Changes under spec/: its text and its tolerances.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "neuralspec/harness/audit/content.hpp"
#include "neuralspec/harness/audit/findings.hpp"

namespace neuralspec {
namespace {

// Sentences, table rows and the like: pieces short enough to compare by eye, which end at the same
// words however the text is wrapped.
std::vector<std::string> sentences_of(std::string_view text) {
  std::vector<std::string> sentences{""};
  for (const std::string_view line : lines_of(text)) {
    const std::string words = unwrapped(line);
    const bool stands_alone = line.starts_with('#') || line.starts_with("> ") ||
                              line.starts_with("| ") || words.starts_with('"');
    if (stands_alone || words.empty() || line.starts_with("- ")) sentences.emplace_back();
    char last = ' ';
    for (const char letter : words + ' ') {
      sentences.back() += letter;
      if (letter == ' ' && last == '.' && !stands_alone) sentences.emplace_back();
      last = letter;
    }
    if (stands_alone) sentences.emplace_back();
  }
  for (std::string& sentence : sentences) sentence = unwrapped(sentence);
  std::erase(sentences, "");
  return sentences;
}

void add_sentences_only_in(std::string_view text, std::string_view other, const char* sign,
                           std::vector<std::string>& lines) {
  const std::vector<std::string> others = sentences_of(other);
  std::multiset<std::string> unmatched(others.begin(), others.end());
  for (const std::string& sentence : sentences_of(text)) {
    if (unmatched.extract(sentence).empty()) lines.push_back(sign + sentence);
  }
}

Finding text_finding(const std::string& name, const Passage& was, const Passage& now) {
  Finding finding{.heading = name, .change = Change::text};
  add_sentences_only_in(was.text, now.text, "- ", finding.lines);
  add_sentences_only_in(now.text, was.text, "+ ", finding.lines);
  finding.detail = was.text.empty()        ? "added"
                   : now.text.empty()      ? "removed"
                   : finding.lines.empty() ? "reordered"
                                           : "edited";
  if (!was.normative || !now.normative) finding.detail += " (not normative)";
  return finding;
}

// A rule stands under the most basic clause that its op tests, and a constant under the file.
std::string tolerance_heading(const Suite& suite, const std::string& path) {
  for (const Clause& clause : suite.spec.clauses) {
    const bool tested = std::ranges::any_of(suite.cases, [&](const Case& test) {
      return test.clauses.front() == clause.id && path.starts_with("/ops/" + test.op + "/");
    });
    if (tested) return clause.id;
  }
  return kTolerancesFile;
}

Finding tolerance_finding(const Suite& suite, const std::string& path, const Sorted& was,
                          const Sorted& now) {
  // A larger constant is looser. So is any rule beside `exact`, and every other rule adds to what
  // `relative` allows; between two of those it depends on the request.
  const auto looser = [](const Sorted& one, const Sorted& other) {
    if (one.is_number()) return one > other;
    return other == "exact" || (other == "relative" && one != "exact");
  };
  const auto shown = [](const Sorted& it) {
    return it.is_string() ? it.get<std::string>() : it.dump();
  };
  return {tolerance_heading(suite, path),
          looser(now, was) ? Change::tolerance_loosened : Change::tolerance_changed, path,
          fmt::format("{} → {}{}", shown(was), shown(now), looser(was, now) ? ", tighter" : "")};
}

}  // namespace

void compare_text(const Suite& before, const Suite& after, Findings& findings) {
  std::map<std::string, Passage> was = passages_of(before);
  std::map<std::string, Passage> now = passages_of(after);
  for (const auto& [name, passage] : was) now.try_emplace(name);
  for (const auto& [name, passage] : now) {
    if (unwrapped(was[name].text) == unwrapped(passage.text)) continue;
    findings.push_back(text_finding(name, was[name], passage));
  }
}

void compare_tolerances(const Suite& before, const Suite& after, Findings& findings) {
  const Sorted was = tolerances_of(before);
  const Sorted now = tolerances_of(after);
  Sorted either = was;
  either.update(now);
  for (const auto& entry : either.items()) {
    // A field with no rule is compared exactly.
    const Sorted old_value = was.value(entry.key(), Sorted("exact"));
    const Sorted new_value = now.value(entry.key(), Sorted("exact"));
    if (old_value == new_value) continue;
    findings.push_back(tolerance_finding(after, entry.key(), old_value, new_value));
  }
}

}  // namespace neuralspec
