#include "neuralspec/harness/run/load_suite.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "neuralspec/fast/threads.hpp"
#include "neuralspec/formulas/error.hpp"
#include "neuralspec/harness/judge/behaviour/experiments.hpp"
#include "neuralspec/harness/suite/values.hpp"
#include "neuralspec/harness/suite/yaml.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec {
namespace {

using Documents = std::map<std::string, YamlDocument>;

constexpr const char* kMistakesFile = "golden/mistakes.yaml";
constexpr const char* kFitMistakesFile = "golden/fit-mistakes.yaml";

// Parsing is most of a run's time, so the files share the cores.
Documents parse_suite_files(const std::filesystem::path& root) {
  std::vector<std::filesystem::path> files = suite_files(root);
  std::erase_if(files, [](const auto& file) { return file.extension() != ".yaml"; });
  std::vector<YamlDocument> parsed(files.size());
  in_parallel(0)(files.size(), [&](std::size_t index) {
    parsed[index] = parse_yaml(read_file(root / files[index], kMostYamlBytes), files[index]);
  });
  Documents documents;
  for (std::size_t index = 0; index < files.size(); ++index) {
    documents[files[index]] = std::move(parsed[index]);
  }
  return documents;
}

const YamlDocument& required_document(const Documents& documents, const std::string& name) {
  const auto found = documents.find(name);
  if (found == documents.end()) throw std::runtime_error("the suite lacks " + name);
  return found->second;
}

// Reads a file of the form {version: 1, LIST: [...]}.
void for_each_entry(const YamlDocument& document, const char* list,
                    const std::function<void(const Field&)>& read) {
  read_fields(document, [&](const Field& top) {
    require_version_one(top);
    top.allow_only({"version", list});
    for (const Field& entry : top[list].items()) read(entry);
  });
}

std::string id_in(const Field& field) {
  std::string id = field.text();
  if (id.empty() ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") != std::string::npos) {
    field.refuse("must be lower-case letters, digits, dots and hyphens");
  }
  return id;
}

std::string sentence_in(const Field& field) {
  if (field.text().empty()) field.refuse("must not be empty");
  return field.text();
}

const Json& mapping_in(const Field& field) {
  if (!field.json().is_object()) field.refuse("must be a mapping");
  return field.json();
}

std::vector<std::string> clauses_in(const Field& field, const Spec& spec) {
  std::vector<std::string> clauses;
  for (const Field& item : field.items()) {
    const std::string id = known_clause(spec, item);
    if (std::ranges::count(clauses, id) > 0) item.refuse("repeats the clause " + id);
    clauses.push_back(id);
  }
  if (clauses.empty()) field.refuse("must name a clause");
  return clauses;
}

Mistake mistake_in(const Field& entry, const Suite& suite) {
  const std::string id = id_in(entry["id"]);
  for (const std::vector<Mistake>* known : {&suite.mistakes, &suite.fit_mistakes}) {
    if (std::ranges::count(*known, id, &Mistake::id) > 0)
      entry["id"].refuse("repeats the id " + id);
  }
  return {id, clauses_in(entry["clauses"], suite.spec), sentence_in(entry["mistake"]),
          sentence_in(entry["fix"])};
}

void add_mistake(Suite& suite, const Field& entry) {
  entry.allow_only({"id", "clauses", "mistake", "fix", "constants"});
  Mistake mistake = mistake_in(entry, suite);
  if (entry.has("constants")) {
    mistake.constants = entry["constants"].list(&Field::number);
    if (mistake.constants.size() < 2 ||
        std::ranges::adjacent_find(mistake.constants, std::less_equal()) !=
            mistake.constants.end()) {
      entry["constants"].refuse("must be two numbers or more, each less than the one before");
    }
  }
  suite.mistakes.push_back(std::move(mistake));
}

void add_fit_mistake(Suite& suite, const Field& entry) {
  entry.allow_only({"id", "clauses", "mistake", "fix", "signs", "explains", "unless"});
  Mistake mistake = mistake_in(entry, suite);
  mistake.signs = entry["signs"].list(id_in);
  if (mistake.signs.empty()) entry["signs"].refuse("must name a sign");
  if (entry.has("explains")) mistake.explains = entry["explains"].list(id_in);
  if (entry.has("unless")) mistake.unless = entry["unless"].list(id_in);
  suite.fit_mistakes.push_back(std::move(mistake));
}

Case case_in(const Field& entry, const Spec& spec) {
  entry.allow_only(
      {"id", "clauses", "catches", "op", "args", "precision", "credit", "data", "checks"});
  Case test;
  test.id = id_in(entry["id"]);
  if (test.id.starts_with("generated.")) entry["id"].refuse("must not start with \"generated.\"");
  test.clauses = clauses_in(entry["clauses"], spec);
  test.catches = sentence_in(entry["catches"]);
  test.op = entry["op"].text();
  test.args = mapping_in(entry["args"]);
  if (entry.has("credit")) sentence_in(entry["credit"]);
  test.double_only = entry.has("precision");
  if (test.double_only && entry["precision"].text() != "double") {
    entry["precision"].refuse("can only be double");
  }
  const auto op = spec.ops.find(test.op);
  if (op == spec.ops.end()) entry["op"].refuse("names the unknown op " + test.op);
  test.kind = op->second.kind;
  test.level = highest_level(spec, test.clauses);
  if (test.level < op->second.level) {
    entry["clauses"].refuse(fmt::format("must name a clause of {}, the level of {}",
                                        name_of(op->second.level), test.op));
  }
  for (const auto& [key, target] : {std::pair{"data", &test.data}, {"checks", &test.checks}}) {
    if (!entry.has(key)) continue;
    if (test.kind != Kind::fit) entry[key].refuse("is for fit cases only");
    *target = mapping_in(entry[key]);
  }
  try {
    if (test.kind == Kind::fit) check_fit_case(test);
  } catch (const Error& error) {
    entry.refuse(fmt::format("is a malformed fit case: {}", error.what()));
  }
  return test;
}

Json reply_in(const Field& outcome) {
  if (outcome.has("result") == outcome.has("error")) {
    outcome.refuse("must have either a result or an error");
  }
  if (outcome.has("result")) return {{"result", mapping_in(outcome["result"])}};
  const std::string code = outcome["error"].text();
  if (!named<Fault>(code)) outcome["error"].refuse("names the unknown error " + code);
  return {{"error", {{"code", code}}}};
}

Printed printed_in(const Field& entry, const Json& reply) {
  entry.allow_only({"path", "figure", "within"});
  Printed printed{entry["path"].text(), sentence_in(entry["figure"]), entry["within"].number()};
  if (printed.within < 0) entry["within"].refuse("must not be negative");
  try {
    std::ignore = reply.at(Json::json_pointer("/result" + printed.path));
  } catch (const Json::exception&) {
    entry["path"].refuse("does not point into the result");
  }
  return printed;
}

Json wrong_reply_in(const Field& outcome) {
  outcome.allow_only({"result", "error"});
  return reply_in(outcome);
}

const Mistake& catalogued(const Field& field, const std::string& id,
                          const std::vector<Mistake>& catalogue) {
  const auto found = std::ranges::find(catalogue, id, &Mistake::id);
  if (found == catalogue.end()) {
    field.refuse(fmt::format("is an unknown mistake; {} lists them", kMistakesFile));
  }
  return *found;
}

// A null stands for the right reply.
std::vector<Json> replies_at_constants(const Field& field, const Mistake& mistake,
                                       const Json& right) {
  if (field.items().size() != mistake.constants.size()) {
    field.refuse(fmt::format("must have {} items, one for each of the mistake's constants in {}",
                             mistake.constants.size(), kMistakesFile));
  }
  return field.list([&](const Field& it) { return it.is_null() ? right : wrong_reply_in(it); });
}

Golden golden_in(const Field& entry, const std::vector<Mistake>& catalogue) {
  entry.allow_only(
      {"id", "provenance", "result", "error", "source", "printed", "mistakes", "constants"});
  Golden golden{.provenance = entry["provenance"].text(), .reply = reply_in(entry)};
  constexpr std::array kPublishers{"monograph", "jmp", "neuralnet", "nist"};
  if (std::ranges::count(kPublishers, golden.provenance) > 0) {
    sentence_in(entry["source"]);
    for (const Field& item : entry["printed"].items()) {
      golden.printed.push_back(printed_in(item, golden.reply));
    }
    if (golden.printed.empty()) entry["printed"].refuse("must not be empty");
  } else if (golden.provenance != "oracle") {
    entry["provenance"].refuse(fmt::format("must be oracle, {}", fmt::join(kPublishers, ", ")));
  } else if (entry.has("source") || entry.has("printed")) {
    entry["provenance"].refuse("is oracle, which has no source or printed figures");
  }
  if (entry.has("mistakes")) {
    const Field listed = entry["mistakes"];
    for (const auto& item : mapping_in(listed).items()) {
      const Field outcome = listed[item.key().c_str()];
      const Mistake& mistake = catalogued(outcome, item.key(), catalogue);
      golden.mistakes[mistake.id] = wrong_reply_in(outcome);
    }
  }
  if (entry.has("constants")) {
    const Field listed = entry["constants"];
    for (const auto& item : mapping_in(listed).items()) {
      const Field outcomes = listed[item.key().c_str()];
      const Mistake& mistake = catalogued(outcomes, item.key(), catalogue);
      golden.constants[mistake.id] = replies_at_constants(outcomes, mistake, golden.reply);
    }
  }
  return golden;
}

bool needs_golden(const Case& test) {
  return test.kind != Kind::fit || test.checks.contains("optimum");
}

void add_case(Suite& suite, const YamlDocument& document, const Field& entry) {
  Case test = case_in(entry, suite.spec);
  test.where = location(document, entry.path());
  const auto add = [&](const Case& added) {
    const auto first = std::ranges::find(suite.cases, added.id, &Case::id);
    if (first != suite.cases.end()) {
      entry["id"].refuse(fmt::format("repeats the id {} of {}", added.id, first->where));
    }
    suite.cases.push_back(added);
  };
  add(test);
  if (const std::optional<Case> twin = through_the_model(test)) add(*twin);
}

void add_golden(Suite& suite, const YamlDocument& document, const Field& entry) {
  const std::string id = entry["id"].text();
  const std::string case_file = "cases" + document.name.substr(document.name.find('/'));
  const auto test = std::ranges::find(suite.cases, id, &Case::id);
  if (test == suite.cases.end() || !test->where.starts_with(case_file + ":")) {
    entry["id"].refuse(fmt::format("is an orphan: {} has no case {}", case_file, id));
  }
  if (test->golden) entry["id"].refuse("repeats the id " + id);
  if (!needs_golden(*test)) entry["id"].refuse("is a fit case with no `optimum`, so has no golden");
  test->golden = golden_in(entry, suite.mistakes);
}

}  // namespace

