// A record for people: the same sentences on a terminal and on a page.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "neuralspec/embedded/scorer_html.hpp"
#include "neuralspec/harness/record/page.hpp"
#include "neuralspec/harness/scorer/record.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/io/table/cells.hpp"

namespace neuralspec::scoring {
namespace {

std::string plain(const Json& value) {
  if (value.is_number_float()) return fmt::to_string(value.get<double>());
  return value.is_null() ? "none" : value.is_string() ? value.get<std::string>() : value.dump();
}

// As the options that state it.
std::string stated_words(const Json& record) {
  std::vector<std::string> words;
  for (const auto& [option, value] : record["stated"].items()) {
    if (!value.is_null()) words.push_back(fmt::format("--{} {}", option, plain(value)));
  }
  return fmt::to_string(fmt::join(words, " "));
}

std::string scorer_name(const Json& record) {
  const Json& scorer = record["scorer"];
  return plain(scorer[scorer["file"].is_null() ? "command" : "file"]);
}

std::string failure_text(const Json& record) {
  const Json& failing = record["variations"]["failing"];
  const Json& table = failing.is_null() ? record["probes"] : failing;
  std::string text =
      record["fault"].is_null()
          ? fmt::format("{} of {} rows fail", plain(record["failed"]), plain(table["rows"]))
          : plain(record["fault"]);
  if (failing.is_null()) return text;
  const auto variations = failing["with"].get<std::vector<std::string>>();
  return fmt::format("the probes pass, but {}, {}",
                     variations.empty() ? "when its rows are sent again"
                                        : fmt::format("with {}", fmt::join(variations, " and ")),
                     text);
}

std::string conclusion_of(const Json& record) {
  const std::string stated = stated_words(record);
  const std::string accuracy =
      fmt::format("in {} precision{}", plain(record["precision"]),
                  stated.empty() ? "" : fmt::format(" and to the stated tolerance ({})", stated));
  std::string text;
  if (record["conforms"] == true) {
    text = fmt::format("Conforms: all {} rows score as the model does, {}.",
                       plain(record["probes"]["rows"]), accuracy);
  } else if (record["verdict"] == "inconclusive") {
    text = fmt::format(
        "Inconclusive: no row fails {}, but the tolerance is so wide that a wrong scorer could "
        "pass.",
        accuracy);
  } else {
    return fmt::format("Does not conform: {}{}.", failure_text(record),
                       stated.empty() || !record["fault"].is_null() ? "" : ", " + accuracy);
  }
  if (record["waived"] == true) {
    text += " Waived: rows that the model cannot score may get a prediction.";
  }
  if (const std::vector<std::string> codes = record["read_as_empty"]; !codes.empty()) {
    text += fmt::format(" Read as no prediction: {}.", shown(codes));
  }
  if (record["variations"]["sent"] == "fixed-layout") {
    text +=
        " Fixed layout: it was sent only the model's columns, in order, with plain quoting and "
        "line ends.";
  } else if (record["variations"]["sent"] == "none") {
    text +=
        " Not tried: the rows in another order or company, long tables, other columns, and other "
        "spellings of a cell.";
  }
  return text;
}

std::string probes_fact(const Json& record) {
  const Json& probes = record["probes"];
  std::string text =
      fmt::format("{} rows from seed {}, {}", plain(probes["rows"]), plain(record["seed"]),
                  record["seed_is_fresh"] == true ? "drawn for this run" : "as given");
  if (!record["data"].is_null()) {
    text += fmt::format(", with the {} of {}", plain(record["data"]["rows"]),
                        plain(record["data"]["file"]));
  }
  return text + (record["waived"] == true
                     ? fmt::format("; {} that the model cannot score are left out",
                                   plain(probes["waived"]))
                     : fmt::format("; {} must get no prediction", plain(probes["unscorable"])));
}

std::string tolerance_fact(const Json& record) {
  std::string text = fmt::format("derived for {} precision", plain(record["precision"]));
  if (const std::string stated = stated_words(record); !stated.empty()) text += ", and " + stated;
  if (record["failed"] > 0 || record["tolerance_used"].is_null()) return text;
  return text + fmt::format("; the largest error is {:.3g}% of it",
                            std::round(1e4 * record["tolerance_used"].get<double>()) / 100);
}

Json facts_of(const Json& record) {
  Json facts = Json::array();
  const auto add = [&](const char* name, const std::string& text) {
    facts.push_back({{"name", name}, {"text", text}});
  };
  add("Probes", probes_fact(record));
  if (const int tables = record["variations"]["tables"]; tables > 1) {
    add("Variations",
        fmt::format("{} more table(s) varied the rows, and how they are written", tables - 1));
  }
  for (const char* source : {"transform", "weights"}) {
    std::vector<std::string> inputs;
    for (const Json& range : record["probes"]["ranges"]) {
      if (range["source"] == source) inputs.push_back(range["input"]);
    }
    if (inputs.empty()) continue;
    add("Ranges", fmt::format("the model has none for {}, so they are taken from the {}; --data "
                              "gives real ones",
                              shown(inputs), source));
  }
  add("Tolerance", tolerance_fact(record));
  for (const Json& response : record["responses"]) {
    add("Response",
        fmt::format(
            "{} is held to about {:.2g}, against a spread of {:.2g}{}{}",
            shown(plain(response["name"])), response["tolerance"].get<double>(),
            response["spread"].get<double>(),
            response["too_wide"] == true ? ", which shows too little" : "",
            response["most_likely_checked"].is_null() ? ""
            : response["most_likely_checked"] == true
                ? "; its most likely level is checked"
                : "; its most likely level is not checked, since the scores have no such column"));
  }
  const Json& strength = record["strength"];
  add("Strength",
      fmt::format("an error of 1 part in {:.0f} would show in {} of the {} weights",
                  1 / kShownChange, plain(strength["shown"]), plain(strength["weights"])));
  return facts;
}

Json row_view(const char* role, const char* noun, const Json& row) {
  Json inputs = row["inputs"];
  for (Json& input : inputs) {
    const std::string cell = input["cell"];
    input["cell"] = cell.empty() ? "(empty)" : cell_number(cell) ? cell : shown(cell);
  }
  Json wrong = row["wrong"];
  for (Json& cell : wrong) {
    const Json tolerance = cell["tolerance"];
    for (Json& value : cell) value = plain(value);
    cell["tolerance"] = tolerance.is_number() ? fmt::format("{:.2g}", tolerance.get<double>()) : "";
  }
  return {{"heading",
           fmt::format("{}: {} {}, {}", role, noun, plain(row["probe"]), plain(row["purpose"]))},
          {"inputs", inputs},
          {"has_wrong", !wrong.empty()},
          {"wrong", wrong}};
}

// The record, with its sentences.
Json view_of(const Json& record) {
  Json view = record;
  view["conclusion"] = conclusion_of(record);
  view["name"] = scorer_name(record);
  view["short_name"] = clipped(scorer_name(record));
  // Only a command that has no record to compare with spells out the model's hash.
  view["only_repeats"] =
      plain(record["rerun"]).find(plain(record["model"]["sha256"])) != std::string::npos;
  view["facts"] = facts_of(record);
  view["rows"] = Json::array();
  const char* noun = record["variations"]["failing"].is_null() ? "probe" : "row";
  if (!record["simplest"].is_null()) {
    view["rows"].push_back(
        row_view(record["fault"].is_null() ? "Simplest failing row" : "It stops at", noun,
                 record["simplest"]));
  }
  for (const Json& row : record["worst"]) {
    view["rows"].push_back(
        row_view(row == record["worst"][0] ? "Worst row" : "Next worst", noun, row));
  }
  const Json& diagnosis = record["diagnosis"];
  view["unexplained"] = nullptr;
  if (diagnosis["unexplained"] > 0) {
    view["unexplained"] = fmt::format(
        "{} failing row(s) match no catalogued mistake. {}", plain(diagnosis["unexplained"]),
        fmt::join(diagnosis["findings"].get<std::vector<std::string>>(), " "));
  }
  view["has_diagnosis"] = !diagnosis["causes"].empty() || !diagnosis["measured"].is_null();
  view["ranges"] = record["probes"]["ranges"];
  for (Json& range : view["ranges"]) {
    for (Json& value : range) value = plain(value);
  }
  view["has_ranges"] = !view["ranges"].empty();
  return view;
}

}  // namespace

std::string record_text(const Json& record, bool differs) {
  const Json view = view_of(record);
  const Json& measured = view["diagnosis"]["measured"];
  std::string text = measured.is_null() ? "" : plain(measured) + "\n";
  for (const Json& cause : view["diagnosis"]["causes"]) {
    text +=
        fmt::format("{} `{}` ({}): {}.\n", cause["alternative"] == true ? "  or else" : "Likely",
                    plain(cause["mistake"]), plain(cause["detail"]), plain(cause["fix"]));
  }
  if (!view["unexplained"].is_null()) text += plain(view["unexplained"]) + "\n";
  if (!text.empty()) text += '\n';
  for (const Json& row : view["rows"]) {
    std::vector<std::string> cells;
    for (const Json& input : row["inputs"]) {
      cells.push_back(fmt::format("{} = {}", plain(input["name"]), plain(input["cell"])));
    }
    text += fmt::format("{}\n  {}\n", plain(row["heading"]), fmt::join(cells, ", "));
    for (const Json& cell : row["wrong"]) {
      const std::string tolerance = cell["tolerance"];
      text += fmt::format("  {}: expected {}, actual {}{}\n", plain(cell["column"]),
                          plain(cell["expected"]), plain(cell["actual"]),
                          tolerance.empty() ? "" : "; tolerance " + tolerance);
    }
    text += '\n';
  }
  if (!view["stderr"].is_null()) {
    text += fmt::format("The scorer's standard error ends:\n{}\n\n",
                        indented(plain(view["stderr"]), "  "));
  }
  for (const Json& fact : view["facts"]) {
    text += fmt::format("{:<10} {}\n", plain(fact["name"]), plain(fact["text"]));
  }
  return defused(fmt::format("{}Rerun      {}\nScorer     {}\n{}{}\n", text, plain(view["rerun"]),
                             plain(view["name"]),
                             differs ? "The record is not confirmed. This run by itself: " : "",
                             plain(view["conclusion"])));
}

std::string record_html(const Json& record) {
  return record_page(
      clipped(scorer_name(record)) + " as a scorer of " + plain(record["model"]["file"]),
      embedded::scorer_html, view_of(record));
}

}  // namespace neuralspec::scoring
