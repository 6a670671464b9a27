#include "neuralspec/harness/run/blame.hpp"

#include <algorithm>
#include <cstdlib>

#include "neuralspec/harness/judge/behaviour/experiments.hpp"
#include "neuralspec/harness/judge/compare.hpp"

namespace neuralspec {
namespace {

using ClauseSet = std::set<std::string>;

// The entry of the last key on the path that has one.
const ResultField* entry_at(const SpecOp& op, const std::string& field) {
  for (Json::json_pointer path(field); !path.empty(); path.pop_back()) {
    if (op.fields.contains(path.back())) return &op.fields.at(path.back());
  }
  return nullptr;
}

// What describes the response that a field is about. A model's results are listed by response.
const Json& response_at(const Json& args, const std::string& field) {
  if (args.contains("response")) return args["response"];
  if (!args.contains("model")) return args;
  const Json& responses = args["model"]["responses"];
  const std::size_t index = std::strtoul(field.c_str() + (field.find('/', 1) + 1), nullptr, 10);
  return index < responses.size() ? responses[index] : args;
}

std::string clause_of_field(const SpecOp& op, const Case& test, const std::string& field) {
  const ResultField* entry = entry_at(op, field);
  if (entry == nullptr) return op.clauses.empty() ? test.clauses.front() : op.clauses.front();
  const Json::json_pointer path("/result" + field);
  const Json right = test.golden->reply.contains(path) ? test.golden->reply[path] : Json(0);
  if (!entry->undefined.empty() && (right.is_null() || right.is_string())) return entry->undefined;
  const Json& response = response_at(test.args, field);
  const bool categorical = response.contains("levels") || response.contains("confusion") ||
                           response.value("type", Json()) == "categorical";
  if (!entry->categorical.empty() && categorical) return entry->categorical;
  return !entry->robust.empty() && response.value("robust", Json()) == true ? entry->robust
                                                                            : entry->clause;
}

// The wrong field that this one is computed from, or else itself.
std::string source_of(const SpecOp& op, const Verdict& verdict, const std::string& field) {
  const ResultField* entry = entry_at(op, field);
  if (entry == nullptr) return field;
  for (const std::string& name : entry->from) {
    const std::string sibling = field.substr(0, field.rfind('/') + 1) + name;
    if (verdict.wrong_fields.contains(sibling)) return source_of(op, verdict, sibling);
  }
  return field;
}

// What one reply says of the clauses, before the op's other cases are heard.
struct ClauseReading {
  CaseOutcome* outcome = nullptr;
  ClauseSet governing;                          // those with a field in the right reply
  ClauseSet doubted;                            // those with a wrong field
  ClauseSet used;                               // those with no field that the request uses
  std::map<std::string, std::string> at_fault;  // for each wrong field, the clause of its source

  [[nodiscard]] bool faults(const std::string& clause) const {
    return std::ranges::any_of(at_fault, [&](const auto& it) { return it.second == clause; });
  }
};

ClauseReading reading_of(const SpecOp& op, CaseOutcome& outcome) {
  const Case& test = outcome.test;
  ClauseReading reading{.outcome = &outcome};
  const Json leaves = test.golden->reply["result"].flatten();
  std::set<std::string> fields;
  for (const auto& leaf : leaves.items()) fields.insert(field_holding(leaf.key()));
  for (const std::string& field : fields)
    reading.governing.insert(clause_of_field(op, test, field));
  std::set<std::string> sources;  // their clauses, whatever the response
  for (const auto& wrong : outcome.verdict.wrong_fields) {
    const std::string source = source_of(op, outcome.verdict, wrong.first);
    reading.doubted.insert(clause_of_field(op, test, wrong.first));
    reading.at_fault[wrong.first] = clause_of_field(op, test, source);
    const ResultField* entry = entry_at(op, source);
    sources.insert(entry == nullptr ? "" : entry->clause);
  }
  if (!op.shared.empty()) reading.governing.insert(op.shared);
  if (!op.shared.empty() && sources.size() > 1) {
    for (auto& fault : reading.at_fault) fault.second = op.shared;
  }
  const std::vector<std::string> features = clauses_used({.features = op.features}, test.args);
  reading.used.insert(features.begin(), features.end());
  reading.used.insert(test.clauses.begin(), test.clauses.end());
  for (const std::string& clause : reading.governing) reading.used.erase(clause);
  for (const auto& [name, field] : op.fields) {
    for (const auto& clause : {field.clause, field.robust, field.categorical}) {
      reading.used.erase(clause);
    }
  }
  return reading;
}

// The committed cases of an op that have a field of one clause, and do not use another.
struct Witnesses {
  std::size_t cases = 0;
  std::size_t wrong = 0;

