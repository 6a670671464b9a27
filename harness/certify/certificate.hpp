// Certificates: which levels an implementation has earned, and on what evidence.
#pragma once

#include "neuralspec/harness/certify/reports.hpp"
#include "neuralspec/harness/record/comparison.hpp"

namespace neuralspec {

inline constexpr const char* kCertificateFormat = "neuralcert-certificate";

// Generated cases for each op and level.
inline constexpr std::size_t kCertifyGenerated = 10;

struct Certification {
  CheckRun run;               // its levels are the ones asked for
  std::vector<Case> not_run;  // since they need double precision
  bool seed_is_fresh = false;
  std::string record;  // the file that holds its JSON, if any does
};

// Runs the levels of the options, or else those that the implementation claims.
Certification certify(const Suite& suite, RunOptions options, const Implementation& implementation,
                      bool seed_is_fresh);

// The report of `check`, with a verdict for each level. It conforms if all those asked are earned.
Json certificate_json(const Suite& suite, const Certification& certification,
                      const Diagnosis& diagnosis);

// The certificate in sentences, for the two functions below. At least `shown` failures are in full.
Json certificate_view(const Suite& suite, const Certification& certification,
                      const Diagnosis& diagnosis, const Json& certificate, std::size_t shown);

// The broken clauses, a few lines for each level, and the headline. It quotes up to `shown`
// clauses, and gives as many reasons for unsupported cases.
std::string verdicts_text(const Json& view, std::size_t shown);

// One page that loads nothing.
std::string certificate_html(Json view);

// Reads a certificate, and takes its seed, levels and precision. Its command is never used. Throws
// if it comes from another suite.
Json adopt_certificate(const std::filesystem::path& path, RunOptions& options,
                       std::optional<std::uint64_t>& seed);

// Whether a run bears out all that the earlier certificate states.
Comparison compare_certificate(const Json& earlier, const Suite& suite, Certification again);

}  // namespace neuralspec
