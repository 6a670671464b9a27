#include "neuralspec/harness/run/run.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <random>
#include <set>

#include "neuralspec/harness/judge/behaviour/experiments.hpp"
#include "neuralspec/harness/run/abridge.hpp"
#include "neuralspec/harness/run/blame.hpp"
#include "neuralspec/harness/run/generate/generate.hpp"
#include "neuralspec/harness/run/known_failures.hpp"
#include "neuralspec/harness/run/load_suite.hpp"
#include "neuralspec/harness/suite/values.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/report/progress_line.hpp"

namespace neuralspec {
namespace {

// Keeps the cases for which a pattern matches one of their `names`.
void apply_filter(std::vector<Case>& cases, const char* option,
                  const std::vector<std::string>& patterns,
                  const std::function<std::vector<std::string>(const Case&)>& names) {
  if (patterns.empty()) return;
  std::set<std::string> unmatched(patterns.begin(), patterns.end());
  std::erase_if(cases, [&](const Case& test) {
    bool matched = false;
    for (const std::string& name : names(test)) {
      for (const std::string& pattern : patterns) {
        if (::fnmatch(pattern.c_str(), name.c_str(), 0) != 0) continue;
        unmatched.erase(pattern);
        matched = true;
      }
    }
    return !matched;
  });
  // A kind or level is spelt right, so it is enough that one of them has cases.
  const bool is_word = option == std::string("--kind") || option == std::string("--level");
  if (cases.empty() || (!is_word && !unmatched.empty())) {
    throw std::runtime_error(fmt::format("{} {} selects no case", option, *unmatched.begin()));
  }
}

// A reply says so in its result if the fit left a model, and otherwise by its error's code.
std::optional<std::string> why_not_converged(const Json& reply) {
  const auto at = [&](const char* path) {
    const Json::json_pointer pointer(path);
    return reply.contains(pointer) ? reply[pointer] : Json();
  };
  const bool has_no_model = at("/error/code") == "not_converged";
  const Json why = at(has_no_model ? "/error/message" : "/result/not_converged");
  if (why.is_string()) return clipped(why.get<std::string>());
  return has_no_model ? std::optional<std::string>("") : std::nullopt;
}

CaseOutcome run_case(const Suite& suite, const Implementation& implementation, const CheckRun& run,
                     Case test) {
  CaseOutcome outcome{.test = std::move(test)};
  std::size_t bytes = 0;
  // Gives null once a request has had no reply.
  const auto ask = [&](const Request& request) -> Json {
    if (outcome.status != CaseStatus::pass) return {};
    Exchange exchange{.status = CaseStatus::unsupported,
                      .message = request.op + " is not among the ops in its hello"};
    if (std::ranges::count(implementation.hello.ops, request.op) > 0) {
      exchange = implementation.ask(request);
    }
    if (run.options.keep_exchanges && !exchange.sent.empty()) {
      outcome.exchange += fmt::format("→ {}\n← {}\n", exchange.sent, exchange.received);
    }
    if (outcome.errors.find(exchange.errors) == std::string::npos)
      outcome.errors += exchange.errors;
    outcome.status = exchange.status;
    outcome.message = std::move(exchange.message);
    if (outcome.test.kind == Kind::fit && !outcome.not_converged) {
      outcome.not_converged = why_not_converged(exchange.reply);
    }
    bytes += exchange.received.size();
    return outcome.replies.emplace_back(std::move(exchange.reply));
  };
  if (is_experiment(outcome.test)) {
    outcome.verdict = judge_experiment(outcome.test, [&](const Json& args) {
      return ask({outcome.test.op, args});
    });
  } else {
    for (const Request& request : requests_of(outcome.test)) ask(request);
    if (outcome.status == CaseStatus::pass) {
      outcome.verdict = judge(suite.tolerances, run.precision, outcome.test, outcome.replies);
    }
  }
  if (outcome.status != CaseStatus::pass) {
    outcome.verdict = {};
    outcome.replies.clear();
    return outcome;
  }
  if (outcome.verdict.differences.empty()) {
    outcome.replies.clear();
    outcome.errors.clear();
  } else {
    outcome.status = CaseStatus::fail;
    abridge_failure(outcome, bytes);
  }
  return outcome;
}

// An earlier suite is still run whole: a superseded experiment is made as it is today.
void renew_experiments(std::vector<Case>& cases) {
  if (std::ranges::none_of(cases, is_superseded)) return;
  const Suite own = load_suite(installed_suite());
  for (const Case& today : own.cases) {
    const auto earlier = std::ranges::find(cases, today.id, &Case::id);
    if (earlier == cases.end() || !is_superseded(*earlier)) continue;
    earlier->data = today.data;
    earlier->checks = today.checks;
  }
}

// One case of each op goes first, so that an adapter is not given up on for the fault of one op.
std::vector<std::size_t> sending_order(const std::vector<Case>& cases) {
  std::vector<std::size_t> order;
  std::vector<std::size_t> rest;
  std::set<std::string> ops;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    (ops.insert(cases[index].op).second ? order : rest).push_back(index);
  }
  order.insert(order.end(), rest.begin(), rest.end());
  return order;
}

Tally tally_where(const CheckRun& run, const std::function<bool(const CaseOutcome&)>& counts) {
  Tally sum;
  for (const CaseStatus status : every<CaseStatus>()) sum.statuses[status] = 0;
  for (const CaseOutcome& outcome : run.outcomes) {
    if (!counts(outcome)) continue;
    ++sum.cases;
    ++sum.statuses[outcome.status];
    if (!outcome.excuse.empty()) ++sum.excused;
    if (const auto digits = outcome.verdict.digits) {
      sum.digits = std::min(*digits, sum.digits.value_or(*digits));
    }
    if (outcome.status == CaseStatus::pass) {
      sum.tolerance_used = std::max(sum.tolerance_used, outcome.verdict.tolerance_used);
    }
  }
  return sum;
}

}  // namespace

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(1, 999'999'999'999)(device);
}

