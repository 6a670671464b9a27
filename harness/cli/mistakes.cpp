#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "neuralspec/command/command.hpp"
#include "neuralspec/command/output_files.hpp"
#include "neuralspec/harness/cli/suite_option.hpp"
#include "neuralspec/harness/record/report_file.hpp"
#include "neuralspec/harness/run/catches.hpp"
#include "neuralspec/harness/run/load_suite.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec {
namespace {

Json mistake_json(const Mistake& mistake, const char* key, const std::vector<std::string>& found) {
  return {{"id", mistake.id},
          {"clauses", mistake.clauses},
          {"mistake", mistake.mistake},
          {"fix", mistake.fix},
          {key, found}};
}

int list_mistakes(const std::string& given_suite, const std::string& json) {
  const Suite suite = load_suite(find_suite(given_suite));
  check_outputs({json}, suite_paths(suite.root));
  Json list = Json::array();
  std::vector<std::string> weak;
  std::string text;
  for (const Mistake& mistake : suite.mistakes) {
    const std::vector<std::string> caught_by = cases_catching(suite, mistake.id);
    if (caught_by.size() < kLeastCatches) weak.push_back(mistake.id);
    const auto named_cases = std::span(caught_by).first(std::min(caught_by.size(), kLeastCatches));
    text +=
        fmt::format("{} ({})\n  {}\n  caught by {}: {}{}\n", mistake.id,
                    fmt::join(mistake.clauses, ", "), mistake.mistake, caught_by.size(),
                    fmt::join(named_cases, ", "), caught_by.size() > kLeastCatches ? ", ..." : "");
    list.push_back(mistake_json(mistake, "caught_by", caught_by));
  }
  Json of_fits = Json::array();
  for (const Mistake& mistake : suite.fit_mistakes) {
    text += fmt::format("{} ({})\n  {}\n  shown in a fit by: {}\n", mistake.id,
                        fmt::join(mistake.clauses, ", "), mistake.mistake,
                        fmt::join(mistake.signs, ", "));
    of_fits.push_back(mistake_json(mistake, "signs", mistake.signs));
  }
  text += fmt::format("\nSuite: {}\n{} of {} mistakes are caught by {} cases or more.\n",
                      suite.root.string(), list.size() - weak.size(), list.size(), kLeastCatches);
  if (!weak.empty()) text += fmt::format("Add cases for: {}\n", fmt::join(weak, ", "));
  const Json report{{"version", kReportFileVersion},
                    {"suite", suite.root.string()},
                    {"mistakes", list},
                    {"fit_mistakes", of_fits}};
  write_output_files({{json, [&] { return report_file_text(report); }}}, text);
  return weak.empty() && !list.empty() ? 0 : 1;
}

Action define_mistakes(CLI::App& command) {
  const auto suite = std::make_shared<std::string>();
  const auto json = std::make_shared<std::string>();
  command.add_option("--json", *json, "Write every mistake with all its cases")->type_name("FILE");
  add_suite_option(command, *suite);
  return [=] { return list_mistakes(*suite, *json); };
}

const Subcommand kMistakes("mistakes", "List the catalogued mistakes and the cases that catch each",
                           "neuralcert mistakes --json mistakes.json", define_mistakes);

}  // namespace
}  // namespace neuralspec
