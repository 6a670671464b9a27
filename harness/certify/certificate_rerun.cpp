// Running a certificate again, and what another machine may change in it.
#include <fmt/format.h>

#include <cmath>

#include "neuralspec/harness/certify/certificate.hpp"
#include "neuralspec/harness/judge/behaviour/experiments.hpp"
#include "neuralspec/harness/record/report_file.hpp"
#include "neuralspec/harness/suite/values.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/version.hpp"

namespace neuralspec {
namespace {

// How far another machine's rounding may move a case's figures. To see it, certify the reference
// with and without OPENBLAS_CORETYPE=Prescott GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-FMA,-AVX512F.
// An error that happens to be near 0 then grows a hundredfold or more, so a case loses up to 4
// digits; but its share of the tolerance grows with it, to within 1 digit.
constexpr double kMovedShare = 0.25;  // four roundoffs of the 16 that `single` may carry
constexpr double kMovedDigits = 1.5;
constexpr double kUnmovedDigits = 0.5;  // where no case's share has moved at all
constexpr double kMovedFewest = 2.5;    // of a whole level, which those settings move by up to 2.1
constexpr double kAllDigits = 16;

// A case of this run, and what the earlier certificate states of it.
struct StatedCase {
  CaseOutcome* outcome;
  const Json* stated;
};

std::vector<StatedCase> stated_cases(const Json& earlier, CheckRun& run) {
  std::map<Json, const Json*> by_id;
  for (const Json& test : earlier["cases"]) {
    if (test.contains("id")) by_id[test["id"]] = &test;
  }
  std::vector<StatedCase> cases;
  for (CaseOutcome& outcome : run.outcomes) {
    const auto found = by_id.find(outcome.test.id);
    if (found != by_id.end()) cases.push_back({&outcome, found->second});
  }
  return cases;
}

// NaN, which is near nothing, unless the case has such a number between 0 and `most`.
double stated_figure(const StatedCase& test, const char* key, double most = HUGE_VAL) {
  const Json figure = test.stated->value(key, Json());
  return figure.is_number() && figure >= 0 && figure <= most ? figure.get<double>() : std::nan("");
}

// Gives each case the stated figures where rounding could account for them. The sums over levels
// and clauses are then worked out from those, so they must follow from the stated cases.
void adopt_rounding(CheckRun& run, const std::vector<StatedCase>& cases) {
  std::map<Level, double> fewest;
  for (const Level level : every<Level>()) fewest[level] = tally(run, level).digits.value_or(0);
  const std::vector<CaseOutcome> own = run.outcomes;
  const bool none_moved = std::ranges::all_of(cases, [](const StatedCase& test) {
    return stated_figure(test, "tolerance_used") == test.outcome->verdict.tolerance_used;
  });
  for (const StatedCase& test : cases) {
    Verdict& verdict = test.outcome->verdict;
    const double digits = stated_figure(test, "digits", kAllDigits);
    const double share = stated_figure(test, "tolerance_used");
    const double own_share = verdict.tolerance_used;
    if (!verdict.digits || !(std::abs(share - own_share) <= kMovedShare * std::max(own_share, 1.0)))
      continue;
    verdict.tolerance_used = share;
    const double gain = share == own_share ? 0 : std::log10(own_share / share);
    const double moved = digits - *verdict.digits;
    if (std::abs(moved - std::clamp(moved, std::min(gain, 0.0), std::max(gain, 0.0))) <=
        (none_moved ? kUnmovedDigits : kMovedDigits)) {
      verdict.digits = digits;
    }
  }
  if (std::ranges::any_of(every<Level>(), [&](Level level) {
        return tally(run, level).digits.value_or(0) > fewest[level] + kMovedFewest;
      })) {
    std::ranges::copy(own, run.outcomes.begin());
  }
}

// Known failures are the author's words, which no run can find again. Gives whether there are any.
bool adopt_known_failures(const Json& earlier, const std::vector<StatedCase>& cases,
                          CheckRun& run) {
  for (const StatedCase& test : cases) {
    const Json excuse = test.stated->value("excused", Json());
    if (excuse.is_string() && went_wrong(*test.outcome)) test.outcome->excuse = excuse;
  }
  for (const Json& stale : earlier.value("stale", Json())) {
    if (stale.is_string()) run.stale.push_back(stale);
  }
  return !run.stale.empty() || tally(run).excused > 0;
}

// Less than a report shows of digits and shares, and a wrong number's own tolerance.
double certificate_slack(const std::string& key, double number, const Json& holder) {
  if (key == "digits") return 0.1;
  if (key == "tolerance_used") return 1e-4 + 0.01 * number;
  const Json tolerance = holder.value("tolerance", Json());
  const bool has_own = key != "tolerance" && tolerance.is_number();
  return std::max(1e-9 * std::abs(number), has_own ? tolerance.get<double>() : 0);
}

}  // namespace

Json adopt_certificate(const std::filesystem::path& path, RunOptions& options,
                       std::optional<std::uint64_t>& seed) {
  const std::string hash = suite_hash(find_suite(options.suite));
  Json certificate;
  read_report(path, [&](const Field& earlier) {
    if (earlier["format"].text() != kCertificateFormat) earlier.refuse("is not a certificate");
    if (earlier["suite_hash"].text() != hash) {
      earlier.refuse(fmt::format(
          "comes from another suite, of spec {} and hash {:.12}, not {:.12}; name that "
          "with --suite DIR, or certify afresh",
          clipped(earlier["spec"].text()), clipped(earlier["suite_hash"].text()), hash));
    }
    seed = seed_in(earlier["seed"]);
    options.precision = name_of(one_of<Precision>(earlier["precision"], "is not a precision"));
    for (const Level level : every<Level>()) {
      const std::string name(name_of(level));
      if (!earlier["levels"].has(name.c_str())) continue;
      if (earlier["levels"][name.c_str()]["verdict"].text() == "not asked") continue;
      options.filters.levels.push_back(name);
    }
    certificate = earlier.json();
  });
  certificate.emplace("cases", nullptr);
  return certificate;
}

Comparison compare_certificate(const Json& earlier, const Suite& suite, Certification again) {
  Comparison comparison;
  CheckRun& run = again.run;
  const std::vector<StatedCase> cases = stated_cases(earlier, run);
  const std::string own_digits = digits_text(tally(run).digits);
  adopt_rounding(run, cases);
  if (const std::string digits = digits_text(tally(run).digits); digits != own_digits) {
    comparison.remarks.push_back(fmt::format(
        "Put down to rounding: the fewest digits are {} in the certificate, and {} in this run.",
        digits, own_digits));
  }

  const Json release = earlier.value("neuralcert", Json());
  const bool other_release = release.is_string() && release != Json(kVersion);
  const Json call = earlier.value("call", Json());
  const bool had_no_list = call.contains("known_failures") && call["known_failures"].is_null();
  if (run.options.known_failures.empty() && !had_no_list &&
      adopt_known_failures(earlier, cases, run)) {
    comparison.remarks.emplace_back(
        "Its known failures are taken as stated; give --known-failures to compare them too.");
  }

  std::vector<std::string> circumstances{"/call", "/cases/*/rerun", "/cases/*/stderr",
                                         "/cases/*/not_converged"};
  if (!suite.spec.blames_fields) {  // releases up to 1.1.0, which claimed more for each level
    circumstances.insert(circumstances.end(), {"/levels/*/shows", "/levels/*/on_trust"});
    comparison.remarks.emplace_back(
        "Its words on what each level shows are not compared; go by those of this run.");
  }

  if (std::ranges::any_of(suite.cases, is_superseded)) {
    comparison.remarks.emplace_back(
        "Some of its experiments have given way to stronger ones, which were made in their place.");
  }

  comparison.differences =
      differences_of(earlier, certificate_json(suite, again, diagnose(suite, run)),
                     {.noun = "certificate",
                      .circumstances = circumstances,
                      .call = "call",
                      .quoting = {"/cases/*/message", "/stale/*"},
                      .slack = certificate_slack,
                      .may_lack_fields = other_release});
  if (other_release && !comparison.differences.empty()) {
    comparison.remarks.push_back(fmt::format(
        "The certificate names neuralcert {}, which may explain failures otherwise than {} does.",
        clipped(release.get<std::string>()), kVersion));
  }
  return comparison;
}

}  // namespace neuralspec