  [[nodiscard]] double share() const {
    return wrong == 0 ? 0 : static_cast<double>(wrong) / static_cast<double>(cases);
  }
  [[nodiscard]] bool clear_the_other() const { return share() >= 0.5; }
};

Witnesses witnesses_among(const std::vector<ClauseReading>& readings, const std::string& clause,
                          const std::string& other) {
  Witnesses witnesses;
  for (const ClauseReading& it : readings) {
    const bool uses_other = it.used.contains(other) || it.governing.contains(other);
    if (is_generated(it.outcome->test) || uses_other || !it.governing.contains(clause)) continue;
    ++witnesses.cases;
    witnesses.wrong += it.faults(clause) ? 1 : 0;
  }
  return witnesses;
}

// Whether the main clause of a case may be what makes it fail.
bool fails_for_its_main_clause(const std::vector<ClauseReading>& readings,
                               const ClauseReading& reading) {
  const std::string& own = reading.outcome->test.clauses.front();
  return std::ranges::any_of(reading.at_fault, [&](const auto& fault) {
    return fault.second == own || (reading.used.contains(own) &&
                                   !witnesses_among(readings, fault.second, own).clear_the_other());
  });
}

// A clause of the case that is also the main one of a catalogued mistake with this very reply.
std::optional<std::string> recognised_clause(const Suite& suite, Precision precision,
                                             const CaseOutcome& failure) {
  const Case& test = failure.test;
  for (const auto& [id, reply] : test.golden->mistakes) {
    const std::string& clause =
        std::ranges::find(suite.mistakes, id, &Mistake::id)->clauses.front();
    if (std::ranges::count(test.clauses, clause) > 0 &&
        compare_replies(suite.tolerances, precision, test, reply, failure.replies.at(0))
            .differences.empty()) {
      return clause;
    }
  }
  return std::nullopt;
}

// `leading` holds the main clauses of the cases that fail for them, most basic first.
void blame_failure(const std::vector<ClauseReading>& readings,
                   const std::vector<std::string>& leading, const ClauseReading& reading,
                   const std::optional<std::string>& recognised) {
  CaseOutcome& failure = *reading.outcome;
  std::map<std::string, std::string> blamed;  // for each clause at fault
  for (const auto& fault : reading.at_fault) blamed[fault.second] = fault.second;
  for (auto& entry : blamed) {
    const auto without = [&](const std::string& other) {
      return witnesses_among(readings, entry.first, other);
    };
    // Of the clauses that may explain it, the one without which the field is least often wrong.
    std::optional<std::string> lead;
    double least = 1;
    for (const std::string& other : leading) {
      if (!reading.used.contains(other)) continue;
      const Witnesses witnesses = without(other);
      // One that every case uses cannot be cleared, and comes last.
      const bool has_evidence = witnesses.cases > 0 || other == failure.test.clauses.front();
      const double share = has_evidence ? witnesses.share() : 0.5;
      if (witnesses.clear_the_other() || share >= least) continue;
      lead = other;
      least = share;
    }
    entry.second = recognised.value_or(lead.value_or(entry.first));
    failure.broken.insert(entry.second);
    if (recognised || lead || is_generated(failure.test)) continue;
    // A clause without which the field is always right must not be shown as passed.
    for (const std::string& named : failure.test.clauses) {
      if (!reading.used.contains(named)) continue;
      const Witnesses witnesses = without(named);
      if (witnesses.cases > 0 && witnesses.wrong == 0) failure.broken.insert(named);
    }
  }
  for (Difference& difference : failure.verdict.differences) {
    difference.clause = blamed.at(reading.at_fault.at(field_holding(difference.path)));
  }
  for (const std::string& named : failure.test.clauses) {
    if (reading.governing.contains(named) && !reading.doubted.contains(named) &&
        !failure.broken.contains(named)) {
      failure.upheld.insert(named);
    }
  }
}

}  // namespace

void assign_blame(const Suite& suite, CheckRun& run) {
  const Spec& spec = suite.spec;
  if (!spec.blames_fields) return;
  std::map<std::string, std::vector<ClauseReading>> by_op;
  for (CaseOutcome& outcome : run.outcomes) {
    if (!outcome.verdict.wrong_fields.empty()) by_op.try_emplace(outcome.test.op);
  }
  for (CaseOutcome& outcome : run.outcomes) {
    const Case& test = outcome.test;
    if (test.kind == Kind::fit) {
      if (is_experiment(test)) continue;
      for (const Difference& it : outcome.verdict.differences) {
        outcome.broken.insert(it.clause.empty() ? test.clauses.front() : it.clause);
      }
    } else if (by_op.contains(test.op) && !asks_for_an_error(test) &&
               (outcome.status == CaseStatus::pass || !outcome.verdict.wrong_fields.empty())) {
      by_op[test.op].push_back(reading_of(spec.ops.at(test.op), outcome));
    }
  }
  std::set<const Clause*> in_order;
  for (const auto& op : by_op) {
    for (const ClauseReading& reading : op.second) {
      if (!fails_for_its_main_clause(op.second, reading)) continue;
      in_order.insert(find_clause(spec, reading.outcome->test.clauses.front()));
    }
  }
  std::vector<std::string> leading;
  std::ranges::transform(in_order, std::back_inserter(leading), &Clause::id);
  for (const auto& op : by_op) {
    for (const ClauseReading& reading : op.second) {
      if (reading.at_fault.empty()) continue;
      blame_failure(op.second, leading, reading,
                    recognised_clause(suite, run.precision, *reading.outcome));
    }
  }
}

}  // namespace neuralspec
