#include <iostream>

#include "neuralspec/command/command.hpp"
#include "neuralspec/harness/certify/reports.hpp"

namespace neuralspec {
namespace {

Action define_matrix(CLI::App& command) {
  const auto reports = std::make_shared<std::vector<std::string>>();
  command.add_option("reports", *reports, "Files from check --json or certify --json")
      ->type_name("FILE")
      ->required();
  return [reports] {
    std::cout << matrix_markdown({reports->begin(), reports->end()});
    return 0;
  };
}

const Subcommand kMatrix("matrix", "Print a Markdown table of implementations by clause",
                         "neuralcert matrix reference.json mine.json > matrix.md", define_matrix);

}  // namespace
}  // namespace neuralspec
