#include "table_options.hpp"

#include <iostream>

#include "neuralspec/options/wording.hpp"

namespace neuralspec {
namespace {

constexpr const char* kFileGroup = "Reading the file";
constexpr const char* kColumnGroup = "Columns";
constexpr const char* kValidationGroup = "Validation";

// An option whose value is one of these characters; a tab and a space may be spelt out.
void add_character(CLI::App& command, const std::string& name, char& character,
                   const std::string& allowed, const std::string& help) {
  const auto store = [&character, name, allowed, help](std::string text) {
    if (text == "tab" || text == "\\t") text = "\t";
    if (text == "space") text = " ";
    if (text.size() != 1 || allowed.find(text[0]) == std::string::npos) {
      throw CLI::ValidationError(name, shown(text) + " cannot be used. " + help);
    }
    character = text[0];
  };
  command.add_option_function<std::string>(name, store, help)->type_name("CHAR")->group(kFileGroup);
}

}  // namespace

CLI::Option* add_repeatable(CLI::App& command, const std::string& name,
                            std::vector<std::string>& values, const std::string& placeholder,
                            const std::string& help) {
  return command.add_option(name, values, help)->allow_extra_args(false)->type_name(placeholder);
}

void add_csv_options(CLI::App& command, CsvOptions& options) {
  command.add_option("--encoding", options.encoding, "Such as windows-1252 (default: UTF-8)")
      ->type_name("NAME")
      ->group(kFileGroup);
  add_character(command, "--delimiter", options.delimiter, ",;|:\t ",
                "Between cells: , ; | : tab or space (default: found)");
  add_character(command, "--decimal", options.decimal, ".,",
                "The decimal mark: . or , (default: found)");
  add_character(command, "--thousands", options.thousands, ",.' ",
                "Between groups of digits: , . ' or space (default: none)");
  command.add_option("--header-line", options.header_line, "The header's line (default: found)")
      ->check(CLI::Range(1, 1'000'000).description(""))
      ->type_name("N")
      ->group(kFileGroup);
  add_repeatable(command, "--missing", options.missing, "TEXT",
                 "One more way to write a missing value, such as -999")
      ->group(kFileGroup);
  add_repeatable(command, "--keep-level", options.keep_levels, "TEXT",
                 "A word such as NA that is a level in text columns")
      ->group(kFileGroup);
  command.add_flag("--keep-sums", options.keep_sums, "A row that adds up other rows is data")
      ->group(kFileGroup);
}

void add_table_options(CLI::App& command, TableOptions& options) {
  command.add_option("data", options.path, "The table, or - for standard input")
      ->required()
      ->type_name("DATA.csv");
  const auto add_columns = [&](const char* name, std::vector<std::string>& columns,
                               const char* help) {
    add_repeatable(command, name, columns, "COL", help)->group(kColumnGroup);
  };
  add_columns("--x", options.inputs, "An input (default: all other columns)");
  add_columns("--exclude", options.exclude, "A column that is not an input");
  command.add_option("--freq", options.frequency, "The column of each row's frequency")
      ->type_name("COL")
      ->group(kColumnGroup);
  add_columns("--categorical", options.categorical, "Take this column as levels");
  add_columns("--continuous", options.continuous, "Take this column as numbers");
  add_repeatable(command, "--levels", options.levels, "COL=A,B,C",
                 "A column's levels, in order; the last is the reference")
      ->group(kColumnGroup);
  add_csv_options(command, options.csv);
}

void add_response_options(CLI::App& command, TableOptions& options) {
  add_repeatable(command, "--y", options.responses, "COL", "A response")
      ->required()
      ->group(kColumnGroup);
  CLI::Option* column = command
                            .add_option("--validation-column", options.validation_column,
                                        "Holds 0, 1, 2 or Training, Validation, Test; or folds")
                            ->type_name("COL")
                            ->group(kValidationGroup);
  CLI::Option* holdback =
      command
          .add_option_function<double>(
              "--holdback", [&options](double share) { options.validation = Holdback{share}; },
              "Validate on this share of the rows, drawn at random")
          ->type_name("P")
          ->group(kValidationGroup)
          ->excludes(column);
  command
      .add_option_function<long>(
          "--kfold", [&options](long count) { options.validation = KFold{count}; },
          "Validate on each of K folds in turn")
      ->type_name("K")
      ->group(kValidationGroup)
      ->excludes(column)
      ->excludes(holdback);
}

void print_notes(const Notes& notes) {
  constexpr std::size_t kMostNotes = 20;
  for (std::size_t index = 0; index < std::min(notes.size(), kMostNotes); ++index) {
    std::cerr << "neuralref: note: " << notes[index].worded(in_command_line_words) << '\n';
  }
  if (notes.size() > kMostNotes) {
    std::cerr << "neuralref: and " << notes.size() - kMostNotes << " more notes\n";
  }
}

LoadedTable load_and_tell(const TableOptions& options) {
  LoadedTable loaded = load_table(options);
  print_notes(loaded.notes);
  return loaded;
}

}  // namespace neuralspec
