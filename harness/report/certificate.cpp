#include "neuralspec/harness/report/certificate.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <set>

#include "neuralspec/embedded/certificate_html.hpp"
#include "neuralspec/harness/report/level_scope.hpp"
#include "neuralspec/harness/report/page.hpp"
#include "neuralspec/harness/talk/plain_text.hpp"

namespace neuralspec {
namespace {

constexpr const char* kCertificateFormat = "neuralcert-certificate";

Json page_row(Json counts, const char* tone_if_all_pass) {
  counts["tone"] = counts["cases"] == 0                ? "dim"
                   : counts["pass"] == counts["cases"] ? tone_if_all_pass
                                                       : "bad";
  const Json digits = counts["digits"];
  counts["digits"] = digits.is_number() ? digits_text(digits.get<double>()) : "–";
  return counts;
}

// What a rerun must find again. Digits may differ from one machine to the next.
Json statements_of(const Field& certificate) {
  Json statements{{"name", certificate["implementation"]["name"].text()},
                  {"version", certificate["implementation"]["version"].text()},
                  {"conforms", certificate["conforms"].boolean()}};
  for (const Level level : kLevels) {
    const std::string name(name_of(level));
    if (!certificate["levels"].has(name.c_str())) continue;
    const Field counts = certificate["levels"][name.c_str()];
    statements[name] = fmt::format("{}, {} of {} passed", counts["verdict"].text(),
                                   counts["pass"].integer(), counts["cases"].integer());
  }
  return statements;
}

// The reason for the first unsupported case of each op of the level.
std::string unsupported_text(const CheckRun& run, Level level) {
  constexpr std::size_t kShownReasons = 5;
  std::set<std::string> ops;
  std::string text;
  for (const CaseOutcome& outcome : run.outcomes) {
    if (is_tallied(run, outcome.test, level) && outcome.status == CaseStatus::unsupported &&
        ops.insert(outcome.test.op).second && ops.size() <= kShownReasons) {
      text += fmt::format("  unsupported: {}: {}\n", outcome.test.id, outcome.message);
    }
  }
  if (ops.size() > kShownReasons) {
    text += fmt::format("  and cases of {} more ops\n", ops.size() - kShownReasons);
  }
  return text;
}

}  // namespace

std::vector<std::string> claimed_levels(const Spec& spec, const Hello& hello) {
  const auto offers_all = [&](Level level) {
    std::size_t needed = 0;
    std::size_t offered = 0;
    for (const auto& [name, op] : spec.ops) {
      if (op.level != level) continue;
      ++needed;
      offered += std::ranges::count(hello.ops, name) > 0 ? 1 : 0;
    }
    return needed > 0 && offered == needed;
  };
  const auto offers = [&](Level level) {
    if (level == Level::behaviour_pro) return offers_all(Level::behaviour);
    if (level == Level::scoring) {  // it needs pro's models, which core alone does not promise
      return std::ranges::count(hello.ops, kScoringOp) > 0 &&
             (offers_all(Level::pro) || !offers_all(Level::core));
    }
    if (level != Level::errors) return offers_all(level);
    return spec.has_errors_level &&
           std::ranges::any_of(std::array{Level::core, Level::pro, Level::legacy, Level::extended},
                               offers_all);
  };
  std::vector<std::string> claimed;
  for (const Level level : kLevels) {
    if (hello.levels ? std::ranges::count(*hello.levels, level) > 0 : offers(level)) {
      claimed.emplace_back(name_of(level));
    }
  }
  if (claimed.empty()) claimed.emplace_back(name_of(Level::core));
  return claimed;
}

Json certificate_json(const Suite& suite, const CheckRun& run, const Diagnosis& diagnosis,
                      bool seed_is_fresh) {
  Json certificate = check_json(suite, run, diagnosis);
  certificate["format"] = kCertificateFormat;
  std::string rerun =
      fmt::format("neuralcert certify{} --seed {} --precision {}",
                  implementation_words(run.options), run.options.seed, name_of(run.precision));
  bool all_earned = true;
  for (const Level level : kLevels) {
    Json& counts = certificate["levels"][name_of(level)];
    const bool asked = std::ranges::count(run.options.filters.levels, name_of(level)) > 0;
    const bool earned = counts["cases"] > 0 && counts["pass"] == counts["cases"];
    counts["verdict"] = !asked ? "not asked" : earned ? "earned" : "not earned";
    counts["shows"] = scope_of(level).shows;
    counts["on_trust"] = scope_of(level).on_trust;
    if (asked) rerun += fmt::format(" --level {}", name_of(level));
    all_earned = all_earned && (earned || !asked);
  }
  certificate["conforms"] = all_earned && conforms(run);
  certificate["seed_is_fresh"] = seed_is_fresh;
  certificate["date"] = fmt::format("{:%Y-%m-%d}", fmt::gmtime(std::time(nullptr)));
  certificate["rerun"] = rerun;
  return certificate;
}

std::string verdicts_text(const CheckRun& run, const Json& certificate) {
  std::string text = "\n";
  for (const Level level : kLevels) {
    const std::string verdict = certificate["levels"][name_of(level)]["verdict"];
    text += fmt::format("{}: {}\n", name_of(level), verdict);
    if (verdict == "earned") {
      text += fmt::format("  shows     {}\n  on trust  {}\n", scope_of(level).shows,
                          scope_of(level).on_trust);
    }
    text += unsupported_text(run, level);
  }
  return defused(text + "Rerun: " + certificate["rerun"].get<std::string>() + "\n");
}

std::string certificate_html(const Json& certificate) {
  Json page = certificate;
  page["levels"] = page["cases"] = Json::array();
  for (const auto& [level, counts] : certificate["levels"].items()) {
    page["levels"].push_back(page_row(counts, "good"));
    page["levels"].back()["level"] = level;
    page["levels"].back()["asked"] = counts["verdict"] != "not asked";
  }
  for (Json& clause : page["clauses"]) clause = page_row(clause, "");
  for (const Json& test : certificate["cases"]) {
    if (test["status"] != "pass") page["cases"].push_back(test);
  }
  page["has_faults"] = !page["cases"].empty() || !certificate["stale"].empty();
  const Json& implementation = certificate["implementation"];
  return record_page(fmt::format("{} {}", implementation["name"].get<std::string>(),
                                 implementation["version"].get<std::string>()),
                     embedded::certificate_html, page);
}

Json prepare_rerun(const std::filesystem::path& certificate, const Suite& suite,
                   RunOptions& options) {
  Json statements;
  read_report(certificate, [&](const Field& earlier) {
    if (earlier["format"].text() != kCertificateFormat) earlier.refuse("is not a certificate");
    if (earlier["suite_hash"].text() != suite_hash(suite.root)) {
      earlier.refuse(
          fmt::format("comes from another suite, of spec {} and hash {:.12}, not {:.12}; name that "
                      "with --suite DIR, or certify afresh",
                      clipped(earlier["spec"].text()), clipped(earlier["suite_hash"].text()),
                      suite_hash(suite.root)));
    }
    if (earlier["seed"].integer() < 0) earlier["seed"].refuse("must not be negative");
    options.seed = earlier["seed"].integer();
    options.precision = earlier["precision"].text();
    if (!named(kPrecisions, options.precision)) earlier["precision"].refuse("is not a precision");
    for (const Level level : kLevels) {
      const std::string name(name_of(level));
      if (!earlier["levels"].has(name.c_str())) continue;
      if (earlier["levels"][name.c_str()]["verdict"].text() == "not asked") continue;
      options.filters.levels.push_back(name);
    }
    statements = statements_of(earlier);
  });
  return statements;
}

std::string rerun_differences(const Json& earlier, const Json& certificate) {
  const Json now = statements_of(Field(certificate));
  std::string text;
  for (const auto& [key, stated] : earlier.items()) {
    if (now[key] == stated) continue;
    text += fmt::format("  {}: the certificate has {}, this run {}\n", key,
                        clipped(one_line(stated)), one_line(now[key]));
  }
  return defused(text);
}

}  // namespace neuralspec
