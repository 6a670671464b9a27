#include "neuralspec/harness/certify/certificate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "neuralspec/formulas/names.hpp"
#include "neuralspec/harness/certify/level_scope.hpp"
#include "neuralspec/harness/record/report_file.hpp"

namespace neuralspec {
namespace {

// The words of the call that a case's message may quote.
Json call_json(const RunOptions& options) {
  return {{"impl", text_or_null(options.command)},
          {"requests", text_or_null(options.requests)},
          {"replies", text_or_null(options.replies)},
          {"tasks", text_or_null((std::filesystem::path(options.tasks) / "").string())},
          {"known_failures", text_or_null(options.known_failures)},
          {"timeout", fmt::to_string(options.timeout)}};
}

// The levels that a hello claims (spec/protocol.md), or core if it claims none.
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
  for (const Level level : every<Level>()) {
    if (hello.levels ? std::ranges::count(*hello.levels, level) > 0 : offers(level)) {
      claimed.emplace_back(name_of(level));
    }
  }
  if (claimed.empty()) claimed.emplace_back(name_of(Level::core));
  return claimed;
}

// With no JSON to compare, it can only repeat the run.
std::string confirming_command(const Certification& certification) {
  const RunOptions& options = certification.run.options;
  std::string command = "neuralcert certify" + implementation_words(options) +
                        option_words({{"--known-failures", options.known_failures},
                                      {"--rerun", certification.record}});
  if (!certification.record.empty()) return command;
  return fmt::format("{} --seed {} --precision {} --level {}", command, options.seed,
                     name_of(certification.run.precision),
                     fmt::join(options.filters.levels, " --level "));
}

}  // namespace

Json certificate_json(const Suite& suite, const Certification& certification,
                      const Diagnosis& diagnosis) {
  const CheckRun& run = certification.run;
  Json certificate = check_json(suite, run, diagnosis);
  certificate["format"] = kCertificateFormat;
  bool all_earned = true;
  for (const Level level : every<Level>()) {
    Json& counts = certificate["levels"][name_of(level)];
    const bool asked = std::ranges::count(run.options.filters.levels, name_of(level)) > 0;
    const bool earned = counts["cases"] > 0 && counts["pass"] == counts["cases"];
    counts["verdict"] = !asked ? "not asked" : earned ? "earned" : "not earned";
    counts["shows"] = scope_of(level).shows;
    counts["on_trust"] = scope_of(level).on_trust;
    all_earned = all_earned && (earned || !asked);
  }
  certificate["conforms"] = all_earned;
  certificate["not_run"] = Json::array();
  for (const Case& test : certification.not_run) {
    certificate["not_run"].push_back({{"id", test.id},
                                      {"level", name_of(test.level)},
                                      {"op", test.op},
                                      {"clauses", test.clauses}});
  }
  certificate["seed_is_fresh"] = certification.seed_is_fresh;
  certificate["date"] = todays_date();
  certificate["call"] = call_json(run.options);
  certificate["rerun"] = confirming_command(certification);
  return certificate;
}

Certification certify(const Suite& suite, RunOptions options, const Implementation& implementation,
                      bool seed_is_fresh) {
  std::vector<std::string>& levels = options.filters.levels;
  if (levels.empty()) levels = claimed_levels(suite.spec, implementation.hello);
  std::vector<Case> cases = select_cases(suite, options);
  std::vector<Case> double_only;
  std::ranges::copy_if(cases, std::back_inserter(double_only), &Case::double_only);
  CheckRun run = run_cases(suite, options, std::move(cases), implementation);
  if (run.withheld == 0) double_only.clear();
  return {std::move(run), std::move(double_only), seed_is_fresh};
}

}  // namespace neuralspec
