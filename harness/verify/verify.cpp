#include "neuralspec/harness/verify/verify.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "neuralspec/harness/verify/relations.hpp"

namespace neuralspec {
namespace {

using FigureKinds = std::set<FigureKind>;

FigureKinds members_of(const Relation& relation) {
  FigureKinds members(relation.from.begin(), relation.from.end());
  members.insert(relation.figure);
  return members;
}

std::string names_of(const PrintedSet& set, const FigureKinds& kinds) {
  std::vector<std::string> names;
  for (const auto& [name, kind] : set.order) {
    if (kind && kinds.contains(*kind)) names.push_back(name);
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

// A relation that fails is laid to those of its figures that no other relation confirms, or to all
// of them if there is none.
FigureKinds suspects_in(const Relation& failed, const FigureKinds& confirmed) {
  FigureKinds suspects = members_of(failed);
  std::erase_if(suspects, [&](FigureKind kind) { return confirmed.contains(kind); });
  return suspects.empty() ? members_of(failed) : suspects;
}

std::string why_it_fails(const Relation& relation, const PrintedSet& set) {
  const auto [low, high] = relation.allowed;
  const std::string range =
      std::isinf(high) ? (low > 0 ? "above 0" : "at least 0")
      : relation.is_bound
          ? fmt::format("{}at most {:.10g}", low == 0 ? "at least 0 and " : "", high)
      : low == high ? fmt::format("{:.10g}", low)
                    : fmt::format("{:.10g} to {:.10g}", low, high);
  const std::string sources = names_of(set, {relation.from.begin(), relation.from.end()});
  return fmt::format("{} is {}, but {}must be {}", relation.label, relation.text,
                     sources.empty() ? "" : "from " + sources + " it ", range);
}

std::string why_unchecked(const PrintedSet& set, std::optional<FigureKind> kind) {
  if (!kind) return "no figure of this name is known";
  if (set.figures.contains(*kind) && !set.figures.at(*kind).range) return "it has no value";
  return "the other figures do not determine it";
}

void judge_figure(FigureFinding& finding, FigureKind kind, const PrintedSet& set,
                  const std::vector<Relation>& relations, const FigureKinds& confirmed) {
  FigureKinds partners;
  std::set<std::string> clauses;
  for (const Relation& relation : relations) {
    if (!relation.holds && suspects_in(relation, confirmed).contains(kind)) {
      finding.status = Agreement::disagrees;
      finding.clauses = {relation.clause};
      finding.detail = why_it_fails(relation, set);
      return;
    }
    FigureKinds members = members_of(relation);
    if (relation.holds && !relation.is_bound && members.erase(kind) > 0) {
      partners.merge(members);
      clauses.insert(relation.clause);
    }
  }
  if (partners.empty()) return;
  finding.status = Agreement::agrees;
  finding.clauses.assign(clauses.begin(), clauses.end());
  finding.detail = "with " + names_of(set, partners);
}

}  // namespace

std::vector<FigureFinding> verify_reports(const std::vector<PrintedReport>& reports) {
  std::vector<FigureFinding> findings;
  for (const PrintedReport& report : reports) {
    for (const PrintedSet& set : report.sets) {
      const std::vector<Relation> relations = relations_of(report, set);
      // Three decimals of a rate confirm no count, nor does one rate confirm the others.
      FigureKinds confirmed;
      for (const Relation& relation : relations) {
        if (relation.holds && !relation.is_bound &&
            relation.figure != FigureKind::confusion_rates) {
          confirmed.merge(members_of(relation));
        }
      }
      for (const auto& [name, kind] : set.order) {
        FigureFinding finding{report.id, set.name, name};
        if (kind && set.figures.contains(*kind)) finding.printed = set.figures.at(*kind).text;
        finding.detail = why_unchecked(set, kind);
        if (kind) judge_figure(finding, *kind, set, relations, confirmed);
        findings.push_back(std::move(finding));
      }
    }
  }
  return findings;
}

bool is_verified(const std::vector<FigureFinding>& findings) {
  return std::ranges::count(findings, Agreement::agrees, &FigureFinding::status) > 0 &&
         std::ranges::count(findings, Agreement::disagrees, &FigureFinding::status) == 0;
}

}  // namespace neuralspec
