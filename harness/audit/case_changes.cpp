// Changes under cases/ and golden/.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "neuralspec/harness/audit/content.hpp"
#include "neuralspec/harness/audit/findings.hpp"
#include "neuralspec/harness/judge/judge.hpp"
#include "neuralspec/harness/record/counterparts.hpp"

namespace neuralspec {
namespace {

// One place where two values differ. A side that lacks the place is empty.
struct Edit {
  std::string path;
  std::optional<Sorted> was;
  std::optional<Sorted> now;

  [[nodiscard]] bool of_numbers() const {
    return was && now && was->is_number() && now->is_number();
  }
  // As a share of the larger number, so that a move from 0 has a size too.
  [[nodiscard]] double relative_move() const {
    const double from = was->get<double>();
    const double to = now->get<double>();
    const double size = std::max(std::abs(from), std::abs(to));
    return std::abs(to / size - from / size);
  }
};

// A list that changes its length is one edit.
void add_edits(const std::string& path, const Sorted* was, const Sorted* now,
               std::vector<Edit>& edits) {
  if (was == nullptr || now == nullptr) {
    edits.push_back(was == nullptr ? Edit{path, std::nullopt, *now}
                                   : Edit{path, *was, std::nullopt});
  } else if (*was == *now) {
    return;
  } else if ((was->is_object() && now->is_object()) ||
             (was->is_array() && now->is_array() && was->size() == now->size())) {
    for (const Counterparts<Sorted>& inner : counterparts_in(*was, *now)) {
      add_edits(fmt::format("{}/{}", path, inner.name), inner.was, inner.now, edits);
    }
  } else {
    edits.push_back({path, *was, *now});
  }
}

// Null, as for a case with no `checks`, counts as an empty object.
std::vector<Edit> edits_between(const std::string& path, const Json& was, const Json& now) {
  const auto sorted = [](const Json& it) { return it.is_null() ? Sorted::object() : Sorted(it); };
  const Sorted before = sorted(was);
  const Sorted after = sorted(now);
  std::vector<Edit> edits;
  add_edits(path, &before, &after, edits);
  return edits;
}

std::string in_brief(const std::optional<Sorted>& value) {
  constexpr std::size_t kMostBytes = 60;
  if (!value) return "absent";
  const std::string text = value->dump(-1, ' ', true);
  return text.size() <= kMostBytes ? text : text.substr(0, kMostBytes) + "...";
}

std::string edit_text(const Edit& edit) {
  return fmt::format("{}: {} → {}", edit.path, in_brief(edit.was), in_brief(edit.now));
}

std::string others_text(const std::vector<Edit>& edits) {
  return edits.size() == 1 ? "" : fmt::format("; and {} more", edits.size() - 1);
}

// Two versions of one case.
struct CasePair {
  const Case& was;
  const Case& now;
  Findings& findings;