Suite load_suite(const std::filesystem::path& root) {
  Suite suite{.root = root, .spec = load_spec(root)};
  const Documents documents = parse_suite_files(root);
  read_fields(required_document(documents, kTolerancesFile),
              [&](const Field& top) { suite.tolerances = read_tolerances(top.json()); });
  for_each_entry(required_document(documents, kMistakesFile), "mistakes",
                 [&](const Field& entry) { add_mistake(suite, entry); });
  for (const auto& file : documents) {  // sorted, so cases come before goldens
    const YamlDocument& document = file.second;
    if (document.name.starts_with("cases/")) {
      for_each_entry(document, "cases", [&](const Field& it) { add_case(suite, document, it); });
    } else if (document.name == kFitMistakesFile) {
      for_each_entry(document, "mistakes", [&](const Field& it) { add_fit_mistake(suite, it); });
    } else if (document.name.starts_with("golden/") && document.name != kMistakesFile) {
      for_each_entry(document, "goldens",
                     [&](const Field& it) { add_golden(suite, document, it); });
    }
  }
  for (Case& test : suite.cases) {
    settle_level(suite.spec, test);
    if (test.golden || !needs_golden(test)) continue;
    throw std::runtime_error(fmt::format(
        "{}: {} has no golden; `python3 golden/oracle write` writes it", test.where, test.id));
  }
  return suite;
}

}  // namespace neuralspec
