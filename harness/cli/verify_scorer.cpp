#include <fmt/format.h>

#include "neuralspec/harness/cli/scoring_options.hpp"
#include "neuralspec/harness/record/report_file.hpp"
#include "neuralspec/harness/scorer/record.hpp"
#include "neuralspec/harness/suite/suite.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/io/model_file.hpp"
#include "neuralspec/io/table/for_model.hpp"
#include "neuralspec/options/option_table.hpp"

namespace neuralspec::scoring {
namespace {

struct ScorerArguments : Call {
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

Table read_data(const Model& model, const ScorerArguments& arguments) {
  if (arguments.data.empty()) {
    if (arguments.renames.empty()) return {};
    throw std::runtime_error(fmt::format("--column {} names no column of `neuralref predict`",
                                         shown(arguments.renames[0])));
  }
  TableReader reader(
      open_for_model(model, InputFile(arguments.data), arguments.csv, arguments.renames).source,
      arguments.csv);
  Table data = read_columns(reader, input_requests(model, reader, arguments.renames));
  print_reading_notes(reader.notes());
  return data;
}

std::uint64_t settle_seed(const Model& model, ScorerArguments& arguments) {
  if (!arguments.seed && !arguments.scorer.file.empty()) {
    arguments.seed = seed_in_file(model, arguments.scorer.file, arguments.scorer.csv);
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
  const std::filesystem::path suite = find_suite(arguments.suite);
  const std::filesystem::path rules = suite / kTolerancesFile;
  check_outputs({arguments.json, arguments.html, arguments.write_probes, arguments.failing_table},
                {arguments.model, arguments.data, scorer.file, arguments.rerun, rules});
  Accuracy& accuracy = arguments.accuracy;
  if (arguments.fixed_layout) arguments.varying = Varying::fixed_layout;
  const bool reruns = !arguments.rerun.empty();
  const Json earlier = reruns ? adopt_record(arguments.rerun, arguments) : Json();
  if (!scorer.file.empty()) arguments.varying = Varying::none;
  arguments.record = report_to_confirm(arguments.json, arguments.rerun);
  // With both a command and data, the options for tables are the data's, but for the missing codes.
  scorer.csv = scorer.file.empty() && !arguments.data.empty()
                   ? CsvOptions{.missing = arguments.csv.missing}
                   : arguments.csv;
  if (!arguments.data.empty()) scorer.csv.sheet.clear();  // it is the data's
  const Tolerances tolerances = tolerances_at(rules);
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
    return file.empty() ? Json() : Json(sha256_of_file(file));
  };
  const auto table_sent = [](const Asking& it) {
    return probes_csv(it.subject, it.probes, it.rows, it.layout);
  };
  const Json hashes{{"model", checked_hash(arguments.model, sha256_of_file(arguments.model),
                                           arguments.model_hash, "model")},
                    {"data", hash_of(arguments.data)},
                    {"scores", hash_of(scorer.file)},
                    {"probes", sha256(table_sent(asking))}};
  const Examination examination =
      examine(scorer, arguments.varying, std::move(asking), expected, accuracy,
              tolerances.precisions.at(Precision::single_precision));
  print_reading_notes(examination.first.scores.notes);
  Json record = record_json(arguments, hashes, examination);
  record["suite"] = suite.string();
  const Comparison comparison = reruns ? compare_record(earlier, record) : Comparison();
  write_output_files({{arguments.json, [&] { return report_file_text(record); }},
                      {arguments.html, [&] { return record_html(record); }},
                      {examination.last().fails() ? arguments.failing_table : "",
                       [&] { return table_sent(examination.last().asking); }}},
                     record_text(record, !comparison.differences.empty()) +
                         rerun_text(arguments.rerun, comparison));
  return record["conforms"] == true && comparison.differences.empty() ? 0 : 1;
}

Action define_verify_scorer(CLI::App& command) {
  const auto arguments = std::make_shared<ScorerArguments>();
  const auto file = [&](const char* name, std::string& path, const char* help) {
    return command.add_option(name, path, help)->type_name("FILE")->check(has_text);
  };
  file("MODEL", arguments->model, "A saved or imported model")->required()->check(on_disk);
  auto* scorer = file("--scorer", arguments->scorer.command,
                      "A shell command: a CSV table of inputs in, one of predictions out")
                     ->type_name("COMMAND");
  file("--data", arguments->data, "More rows, which also give the ranges that the model lacks")
      ->check(on_disk);
  auto* seed = add_seed(command, arguments->seed, "Of the probes (default: a fresh one)");
  const std::vector<CLI::Option*> accuracy =
      add_accuracy_options(command, arguments->accuracy, arguments->waived);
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
                    ->excludes(seed, layout);
  for (CLI::Option* option : accuracy) rerun->excludes(option);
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
  add_suite_option(command, arguments->suite);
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
