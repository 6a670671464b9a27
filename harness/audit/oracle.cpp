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
std::string oracle_command(const Suite& suite, const std::string& python, const char* arguments) {
  return fmt::format("{} -B {} {}", shell_word(python),
                     shell_word((suite.root / kOracleFolder).string()), arguments);
}

}  // namespace

bool has_oracle(const Suite& suite) { return is_directory(suite.root / kOracleFolder); }

Findings stale_goldens(const Suite& suite, const std::string& python, bool results_only) {
  if (!has_oracle(suite)) throw std::runtime_error(fmt::format("there is no {}", kOracleFolder));
  const ProgressLine line("comparing the goldens with the oracle");
  const Finished run =
      run_to_end(oracle_command(suite, python, results_only ? "stale --results-only" : "stale"), "",
                 kOracleSuiteSeconds, kMostOracleBytes);
  if (!run.fault.empty()) {
    const std::vector<std::string_view> errors = lines_of(run.errors);
    throw std::runtime_error(errors.empty() ? python + " " + run.fault : clipped(errors.back()));
  }
  Findings findings;
  const Json problems = parse_json(run.output);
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
    return start_adapter(oracle_command(suite, python, "serve"), suite.spec.version,
                         kOracleCaseSeconds);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace neuralspec
