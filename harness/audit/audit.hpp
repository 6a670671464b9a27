// What a change does to the spec, clause by clause: docs/changing-a-formula.md.
#pragma once

#include <set>

#include "neuralspec/harness/audit/declarations.hpp"

namespace neuralspec {

struct AuditOptions {
  std::string revision;
  std::string solver;  // a command; empty for the reference solver
  std::string python = "python3";
  DeclarationRequest declare;
};

struct Audit {
  std::filesystem::path suite;
  std::string revision;  // as the user wrote it
  std::string commit;
  std::string old_version;
  std::string version;
  bool normative = false;             // something changed that needs a new spec version
  std::optional<std::size_t> raised;  // which of the version's three numbers rose, from 0
  std::size_t must_rise = 2;          // that number or an earlier one, if the change is normative
  bool lock_stale = false;
  std::set<std::string> oracle_left;  // clauses where it gives other answers, and no text says why
  std::string oracle_fault;           // why the goldens were not compared with the oracle, if so
  bool needs_oracle = false;          // the change cannot be complete without that comparison
  Equations equations;
  std::string solver;  // its name and version
  std::size_t cases = 0;
  std::vector<std::string> judge_files;  // changed code that decides what passes
  std::vector<std::string> oracle_files;
  std::vector<std::string> checker_files;
  std::vector<std::string> untracked_files;
  std::map<std::string, std::string> titles;  // of the clauses
  Findings findings;                          // by heading in the spec's order, then by kind
};

// Records what is declared, compares the suite at `root` with that of a git revision, checks its
// goldens against its oracle and its equations, and runs the solver on both suites.
Audit audit_against(const std::filesystem::path& root, const AuditOptions& options);

struct AuditProblem {
  std::string what;
  std::string next_step;
};

// What must be mended before the change can go in, in the order of the work.
std::vector<AuditProblem> audit_problems(const Audit& audit);

// One line, which also says what was taken on trust or not checked.
std::string audit_verdict(const Audit& audit);

std::string audit_text(const Audit& audit);

// For a pull request. Long lists are cut short, since a comment's length is limited.
std::string audit_markdown(const Audit& audit);

Json audit_json(const Audit& audit);

}  // namespace neuralspec
