#include "neuralspec/harness/scorer/record.hpp"

#include <fmt/format.h>

#include "neuralspec/harness/record/report_file.hpp"
#include "neuralspec/harness/suite/values.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/io/table/for_model.hpp"
#include "neuralspec/version.hpp"

namespace neuralspec::scoring {
namespace {

constexpr const char* kScorerFormat = "neuralcert-scorer";
constexpr std::array kVaryingNames{"all", "fixed-layout", "none"};
constexpr std::size_t kWorstRows = 3;
constexpr std::size_t kWrongCells = 4;  // of one row

Json probe_json(const Asking& asking, arma::uword row) {
  const Probe& probe = asking.probes.rows[row];
  Json inputs = Json::array();
  for (std::size_t input = 0; input < probe.cells.size(); ++input) {
    inputs.push_back({{"name", asking.subject.model.inputs[input].name},
                      {"cell", cell_text(asking.subject, probe, input)}});
  }
  return {
      {"probe", row + 1}, {"purpose", probe.purpose}, {"inputs", inputs}, {"wrong", Json::array()}};
}

Json failure_json(const Asking& asking, const Scores& scores, const Judgement& judgement,
                  arma::uword row) {
  const Model& model = asking.subject.model;
  const std::vector<Prediction> columns = predictions_in(model);
  const arma::rowvec expected = judgement.expected.value.row(row);
  Json failure = probe_json(asking, asking.rows[row]);
  Json& wrong = failure["wrong"];
  std::map<std::size_t, arma::uword> likeliest;  // its column, by response
  for (arma::uword column = 0; column < columns.size(); ++column) {
    arma::uword& best = likeliest.emplace(columns[column].response, column).first->second;
    if (expected[column] > expected[best]) best = column;
    if (judgement.shares(row, column) <= 1 || wrong.size() == kWrongCells) continue;
    wrong.push_back(
        {{"column", columns[column].name},
         {"expected", number_json(expected[column])},
         {"actual", number_json(scores.values(row, column))},
         {"tolerance",
          expected.has_nan() ? Json() : Json(judgement.expected.tolerance(row, column))}});
  }
  for (const auto& [index, labels] : scores.likeliest) {
    if (judgement.wrong_levels(row, index) == 0) continue;
    const Response& response = model.responses[index];
    wrong.push_back(
        {{"column", most_likely_column(response.name)},
         {"expected",
          expected.has_nan() ? Json() : Json(response.levels[columns[likeliest[index]].level])},
         {"actual", text_or_null(labels[row])},
         {"tolerance", nullptr}});
  }
  return failure;
}

// Rows that the model can score come first in both lists.
void add_failures(const Asking& asking, const Scores& scores, const Judgement& judgement,
                  Json& record) {
  if (judgement.failed.empty()) return;
  std::vector<arma::uword> rows(judgement.failed.begin(), judgement.failed.end());
  const auto unscorable = [&](arma::uword row) {
    return std::isnan(judgement.expected.value(row, 0));
  };
  std::ranges::stable_sort(rows, {}, [&](arma::uword row) {
    return std::pair(unscorable(row), -judgement.shares.row(row).max());
  });
  for (std::size_t rank = 0; rank < std::min(rows.size(), kWorstRows); ++rank) {
    record["worst"].push_back(failure_json(asking, scores, judgement, rows[rank]));
  }
  const arma::vec base(asking.probes.rows[0].cells);
  const auto simplest = std::ranges::min_element(rows, {}, [&](arma::uword row) {
    return std::tuple(unscorable(row), arma::accu(arma::vec(judgement.probes[row].cells) != base),
                      row);
  });
  record["simplest"] = failure_json(asking, scores, judgement, *simplest);
}

Json ranges_json(const Subject& subject) {
  Json ranges = Json::array();
  for (std::size_t input = 0; input < subject.spans.size(); ++input) {
    const Span& span = subject.spans[input];
    if (span.source.empty()) continue;
    ranges.push_back({{"input", subject.model.inputs[input].name},
                      {"low", snapped(subject, input, span.low)},
                      {"high", snapped(subject, input, span.high)},
                      {"source", span.source}});
  }
  return ranges;
}

Json diagnosis_of(const Examination& examination) {
  const Explanation& explanation = examination.explanation;
  const Sitting& last = examination.last();
  Json causes = Json::array();
  for (const Cause& cause : explanation.causes) {
    causes.push_back({{"mistake", cause.mistake},
                      {"detail", cause.detail},
                      {"fix", fix_of(cause.mistake)},
                      {"alternative", cause.alternative}});
  }
  return {{"measured", text_or_null(measured(last.judgement, last.scores))},
          {"causes", causes},
          {"unexplained", explanation.unexplained},
          {"findings", explanation.findings},
          {"inputs", explanation.inputs},
          {"levels", explanation.levels},
          {"nodes", explanation.nodes}};
}

std::string repeating_command(const Call& call, const std::string& model_hash, std::uint64_t seed) {
  std::string words = "neuralcert verify-scorer " + shell_word(call.model);
  words += option_words({{"--scorer", call.scorer.command},
                         {"--scores", call.scorer.file},
                         {"--data", call.data},
                         {"--rerun", call.record}});
  if (!call.record.empty()) return words + call.other_words;
  const Accuracy& accuracy = call.accuracy;
  words += fmt::format(" --model-sha256 {} --seed {} --precision {}", model_hash, seed,
                       name_of(accuracy.precision));
  if (accuracy.digits) words += fmt::format(" --digits {}", *accuracy.digits);
  if (accuracy.decimals) words += fmt::format(" --decimals {}", *accuracy.decimals);
  if (accuracy.absolute > 0) words += fmt::format(" --tolerance {}", accuracy.absolute);
  if (call.varying == Varying::fixed_layout) words += " --fixed-layout";
  return words + (call.waived ? " --waive-unscorable" : "") + call.other_words;
}

// The last bits of a number may differ from one machine to the next.
double record_slack(const std::string& key, double number, const Json& /*holder*/) {
  const double size = std::abs(number);
  return key == "tolerance_used" ? 0.1 * std::max(size, 1.0) : 1e-9 * size;
}

}  // namespace

Json record_json(const Call& call, const Json& hashes, const Examination& examination) {
  const auto& [asking, scores, judgement] = examination.first;
  const Sitting& last = examination.last();
  const Subject& subject = asking.subject;
  const Accuracy& accuracy = call.accuracy;
  Json responses = Json::array();
  bool too_wide = false;
  for (std::size_t index = 0; index < judgement.resolutions.size(); ++index) {
    const auto [tolerance, spread] = judgement.resolutions[index];
    const bool wide = spread > 0 && tolerance > kWidestTolerance * spread;
    const Response& response = subject.model.responses[index];
    responses.push_back(
        {{"name", response.name},
         {"tolerance", tolerance},
         {"spread", spread},
         {"too_wide", wide},
         {"most_likely_checked",
          response.type == Type::categorical ? Json(scores.likeliest.contains(index)) : Json()}});
    too_wide = too_wide || wide;
  }
  const bool fails = last.fails();
  const arma::vec shares = judgement.shares.elem(arma::find_finite(judgement.shares));
  const std::size_t scorable =
      arma::uvec(arma::find_finite(judgement.expected.value.col(0))).n_elem;
  Json record{
      {"format", kScorerFormat},
      {"version", kReportFileVersion},
      {"neuralcert", kVersion},
      {"date", todays_date()},
      {"conforms", !fails && !too_wide},
      {"verdict", fails      ? "does not conform"
                  : too_wide ? "inconclusive"
                             : "conforms"},
      {"waived", call.waived},
      {"read_as_empty", call.scorer.csv.missing},
      {"model", {{"file", call.model}, {"sha256", hashes["model"]}}},
      {"data",
       call.data.empty()
           ? Json()
           : Json{{"file", call.data}, {"sha256", hashes["data"]}, {"rows", subject.data.size()}}},
      {"scorer",
       {{"command", text_or_null(call.scorer.command)}, {"file", text_or_null(call.scorer.file)}}},
      {"seed", asking.probes.seed},
      {"seed_is_fresh", !call.seed},
      {"probes",
       {{"sha256", hashes["probes"]},
        {"rows", asking.rows.n_elem},
        {"unscorable", asking.rows.n_elem - scorable},
        {"waived", asking.probes.rows.size() - asking.rows.n_elem},
        {"ranges", ranges_json(subject)}}},
      {"variations",
       {{"sent", kVaryingNames.at(static_cast<std::size_t>(call.varying))},
        {"tables", examination.tables},
        {"failing", examination.varied
                        ? Json{{"with", examination.variations}, {"rows", last.asking.rows.n_elem}}
                        : Json()}}},
      {"precision", name_of(accuracy.precision)},
      {"stated",
       {{"digits", accuracy.digits ? Json(*accuracy.digits) : Json()},
        {"decimals", accuracy.decimals ? Json(*accuracy.decimals) : Json()},
        {"tolerance", accuracy.absolute > 0 ? Json(accuracy.absolute) : Json()}}},
      {"responses", responses},
      {"strength",
       {{"change", kShownChange},
        {"weights", judgement.strength.weights},
        {"shown", judgement.strength.shown}}},
      {"failed", last.judgement.failed.n_elem},
      {"tolerance_used", shares.empty() ? Json() : Json(shares.max())},
      {"fault", text_or_null(last.scores.fault)},
      {"stderr", text_or_null(last.scores.errors)},
      {"worst", Json::array()},
      {"simplest", last.scores.stopper ? probe_json(last.asking, *last.scores.stopper) : Json()},
      {"rerun", repeating_command(call, hashes["model"], asking.probes.seed)},
      {"diagnosis", diagnosis_of(examination)}};
  if (!call.scorer.file.empty()) record["scorer"]["sha256"] = hashes["scores"];
  add_failures(last.asking, last.scores, last.judgement, record);
  return record;
}

Json adopt_record(const std::filesystem::path& path, Call& call) {
  Json earlier;
  read_report(path, [&](const Field& record) {
    if (record["format"].text() != kScorerFormat) record.refuse("is not a record of verify-scorer");
    call.seed = seed_in(record["seed"]);
    const auto precision = one_of<Precision>(record["precision"], "is not a precision");
    const auto count = [](const Field& field) -> std::optional<int> {
      if (field.is_null()) return {};
      if (field.integer() < 0 || field.integer() > kMostStatedDigits)
        field.refuse("is out of range");
      return field.integer();
    };
    const Field stated = record["stated"];
    call.accuracy = {precision,
                     {},
                     count(stated["digits"]),
                     count(stated["decimals"]),
                     stated["tolerance"].is_null() ? 0 : std::abs(stated["tolerance"].number())};
    call.waived = record["waived"].boolean();
    call.varying = Varying::none;
    if (record.json().contains("variations")) {
      const Field sent = record["variations"]["sent"];
      const auto* name = std::ranges::find(kVaryingNames, sent.text());
      if (name == kVaryingNames.end()) sent.refuse("names no set of variations");
      call.varying = static_cast<Varying>(name - kVaryingNames.begin());
    }
    if (record["data"].is_null() != call.data.empty()) {
      record.refuse(call.data.empty() ? "was made with --data; give that table again"
                                      : "was made without --data");
    }
    earlier = record.json();
  });
  return earlier;
}

Comparison compare_record(const Json& earlier, const Json& record) {
  ComparisonRules rules{
      .noun = "record",
      .circumstances = {"/model/file", "/data/file", "/scorer/command", "/scorer/file", "/stderr"},
      .call = "scorer",
      .quoting = {"/fault", "/diagnosis/causes/*/detail"},
      .slack = record_slack};
  std::vector<std::string> remarks;
  if (!earlier.contains("variations")) {
    rules.circumstances.insert(rules.circumstances.end(),
                               {"/variations", "/read_as_empty", "/scorer/sha256", "/diagnosis"});
    remarks.emplace_back(
        "The record is of a release that sent one table only, so this run did too, and its "
        "diagnosis is not compared. Run without --rerun to try the variations.");
  }
  return {differences_of(earlier, record, rules), remarks};
}

}  // namespace neuralspec::scoring