bool is_generated(const Case& test) { return test.id.starts_with("generated."); }

std::vector<Case> select_cases(const Suite& suite, const RunOptions& options) {
  std::vector<Case> cases = suite.cases;
  renew_experiments(cases);
  if (options.generated > 0) {
    const ProgressLine line("generating cases");
    for (Case& test : generate_cases(suite.spec, options.seed, options.generated)) {
      settle_level(suite.spec, test);
      cases.push_back(std::move(test));
    }
    for (std::size_t index = 0; index < suite.cases.size(); ++index) {
      if (cases[index].kind != Kind::fit) continue;
      cases.push_back(reseeded(cases[index], options.seed));
      cases.back().id.insert(0, "generated.");
    }
  }
  using Names = std::vector<std::string>;
  const CaseFilters& filters = options.filters;
  apply_filter(cases, "--case", filters.ids, [](const Case& it) {
    const bool redrawn = is_generated(it) && it.kind == Kind::fit;  // it goes with its original
    return Names{it.id, redrawn ? it.id.substr(it.id.find('.') + 1) : it.id};
  });
  apply_filter(cases, "--op", filters.ops, [](const Case& it) { return Names{it.op}; });
  apply_filter(cases, "--clause", filters.clauses, [](const Case& it) { return it.clauses; });
  apply_filter(cases, "--kind", filters.kinds,
               [](const Case& it) { return Names{std::string(name_of(it.kind))}; });
  apply_filter(cases, "--level", filters.levels, [](const Case& it) {
    Names levels;
    for (const Level level : every<Level>()) {
      if (counts_toward(it, level)) levels.emplace_back(name_of(level));
    }
    return levels;
  });
  // Beside other levels, `errors` stands for the errors of those.
  if (filters.levels.size() > 1) {
    std::erase_if(cases, [&](const Case& test) {
      const auto asked = [&](Level it) {
        return std::ranges::count(filters.levels, name_of(it)) > 0;
      };
      return !asked(test.base_level) && !(test.op == kScoringOp && asked(Level::scoring));
    });
  }
  return cases;
}

std::string selected_requests(const Suite& suite, const RunOptions& options) {
  std::vector<Request> requests;
  for (const Case& test : select_cases(suite, options)) {
    if (test.double_only && options.precision == "single") continue;
    std::ranges::move(requests_of(test), std::back_inserter(requests));
  }
  return request_lines(requests, suite.spec.version);
}

Implementation open_implementation(const Suite& suite, const RunOptions& options) {
  if (!options.replies.empty()) return recorded_implementation(options.requests, options.replies);
  const std::string reference = shell_word((program_folder() / "neuralref").string()) + " serve";
  return start_adapter(options.command.empty() ? reference : options.command, suite.spec.version,
                       options.timeout);
}

