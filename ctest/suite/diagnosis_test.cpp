// Diagnosis on the committed suite, of runs put together from the recorded wrong replies.
#include <boost/test/unit_test.hpp>

#include "neuralspec/harness/certify/clause_quote.hpp"
#include "neuralspec/harness/certify/diagnose/diagnose.hpp"
#include "neuralspec/harness/run/blame.hpp"
#include "neuralspec/harness/run/load_suite.hpp"

BOOST_AUTO_TEST_SUITE(diagnosis_test)

using namespace neuralspec;

// The changes that two mistakes make to `right`, together. No value is recorded for a place that
// both change, so that one is just wrong.
Json both_changes(const Json& right, const Json& one, const Json& other) {
  if (one == right) return other;
  if (other == right) return one;
  const auto shape = [](const Json& value) { return std::pair(value.type(), value.size()); };
  if (!right.is_structured() || shape(one) != shape(right) || shape(other) != shape(right)) {
    return "wrong";
  }
  Json both = right;
  auto from_one = one.begin();
  auto from_other = other.begin();
  for (Json& item : both) item = both_changes(item, *from_one++, *from_other++);
  return both;
}

// A run of the formula and decision cases, all passed until `reply` says otherwise.
struct Replay {
  Replay() {
    for (const Case& test : suite.cases) {
      if (test.kind != Kind::fit) run.outcomes.push_back({.test = test});
    }
  }

  void answer(const std::function<Json(const Case&)>& reply) {
    for (CaseOutcome& outcome : run.outcomes) {
      outcome.replies = {reply(outcome.test)};
      outcome.verdict = outcome.replies[0].is_null()
                            ? Verdict()
                            : judge(suite.tolerances, run.precision, outcome.test, outcome.replies);
      outcome.status = outcome.verdict.differences.empty() ? CaseStatus::pass : CaseStatus::fail;
      outcome.broken = outcome.upheld = {};
    }
    assign_blame(suite, run);
  }

  Diagnosis diagnosed(const std::function<Json(const Case&)>& reply) {
    answer(reply);
    return diagnose(suite, run);
  }

  [[nodiscard]] std::set<std::string> failing_clauses() const {
    std::set<std::string> ids;
    for (const CaseOutcome& it : run.outcomes) ids.insert(it.broken.begin(), it.broken.end());
    return ids;
  }

  Diagnosis making(const std::vector<std::string>& mistakes) {
    return diagnosed([&](const Case& test) {
      Json reply;
      for (const std::string& id : mistakes) {
        if (!test.golden->mistakes.contains(id)) continue;
        const Json& wrong = test.golden->mistakes.at(id);
        reply = reply.is_null() ? wrong : both_changes(test.golden->reply, reply, wrong);
      }
      return reply;
    });
  }

  Suite suite = load_suite(".");
  CheckRun run;
};

bool names(const RootCause& cause, const std::string& id) {
  return cause.mistake->id == id || std::ranges::count(cause.rivals, id) > 0;
}

void change_numbers(Json& value, const std::function<Json(const Json&)>& change) {
  if (value.is_number()) value = change(value);
  if (!value.is_structured()) return;
  for (Json& item : value) change_numbers(item, change);
}

BOOST_FIXTURE_TEST_CASE(each_mistake_is_named_alone, Replay) {
  for (const Mistake& mistake : suite.mistakes) {
    const Diagnosis diagnosis = making({mistake.id});
    BOOST_TEST((diagnosis.causes.size() == 1 && names(diagnosis.causes[0], mistake.id) &&
                diagnosis.causes[0].contradictions == 0 && !diagnosis.causes[0].another_constant &&
                diagnosis.unmatched.empty()),
               mistake.id);
  }
}

BOOST_FIXTURE_TEST_CASE(several_mistakes_are_all_found, Replay) {
  const std::vector<std::string> made{"null-from-training", "levels-by-appearance", "r2-cox-snell",
                                      "rates-by-column"};
  const Diagnosis diagnosis = making(made);
  BOOST_TEST(diagnosis.causes.size() == made.size());
  for (const std::string& id : made) {
    BOOST_TEST(std::ranges::any_of(diagnosis.causes, [&](auto& it) { return names(it, id); }), id);
  }
  BOOST_TEST(diagnosis.unmatched.empty());
}

BOOST_FIXTURE_TEST_CASE(a_field_that_two_mistakes_change_follows_from_them, Replay) {
  const Diagnosis diagnosis = making({"gaussian-sign", "frequencies-ignored"});
  BOOST_TEST(diagnosis.causes.size() == 2);
  BOOST_TEST(!diagnosis.related.empty());
  BOOST_TEST(diagnosis.unmatched.empty());
}

BOOST_FIXTURE_TEST_CASE(faults_outside_the_catalogue_get_no_guess, Replay) {
  const std::vector<std::function<Json(const Json&)>> faults{
      [](const Json& number) { return number.get<double>() * 1.001; },
      [](const Json& number) { return number.get<double>() + 7; }};
  for (const auto& fault : faults) {
    const Diagnosis diagnosis = diagnosed([&](const Case& test) {
      Json reply = test.golden->reply;
      change_numbers(reply, fault);
      return reply;
    });
    for (const RootCause& cause : diagnosis.causes) BOOST_ERROR("guessed " << cause.mistake->id);
    BOOST_TEST(clause_at_fault(*diagnosis.unmatched.at(0)) == "DESIGN-ROW");
  }
}

