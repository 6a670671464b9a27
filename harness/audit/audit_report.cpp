// An audit as text, Markdown and JSON.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "neuralspec/harness/audit/audit.hpp"
#include "neuralspec/harness/audit/content.hpp"
#include "neuralspec/harness/record/report_file.hpp"

namespace neuralspec {
namespace {

constexpr std::size_t kMostMarkdownFindings = 10;  // of one kind under one heading
constexpr std::size_t kShortCommitLength = 10;

// Indexed by Change.
constexpr std::array kChangeLabels{"Spec text changed",
                                   "Equations changed",
                                   "Faults in equations",
                                   "Declared wording only",
                                   "Declared a freedom",
                                   "Declared beyond the goldens",
                                   "Declarations refused",
                                   "For the reviewer to judge",
                                   "Not shown by any golden",
                                   "Not declared",
                                   "Tolerances loosened",
                                   "Tolerances otherwise changed",
                                   "Goldens moved",
                                   "New cases that the old oracle fails",
                                   "Stale goldens",
                                   "Mistakes that too few cases catch",
                                   "Cases removed",
                                   "Cases changed",
                                   "Cases added",
                                   "The solver disagrees",
                                   "The solver disagrees with the old case"};

const char* change_label(Change change) {
  return kChangeLabels.at(static_cast<std::size_t>(change));
}

using FindingRun = std::span<const Finding>;

// The stretches of findings in which `field` is the same.
template <typename Member>
std::vector<FindingRun> runs_by(FindingRun findings, Member Finding::*field) {
  std::vector<FindingRun> runs;
  while (!findings.empty()) {
    std::size_t length = 1;
    while (length < findings.size() && findings[length].*field == findings[0].*field) ++length;
    runs.push_back(findings.first(length));
    findings = findings.subspan(length);
  }
  return runs;
}

std::string audit_title(const Audit& audit) {
  return fmt::format("Audit against {} ({})", audit.revision,
                     audit.commit.substr(0, kShortCommitLength));
}

std::string heading_text(const Audit& audit, const std::string& heading) {
  const auto title = audit.titles.find(heading);
  return title == audit.titles.end() ? heading : fmt::format("{}: {}", heading, title->second);
}

std::string finding_text(const Finding& finding) {
  return finding.subject.empty() ? finding.detail
                                 : fmt::format("{}: {}", finding.subject, finding.detail);
}

std::vector<std::string> audit_summary(const Audit& audit) {
  std::vector<std::string> lines{
      "Suite: " + audit.suite.string(),
      audit.version == audit.old_version
          ? fmt::format("Spec version: {}, as before", audit.version)
          : fmt::format("Spec version: {} → {}", audit.old_version, audit.version),
      fmt::format("Solver: {}, on {} cases", audit.solver, audit.cases)};
  for (std::size_t kind = 0; kind < kChangeLabels.size(); ++kind) {
    const auto count =
        std::ranges::count(audit.findings, static_cast<Change>(kind), &Finding::change);
    if (count > 0) lines.push_back(fmt::format("{}: {}", kChangeLabels.at(kind), count));
  }
  const auto add_files = [&](const char* label, const std::vector<std::string>& files) {
    if (!files.empty()) lines.push_back(fmt::format("{}: {}", label, fmt::join(files, ", ")));
  };
  add_files("The code that judges replies changed, and may loosen them", audit.judge_files);
  add_files("The oracle changed", audit.oracle_files);
  add_files("The checker of equations changed", audit.checker_files);
  add_files("Not yet added to git", audit.untracked_files);
  if (!audit.oracle_fault.empty()) lines.push_back("The oracle did not run: " + audit.oracle_fault);
  if (!audit.equations.fault.empty()) {
    lines.push_back("The checker of equations did not run: " + audit.equations.fault);
  }
  return lines;
}

// A numbered list under `heading`, or nothing for a complete change.
std::string audit_steps(const Audit& audit, const char* heading,
                        std::string (*literal)(std::string_view)) {
  std::string text;
  std::size_t number = 0;
  for (const AuditProblem& problem : audit_problems(audit)) {
    text += fmt::format("{}. {}\n", ++number, literal(problem.next_step));
  }
  return text.empty() ? text : heading + text + "\n";
}

// Whatever a case or an adapter says stays text: no markup, link, mention or formula.
std::string markdown_literal(std::string_view text) {
  std::string literal;
  for (const char letter : text) {
    if (std::string_view("\\`*_~[]<>&$#!|").find(letter) != std::string_view::npos) literal += '\\';
    literal += letter == '\n' || letter == '\r' ? ' ' : letter;
    if (letter == '@') literal += "&#8203;";
  }
  return literal;
}

std::string markdown_findings(FindingRun findings) {
  std::string text = fmt::format("\n**{}**\n\n", change_label(findings.front().change));
  for (const Finding& finding : findings.first(std::min(findings.size(), kMostMarkdownFindings))) {
    text += fmt::format("- {}\n", markdown_literal(finding_text(finding)));
    if (finding.lines.empty()) continue;
    // Each line starts with its sign or a case's id, so none can end the block.
    text += fmt::format("\n```diff\n{}\n```\n", fmt::join(finding.lines, "\n"));
  }
  if (findings.size() > kMostMarkdownFindings) {
    text += fmt::format("- and {} more\n", findings.size() - kMostMarkdownFindings);
  }
  return text;
}

}  // namespace

std::string audit_text(const Audit& audit) {
  std::string text = audit_title(audit) + "\n";
  for (const FindingRun clause : runs_by(audit.findings, &Finding::heading)) {
    text += fmt::format("\n{}\n", heading_text(audit, clause.front().heading));
    for (const FindingRun kind : runs_by(clause, &Finding::change)) {
      text += fmt::format("  {}\n", change_label(kind.front().change));
      for (const Finding& finding : kind) {
        text += fmt::format("    {}\n", finding_text(finding));
        for (const std::string& line : finding.lines) text += fmt::format("    {}\n", line);
      }
    }
  }
  return fmt::format("{}\n{}\n\n{}{}\n", text, fmt::join(audit_summary(audit), "\n"),
                     audit_steps(audit, "Next:\n", unwrapped), audit_verdict(audit));
}

std::string audit_markdown(const Audit& audit) {
  std::string text = fmt::format("## {}\n\n**{}**\n\n", markdown_literal(audit_title(audit)),
                                 markdown_literal(audit_verdict(audit)));
  text += audit_steps(audit, "Next:\n\n", markdown_literal);
  for (const std::string& line : audit_summary(audit)) {
    text += fmt::format("- {}\n", markdown_literal(line));
  }
  for (const FindingRun clause : runs_by(audit.findings, &Finding::heading)) {
    text +=
        fmt::format("\n### {}\n", markdown_literal(heading_text(audit, clause.front().heading)));
    for (const FindingRun kind : runs_by(clause, &Finding::change)) text += markdown_findings(kind);
  }
  return text;
}

Json audit_json(const Audit& audit) {
  Json problems = Json::array();
  for (const AuditProblem& problem : audit_problems(audit)) {
    problems.push_back({{"what", problem.what}, {"next_step", problem.next_step}});
  }
  Json findings = Json::array();
  for (const Finding& finding : audit.findings) {
    findings.push_back({{"under", finding.heading},
                        {"kind", change_label(finding.change)},
                        {"text", finding_text(finding)},
                        {"lines", finding.lines}});
  }
  return {{"format", "neuralcert-audit"},  {"version", kReportFileVersion},
          {"suite", audit.suite.string()}, {"against", audit.commit},
          {"complete", problems.empty()},  {"verdict", audit_verdict(audit)},
          {"problems", problems},          {"summary", audit_summary(audit)},
          {"findings", findings},          {"equations", audit.equations.changes}};
}

}  // namespace neuralspec