CheckRun run_cases(const Suite& suite, const RunOptions& options, std::vector<Case> cases,
                   const Implementation& implementation) {
  const KnownFailures known = read_known_failures(options.known_failures);
  CheckRun run{options, implementation.hello,
               named<Precision>(options.precision).value_or(implementation.hello.precision)};
  if (run.precision == Precision::single_precision) {
    run.withheld = std::erase_if(cases, [](const Case& test) { return test.double_only; });
  }
  run.outcomes.resize(cases.size());
  ProgressLine line("");
  std::size_t begun = 0;
  for (const std::size_t index : sending_order(cases)) {
    line.show(fmt::format("case {} of {}: {}", ++begun, cases.size(), cases[index].id));
    run.outcomes[index] = run_case(suite, implementation, run, std::move(cases[index]));
  }
  assign_blame(suite, run);
  apply_known_failures(suite, known, run);
  return run;
}

std::vector<Case> shrink_failures(const Suite& suite, const Implementation& implementation,
                                  bool all, CheckRun& run) {
  std::vector<Case> found;
  std::set<std::string> shown;
  for (CaseOutcome& outcome : run.outcomes) {  // committed cases come first
    if (!is_unexcused(outcome) || outcome.test.kind == Kind::fit) continue;
    if (!is_generated(outcome.test)) {
      if (!all) shown.insert(outcome.test.op);
      continue;
    }
    if (!shown.insert(outcome.test.op).second) continue;
    // Files answer nothing new, and each try at a timeout would take as long again.
    const bool can_retry = run.options.replies.empty() && outcome.status != CaseStatus::timeout &&
                           !outcome.message.starts_with("not sent");
    Case small = outcome.test;
    if (can_retry) {
      const ProgressLine line("shrinking " + outcome.test.id);
      small = shrink(suite.spec, outcome.test, [&](const Case& smaller) {
        return run_case(suite, implementation, run, smaller).status == outcome.status;
      });
      outcome.shrunk = small;
    }
    // An id starts with its topic's folder, which a committed case of the op shows.
    const auto sibling = std::ranges::find(suite.cases, small.op, &Case::op);
    const std::string& topic = sibling == suite.cases.end() ? small.op : sibling->id;
    small.id = fmt::format("{}.found-{:.8}", topic.substr(0, topic.find('.')),
                           sha256(small.op + one_line(small.args)));
    small.catches = fmt::format("a fault of {} {} that random requests found",
                                defused(run.hello.name), defused(run.hello.version));
    found.push_back(std::move(small));
  }
  return found;
}

bool went_wrong(const CaseOutcome& outcome) {
  return outcome.status != CaseStatus::pass && outcome.status != CaseStatus::unsupported;
}

const std::string& clause_at_fault(const CaseOutcome& outcome) {
  const std::vector<Difference>& differences = outcome.verdict.differences;
  return differences.empty() || differences[0].clause.empty() ? outcome.test.clauses.front()
                                                              : differences[0].clause;
}

bool is_tallied(const CheckRun& run, const Case& test, Level level) {
  const bool asked = std::ranges::count(run.options.filters.levels, name_of(level)) > 0;
  return counts_toward(test, level) && (asked || level == test.level);
}

Level level_run_for(const CheckRun& run, const Case& test) {
  const bool own_asked = std::ranges::count(run.options.filters.levels, name_of(test.level)) > 0;
  return !own_asked && is_tallied(run, test, Level::scoring) ? Level::scoring : test.level;
}

Tally tally(const CheckRun& run, const Spec& spec, const std::string& clause) {
  Tally sum = tally_where(run, [&](const CaseOutcome& it) {
    if (spec.blames_fields && asks_for_an_error(it.test)) return false;
    return it.broken.empty() ? std::ranges::count(it.test.clauses, clause) > 0
                             : it.broken.contains(clause);
  });
  for (const CaseOutcome& outcome : run.outcomes) {
    sum.cases += outcome.upheld.count(clause);
    sum.statuses[CaseStatus::pass] += outcome.upheld.count(clause);
  }
  return sum;
}

Tally tally(const CheckRun& run, Level level) {
  return tally_where(run, [&](const CaseOutcome& it) { return is_tallied(run, it.test, level); });
}

Tally tally(const CheckRun& run) {
  return tally_where(run, [](const CaseOutcome& /*outcome*/) { return true; });
}

bool conforms(const CheckRun& run) {
  return tally(run).statuses.at(CaseStatus::pass) > 0 && run.stale.empty() &&
         std::ranges::none_of(run.outcomes, is_unexcused);
}

}  // namespace neuralspec