// A small error is the likeliest to fall within the range of some constant.
BOOST_FIXTURE_TEST_CASE(a_small_error_in_one_op_gets_no_guess, Replay) {
  const std::vector<CaseOutcome> all = run.outcomes;
  for (const auto& op : suite.spec.ops) {
    run.outcomes = all;
    std::erase_if(run.outcomes, [&](const CaseOutcome& it) { return it.test.op != op.first; });
    for (const double error : {1e-2, 1e-4, -1e-4, 1e-7, 1e-10}) {
      const Diagnosis diagnosis = diagnosed([&](const Case& test) {
        Json reply = test.golden->reply;
        change_numbers(reply, [&](const Json& it) { return it.get<double>() * (1 + error); });
        return reply;
      });
      for (const RootCause& cause : diagnosis.causes) {
        BOOST_ERROR("guessed " << cause.mistake->id << " in " << op.first << " at " << error);
      }
    }
  }
}

BOOST_FIXTURE_TEST_CASE(one_answer_to_everything_gets_no_guess, Replay) {
  for (const char* code : {"invalid_argument", "no_data", "shape_mismatch"}) {
    const Diagnosis diagnosis = diagnosed([&](const Case&) {
      return Json{{"error", {{"code", code}}}};
    });
    for (const RootCause& cause : diagnosis.causes) BOOST_ERROR("guessed " << cause.mistake->id);
    BOOST_TEST(clause_at_fault(*diagnosis.unmatched.at(0)) == "DESIGN-LEVELS");
  }
}

void spoil_field(Json& value, const std::string& name) {
  if (!value.is_structured()) return;
  for (Json& item : value) spoil_field(item, name);
  if (!value.contains(name)) return;
  change_numbers(value[name], [](const Json& it) { return it.get<double>() * 1.01 + 0.01; });
}

BOOST_FIXTURE_TEST_CASE(each_wrong_field_breaks_only_its_own_clause, Replay) {
  const std::vector<CaseOutcome> all = run.outcomes;
  std::size_t tried = 0;
  for (const auto& op : suite.spec.ops) {
    run.outcomes = all;
    std::erase_if(run.outcomes, [&](const CaseOutcome& it) { return it.test.op != op.first; });
    for (const auto& field : op.second.fields) {
      answer([&](const Case& test) {
        Json reply = test.golden->reply;
        spoil_field(reply, field.first);
        return reply == test.golden->reply ? Json() : reply;
      });
      const ResultField& own = field.second;
      for (const std::string& id : failing_clauses()) {
        BOOST_TEST((id == own.clause || id == own.robust || id == own.categorical),
                   op.first << " " << field.first << " breaks " << id);
      }
      tried += failing_clauses().empty() ? 0 : 1;
    }
  }
  BOOST_TEST(tried > 80);
}

BOOST_FIXTURE_TEST_CASE(each_mistake_breaks_a_clause_that_it_names, Replay) {
  for (const Mistake& mistake : suite.mistakes) {
    answer([&](const Case& test) {
      const std::map<std::string, Json>& wrong = test.golden->mistakes;
      return wrong.contains(mistake.id) ? wrong.at(mistake.id) : Json();
    });
    std::set<std::string> ids = failing_clauses();
    for (const CaseOutcome& it : run.outcomes) {
      if (it.status == CaseStatus::fail) ids.insert(clause_at_fault(it));
    }
    BOOST_TEST((std::ranges::find_first_of(ids, mistake.clauses) != ids.end()), mistake.id);
    BOOST_TEST_MESSAGE(mistake.id << " " << Json(mistake.clauses) << " " << Json(ids));
  }
}

BOOST_FIXTURE_TEST_CASE(a_wrong_source_or_feature_spares_what_is_computed_from_it, Replay) {
  making({"null-from-training"});
  BOOST_TEST(!failing_clauses().contains("MEASURE-ENTROPY"));
  making({"tanh-half"});
  BOOST_TEST(failing_clauses() == std::set<std::string>{"NET-TANH"});
}

BOOST_FIXTURE_TEST_CASE(every_clause_is_quoted_without_markup, Replay) {
  for (const Clause& clause : suite.spec.clauses) {
    BOOST_TEST(!quoted_lines(clause).empty(), clause.id);
    for (const std::string& line : quoted_lines(clause)) {
      for (const char* markup : {"$", "](", "frac1", "qquad", "\\l", "\\s"}) {
        BOOST_TEST(line.find(markup) == std::string::npos, clause.id << ": " << line);
      }
    }
  }
  BOOST_TEST(quoted_lines(*find_clause(suite.spec, "MEASURE-R2-CONTINUOUS")).at(0) ==
             "r^2 = 1 - exp((2/n) (L - L_0))");
}

BOOST_FIXTURE_TEST_CASE(a_fit_check_names_its_mistake, Replay) {
  run.outcomes = {{.test = {.clauses = {"FIT-MEASURES"}, .op = "fit.network", .kind = Kind::fit},
                   .status = CaseStatus::fail,
                   .verdict = {.differences = {{.mistake = "null-from-training"}}}}};
  BOOST_TEST(diagnose(suite, run).causes.at(0).mistake->id == "null-from-training");
}

BOOST_AUTO_TEST_SUITE_END()
