#include "neuralspec/harness/audit/oracle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/harness/transport/process.hpp"
#include "neuralspec/report/progress_line.hpp"

namespace neuralspec {
namespace {

// All the goldens take the oracle about half a minute.
constexpr double kOracleSuiteSeconds = 1800;
constexpr double kOracleCaseSeconds = 60;
constexpr std::size_t kMostOracleBytes = std::size_t{16} << 20U;

// -B keeps compiled files out of the checkout.
std::string python_command(const Suite& suite, const std::string& python, const char* folder,
                           const std::string& arguments) {
  return fmt::format("{} -B {} {}", shell_word(python), shell_word((suite.root / folder).string()),
                     arguments);
}

}  // namespace

bool has_oracle(const Suite& suite) { return is_directory(suite.root / kOracleFolder); }

Json python_report(const Suite& suite, const std::string& python, const char* folder,
                   const std::string& arguments) {
  if (!is_directory(suite.root / folder)) {
    throw std::runtime_error(fmt::format("there is no {}", folder));
  }
  const Finished run = run_to_end(python_command(suite, python, folder, arguments), "",
                                  kOracleSuiteSeconds, kMostOracleBytes);
  // Python gives the status 1 to a traceback, as a program does to a report of faults.
  if (run.status == 0 || (run.status == 1 && !run.output.empty())) return parse_json(run.output);
  const std::vector<std::string_view> errors = lines_of(run.errors);
  throw std::runtime_error(errors.empty() ? python + " " + run.fault : clipped(errors.back()));
}

Findings stale_goldens(const Suite& suite, const std::string& python, bool results_only) {
  const ProgressLine line("comparing the goldens with the oracle");
  const Json problems =
      python_report(suite, python, kOracleFolder, results_only ? "stale --results-only" : "stale");
  Findings findings;
  std::string last_id;
  for (const Field& problem : Field(problems).items()) {
    const std::string id = problem["id"].text();
    if (std::exchange(last_id, id) == id && !id.empty()) continue;  // one finding for each golden
    const auto test = std::ranges::find(suite.cases, id, &Case::id);
    findings.push_back({test == suite.cases.end() ? problem["file"].text() : test->clauses.front(),
                        Change::golden_stale, "", problem["text"].text()});
  }
  return findings;
}

std::optional<Implementation> oracle_server(const Suite& suite, const std::string& python) {
  try {
    return start_adapter(python_command(suite, python, kOracleFolder, "serve"), suite.spec.version,
                         kOracleCaseSeconds);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace neuralspec
