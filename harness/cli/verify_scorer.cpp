#include <fmt/format.h>

#include "neuralspec/harness/cli/run_options.hpp"
#include "neuralspec/harness/record/report_file.hpp"
#include "neuralspec/harness/scorer/record.hpp"
#include "neuralspec/harness/suite/suite.hpp"
#include "neuralspec/harness/suite/values.hpp"
#include "neuralspec/harness/suite/yaml.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/io/model_file.hpp"
#include "neuralspec/io/table/for_model.hpp"
#include "neuralspec/options/option_table.hpp"
#include "neuralspec/options/wording.hpp"

namespace neuralspec::scoring {
namespace {

struct ScorerArguments : Call {
  std::string precision = "double";
  std::vector<std::string> renames;
  CsvOptions csv;
  bool fixed_layout = false;
  std::string failing_table;
  std::string model_hash;
  std::string write_probes;
  bool verbatim = false;
  std::string json;
  std::string html;
  std::string rerun;
  std::string suite;
};

// Takes those of the renames that are of the scorer's columns. The others are of the data's.
std::map<std::string, std::string> take_score_columns(const Model& model,
                                                      std::vector<std::string>& renames) {
  std::vector<std::string> names;
  for (const Prediction& prediction : predictions_in(model)) names.push_back(prediction.name);
  for (const Response& response : model.responses) {
    names.push_back(most_likely_column(response.name));
  }
  std::map<std::string, std::string> columns;
  for (const std::string& name : names) {
    std::erase_if(renames, [&](const std::string& item) {
      if (item.starts_with(name + "=")) columns[name] = item.substr(name.size() + 1);
      return item.starts_with(name + "=");
    });
  }
  return columns;
}

Table read_data(const Model& model, const ScorerArguments& arguments) {
  if (arguments.data.empty()) {
    if (arguments.renames.empty()) return {};
    throw std::runtime_error(fmt::format("--column {} names no column of `neuralref predict`",
                                         shown(arguments.renames[0])));
  }
  TableReader reader(arguments.data, arguments.csv);
  Table data = read_columns(reader, input_requests(model, reader, arguments.renames));
  for (const Message& note : reader.notes())
    std::cerr << "neuralcert: " << note.worded(in_command_line_words) << '\n';
  return data;
}

std::uint64_t settle_seed(const Model& model, ScorerArguments& arguments) {
  if (!arguments.seed && !arguments.scorer.file.empty()) {
    arguments.seed = seed_in_file(model, arguments.scorer.file, arguments.csv);
    if (!arguments.seed) {
      throw std::runtime_error(fmt::format(
          "{} has no column {} of the probes' ids, so give the --seed that --write-probes printed",
          arguments.scorer.file, shown(id_column(model))));
    }
  }
  return arguments.seed.value_or(fresh_seed());
}

int write_probes(const ScorerArguments& arguments, const Asking& asking) {
  const auto table = [&](bool guarded) {
    return probes_csv(asking.subject, asking.probes, asking.rows, {true, guarded});
  };
  const std::string text = table(!arguments.verbatim);
  write_file(arguments.write_probes, text);
  std::cerr << fmt::format(
      "Wrote {} probes of seed {} to {}. Add their scores as columns, and run again with --scores "
      "FILE in place of --write-probes.\n",
      asking.rows.n_elem, asking.probes.seed, arguments.write_probes);
  if (text != table(false)) {
    std::cerr
        << "Text that a spreadsheet would run as a formula has an apostrophe before it, which "
           "is no part of it. --verbatim leaves that out, for a database or JMP.\n";
  }
  return 0;
}

int run_verify_scorer(ScorerArguments& arguments) {
  Scorer& scorer = arguments.scorer;
  if (scorer.command.empty() && scorer.file.empty() && arguments.write_probes.empty()) {
    throw std::runtime_error(
        "verify-scorer needs --scorer 'COMMAND', or --write-probes FILE and then --scores FILE");
  }
  const std::filesystem::path rules = find_suite(arguments.suite) / kTolerancesFile;
  check_outputs({arguments.json, arguments.html, arguments.write_probes, arguments.failing_table},
                {arguments.model, arguments.data, scorer.file, arguments.rerun, rules});
  Accuracy& accuracy = arguments.accuracy;
  accuracy.precision = named<Precision>(arguments.precision).value();
  if (arguments.fixed_layout) arguments.varying = Varying::fixed_layout;
  const bool reruns = !arguments.rerun.empty();
  const Json earlier = reruns ? adopt_record(arguments.rerun, arguments) : Json();
  if (!scorer.file.empty()) arguments.varying = Varying::none;
  arguments.record = report_to_confirm(arguments.json, arguments.rerun);
  // With both a command and data, the options for tables are the data's, but for the missing codes.
  scorer.csv = scorer.file.empty() && !arguments.data.empty()
                   ? CsvOptions{.missing = arguments.csv.missing}
                   : arguments.csv;
  Tolerances tolerances;
  read_fields(read_yaml(rules),
              [&](const Field& top) { tolerances = read_tolerances(top.json()); });
  accuracy.allowances = tolerances.precisions.at(accuracy.precision);

  const Model model = load_model(arguments.model);
  const auto columns = take_score_columns(model, arguments.renames);
  const Subject subject = subject_of(model, read_data(model, arguments));
  Probes probes = probes_of(subject, settle_seed(model, arguments));
  const Expected expected = expected_of(subject, model, probes.rows, accuracy);
  const arma::uvec scorable = arma::find_finite(expected.value.col(0));
  if (scorable.empty()) throw std::runtime_error("the model can score no row");
  const arma::uvec rows = arguments.waived ? scorable : row_range(0, probes.rows.size());
  Asking asking{subject, std::move(probes), rows, columns, arguments.waived};
  if (!arguments.write_probes.empty()) return write_probes(arguments, asking);

  const auto hash_of = [](const std::string& file) {
    return file.empty() ? Json() : Json(sha256(read_file(file, kMostModelBytes)));
  };
  const auto table_sent = [](const Asking& it) {
    return probes_csv(it.subject, it.probes, it.rows, it.layout);
  };
  const Json hashes{{"model", hash_of(arguments.model)},
                    {"data", hash_of(arguments.data)},
                    {"scores", hash_of(scorer.file)},
                    {"probes", sha256(table_sent(asking))}};
  if (!arguments.model_hash.empty() && hashes["model"] != arguments.model_hash) {
    throw std::runtime_error(fmt::format("{} is another model: its SHA-256 is {}", arguments.model,
                                         hashes["model"].get<std::string>()));
  }
  const Examination examination =
      examine(scorer, arguments.varying, std::move(asking), expected, accuracy,
              tolerances.precisions.at(Precision::single_precision));
  for (const Message& note : examination.first.scores.notes)
    std::cerr << "neuralcert: " << note.worded(in_command_line_words) << '\n';
  const Json record = record_json(arguments, hashes, examination);
  const Comparison comparison = reruns ? compare_record(earlier, record) : Comparison();
  write_output_files({{arguments.json, [&] { return report_file_text(record); }},
                      {arguments.html, [&] { return record_html(record); }},
                      {examination.last().fails() ? arguments.failing_table : "",
                       [&] { return table_sent(examination.last().asking); }}},
                     record_text(record, !comparison.differences.empty()) +
                         rerun_text(arguments.rerun, comparison));
  return record["conforms"] == true && comparison.differences.empty() ? 0 : 1;
}

// The options of a call that no field of its record holds.
std::string reading_words(const CLI::App& command) {
  std::string words;
  for (const CLI::Option* option : command.get_options()) {
    const std::string name = option->get_name();
    const bool reads = option->get_group() == command.get_option("--encoding")->get_group();
    if (!reads && name != "--column" && name != "--timeout" && name != "--suite") continue;
    for (const std::string& value : option->results())
      words += " " + name + "=" + shell_word(value);
  }
  return words;
}

Action define_verify_scorer(CLI::App& command) {
  const auto arguments = std::make_shared<ScorerArguments>();
  const auto file = [&](const char* name, std::string& path, const char* help) {
    return command.add_option(name, path, help)->type_name("FILE")->check(has_text);
  };
  // These are read twice.
  const CLI::Validator on_disk(
      [](const std::string& path) {
        return std::filesystem::is_regular_file(path) ? "" : path + " is not a file";
      },
      "");
  file("MODEL", arguments->model, "A saved or imported model")->required()->check(on_disk);
  auto* scorer = file("--scorer", arguments->scorer.command,
                      "A shell command: a CSV table of inputs in, one of predictions out")
                     ->type_name("COMMAND");
  file("--data", arguments->data, "More rows, which also give the ranges that the model lacks")
      ->check(on_disk);
  auto* seed = add_seed(command, arguments->seed, "Of the probes (default: a fresh one)");
  auto* precision =
      command.add_option("--precision", arguments->precision, "What the scorer computes in")
          ->check(CLI::IsMember({"double", "single"}))
          ->capture_default_str();
  Accuracy& accuracy = arguments->accuracy;
  auto* digits = add_option(command, {.option = {"digits"},
                                      .slot = count_slot(accuracy.digits, 1, kMostStatedDigits),
                                      .help = "The significant digits that it prints"});
  auto* decimals = add_option(command, {.option = {"decimals"},
                                        .slot = count_slot(accuracy.decimals, 0, kMostStatedDigits),
                                        .help = "The decimals that it prints"});
  auto* absolute =
      command.add_option("--tolerance", accuracy.absolute, "Allow each score this much more error")
          ->check([](const std::string& text) {
            return cell_number(text).value_or(-1) >= 0 ? "" : "must be a number, at least 0";
          })
          ->type_name("X");
  auto* waiver = command.add_flag("--waive-unscorable", arguments->waived,
                                  "Leave out the rows that must get no prediction");
  auto* layout = command
                     .add_flag("--fixed-layout", arguments->fixed_layout,
                               "Send only the model's columns, in order, plainly written")
                     ->needs(scorer);
  add_option(command, {.option = option::kColumn,
                       .slot = texts_slot(arguments->renames, "NAME=COL"),
                       .help = "The scorer's name for a prediction, or the data's for an input"});
  command.add_option("--timeout", arguments->scorer.seconds, "How long the scorer may take")
      ->type_name("SECONDS")
      ->check(is_duration)
      ->capture_default_str();
  auto* json = file("--json", arguments->json, "Write the record as JSON");
  auto* html = file("--html", arguments->html, "Write the record as one HTML page");
  file("--failing-table", arguments->failing_table, "Write the table that the scorer fails, if any")
      ->needs(scorer);
  auto* rerun = file("--rerun", arguments->rerun,
                     "Take the seed and tolerance of this JSON record, and compare")
                    ->excludes(seed, precision, digits, decimals, absolute, waiver, layout);
  auto* probes =
      file("--write-probes", arguments->write_probes, "Only write the probes, to score elsewhere")
          ->excludes(scorer, json, html, rerun);
  command
      .add_flag("--verbatim", arguments->verbatim,
                "Write them with no apostrophe before text like =A")
      ->needs(probes);
  file("--scores", arguments->scorer.file, "Judge this table of their scores, and run no command")
      ->check(on_disk)
      ->excludes(scorer, probes);
  file("--model-sha256", arguments->model_hash, "Refuse a model that has another hash")
      ->type_name("HASH");
  file("--suite", arguments->suite, "The folder that holds spec/")->type_name("DIR");
  add_options(command, options_of(arguments->csv));
  return [arguments, &command] {
    arguments->other_words = reading_words(command);
    return run_verify_scorer(*arguments);
  };
}

const Subcommand kVerifyScorer("verify-scorer",
                               "Check that a port of one model scores as the model does",
                               "neuralcert verify-scorer model.json --scorer 'neuralref predict "
                               "model.json -' --html scorer.html",
                               define_verify_scorer);

}  // namespace
}  // namespace neuralspec::scoring
