#include "neuralspec/jmp/import.hpp"

#include <fmt/format.h>

#include "neuralspec/io/files.hpp"
#include "neuralspec/io/model_file.hpp"
#include "table_options.hpp"

namespace neuralspec {
namespace {

struct ImportArguments {
  std::string file;
  std::string model;
  std::string data;
  CsvOptions csv;
  ImportOptions options;
};

int run_import(const ImportArguments& arguments) {
  check_outputs({arguments.model}, {arguments.file, arguments.data});
  std::optional<TableReader> data;
  ImportOptions options = arguments.options;
  if (!arguments.data.empty()) options.data = &data.emplace(arguments.data, arguments.csv);
  Imported imported = import_file(arguments.file, arguments.csv.encoding, options);
  std::vector<std::string>& codes = imported.model.missing_codes;
  for (const std::string& given : data ? data->missing_codes() : arguments.csv.missing) {
    const std::string_view code = without_blanks(given);
    if (!code.empty() && std::ranges::count(codes, code) == 0) codes.emplace_back(code);
  }
  save_model(imported.model, arguments.model);
  if (data) print_notes(data->notes());
  print_notes(imported.notes);
  fmt::print(stderr, "{}\n", summary_of(imported));
  return 0;
}

Action define_import(CLI::App& command) {
  auto arguments = std::make_shared<ImportArguments>();
  ImportOptions& options = arguments->options;
  command
      .add_option("FILE", arguments->file,
                  "JSL, Python, JavaScript, SAS, MATLAB or an Estimates table; - is standard input")
      ->required();
  command.add_option("--model", arguments->model, "The model file to write")->required();
  command.add_option(
      "--response", options.response,
      "The response's name, where the file has none or only a variable's (default: y)");
  command.add_option("--function", options.function,
                     "The function that is the model (default: score, or the only one)");
  command
      .add_option("--dialect", options.dialect,
                  "The text's language (default: found from the text)")
      ->check(CLI::IsMember(dialect_words()));
  command.add_option("--data", arguments->data,
                     "For an Estimates table: the rows it was fitted on, for the last levels and "
                     "to check that no input was transformed");
  command.add_option("--title", options.title,
                     "For an Estimates table: the model's title, such as 'NTanH(3)NLinear(1)'");
  command.add_flag("--untransformed", options.untransformed,
                   "For an Estimates table: your word that the fit did not use Transform "
                   "Covariates, where --data cannot show it");
  add_csv_options(command, arguments->csv);
  return [arguments] { return run_import(*arguments); };
}

const Subcommand kImport(
    "import", "Read a model that JMP exported; the dialect is recognised from the text",
    "echo '1.5 + -2 * TanH( 0.5 * (0.3 + 0.7 * :x) )' | neuralref import - --model saved.json",
    define_import);

}  // namespace
}  // namespace neuralspec