  void report(Change change, std::string detail, bool other_answer = false) const {
    findings.push_back({now.clauses.front(), change, now.id, std::move(detail), {}, other_answer});
  }
};

// Gives whether the request is still the same.
bool compare_requests(const CasePair& pair) {
  const auto request = [](const Case& test) {
    return Json{{"op", test.op}, {"args", test.args}, {"data", test.data}};
  };
  const std::vector<Edit> edits = edits_between("", request(pair.was), request(pair.now));
  if (edits.empty()) return true;
  pair.report(Change::case_changed, edit_text(edits.front()) + others_text(edits));
  return false;
}

// A case that leaves a level, or single precision, is one that fewer implementations must pass.
void compare_scope(const CasePair& pair) {
  const Case& was = pair.was;
  const Case& now = pair.now;
  if (!was.double_only && now.double_only) {
    pair.report(Change::tolerance_loosened, "now double only, so single precision is excused");
  } else if (was.double_only && !now.double_only) {
    pair.report(Change::tolerance_changed, "now asked of single precision too, tighter");
  }
  if (was.base_level != now.base_level) {
    pair.report(Change::case_changed,
                fmt::format("level {} → {}", name_of(was.base_level), name_of(now.base_level)));
  }
  if (was.clauses != now.clauses) {
    pair.report(Change::case_changed, fmt::format("clauses {} → {}", fmt::join(was.clauses, ", "),
                                                  fmt::join(now.clauses, ", ")));
  }
}

// Whether this edit of a fit case's `checks` asks less of an implementation.
bool asks_less(const Edit& edit, const Json& old_checks, const Json& checks) {
  if (edit.path.ends_with("/tries")) return edit.now.value_or(1) > edit.was.value_or(1);
  if (!edit.was || !edit.now) return !edit.now;
  if (edit.path == "/checks/quality/floor") return *edit.now < *edit.was;
  return edit.path.starts_with("/checks/isolation") &&
         std::ranges::any_of(old_checks["isolation"], [&](const Json& set) {
           return std::count(checks["isolation"].begin(), checks["isolation"].end(), set) == 0;
         });
}

void compare_checks(const CasePair& pair) {
  for (const Edit& edit : edits_between("/checks", pair.was.checks, pair.now.checks)) {
    const bool looser = asks_less(edit, pair.was.checks, pair.now.checks);
    pair.report(looser ? Change::tolerance_loosened : Change::tolerance_changed, edit_text(edit));
  }
}

void compare_printed(const CasePair& pair) {
  const std::vector<Printed>& old_figures = pair.was.golden->printed;
  const std::vector<Printed>& figures = pair.now.golden->printed;
  for (const Printed& was : old_figures) {
    const std::string name = "the published figure at " + was.path;
    const auto now = std::ranges::find(figures, was.path, &Printed::path);
    if (now == figures.end()) {
      pair.report(Change::tolerance_loosened, name + " is no longer checked");
      continue;
    }
    if (now->figure != was.figure) {
      pair.report(Change::golden_moved, fmt::format("{}: {} → {}", name, was.figure, now->figure));
    }
    if (now->within == was.within) continue;
    const bool looser = now->within > was.within;
    pair.report(looser ? Change::tolerance_loosened : Change::tolerance_changed,
                fmt::format("{}: within {} → {}{}", name, was.within, now->within,
                            looser ? "" : ", tighter"));
  }
  for (const Printed& now : figures) {
    if (std::ranges::count(old_figures, now.path, &Printed::path) > 0) continue;
    pair.report(Change::tolerance_changed,
                fmt::format("the published figure at {} is now checked, tighter", now.path));
  }
}

// Shows the worst move: a change of shape or kind if there is one, else the largest in proportion.
void compare_golden_replies(const CasePair& pair, const Tolerances& tolerances, bool same_request) {
  const Json& was = pair.was.golden->reply;
  const Json& now = pair.now.golden->reply;
  const bool results = was.contains("result") && now.contains("result");
  if (!results && Sorted(was) != Sorted(now)) {
    const auto shown = [](const Json& reply) {
      return reply.contains("result") ? "a result"
                                      : "the error " + reply["error"]["code"].get<std::string>();
    };
    pair.report(Change::golden_moved, fmt::format("{} → {}", shown(was), shown(now)), same_request);
  }
  if (!results) return;
  const std::vector<Edit> edits = edits_between("", was["result"], now["result"]);
  if (edits.empty()) return;
  const Edit& worst = *std::ranges::max_element(edits, {}, [](const Edit& edit) {
    return edit.of_numbers() ? edit.relative_move() : HUGE_VAL;
  });
  std::string detail = edit_text(worst);
  if (worst.of_numbers()) {
    detail +=
        fmt::format(", by {:+.3g} (relative {:.2g})",
                    worst.now->get<double>() - worst.was->get<double>(), worst.relative_move());
  }
  detail += others_text(edits);
  const bool tolerated =
      same_request && pair.was.kind != Kind::fit && worst.of_numbers() &&
      compare_replies(tolerances, Precision::double_precision, pair.was, was, now)
          .differences.empty();
  if (tolerated) detail += "; within the old tolerance";
  pair.report(Change::golden_moved, std::move(detail), same_request && !tolerated);
}

}  // namespace

void compare_cases(const Suite& before, const Suite& after, Findings& findings) {
  for (const Case& was : before.cases) {
    const auto now = std::ranges::find(after.cases, was.id, &Case::id);
    if (now == after.cases.end()) {
      findings.push_back(
          {was.clauses.front(), Change::case_removed, was.id, "it caught " + was.catches});
      continue;
    }
    const CasePair pair{was, *now, findings};
    const bool same_request = compare_requests(pair);
    compare_scope(pair);
    compare_checks(pair);
    if (!was.golden || !now->golden) continue;
    compare_printed(pair);
    compare_golden_replies(pair, before.tolerances, same_request);
  }
  for (const Case& now : after.cases) {
    if (std::ranges::count(before.cases, now.id, &Case::id) > 0) continue;
    findings.push_back(
        {now.clauses.front(), Change::case_added, now.id, "it catches " + now.catches});
  }
}

}  // namespace neuralspec
