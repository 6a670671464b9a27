#include "neuralspec/export/export.hpp"

#include <iostream>

#include "neuralspec/io/files.hpp"
#include "neuralspec/io/model_file.hpp"
#include "report_output.hpp"
#include "table_options.hpp"

namespace neuralspec {
namespace {

struct ExportArguments {
  std::string model;
  std::string output;
  ExportOptions options;
};

int run_export(const ExportArguments& arguments) {
  check_outputs({arguments.output}, {arguments.model});
  const ExportedCode code = exported(load_model(arguments.model), arguments.options);
  if (arguments.output.empty()) {
    std::cout << code.text;
  } else {
    write_file(arguments.output, code.text);
  }
  print_notes(code.notes);
  return 0;
}

Action define_export(CLI::App& command) {
  auto arguments = std::make_shared<ExportArguments>();
  command.add_option("MODEL", arguments->model, "A model file")->required();
  command.add_option("--to", arguments->options.language, "The language; sql means sqlite")
      ->required()
      ->check(CLI::IsMember(export_languages()));
  command.add_option("--output", arguments->output, "The file to write (default: standard output)");
  command.add_option("--prefix", arguments->options.prefix,
                     "C: starts each external name (default: model)");
  command.add_option("--table", arguments->options.table,
                     "SQL: the table to score (default: data)");
  add_repeatable(command, "--keep", arguments->options.kept, "COL",
                 "SQL: a column of the table to put before the predictions, such as its key");
  return [arguments] { return run_export(*arguments); };
}

const Subcommand kExport("export", "Write a model as JSL, Python, C or SQL that needs no library",
                         "neuralref fit penguins.csv --y species --model species.json\n"
                         "  neuralref export species.json --to python --output species.py",
                         define_export);

}  // namespace
}  // namespace neuralspec
