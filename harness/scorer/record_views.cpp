// A record for people: the same sentences on a terminal and on a page.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "neuralspec/embedded/scorer_html.hpp"
#include "neuralspec/harness/record/page.hpp"
#include "neuralspec/harness/scorer/record.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"

namespace neuralspec::scoring {
namespace {

std::string plain(const Json& value) {
  if (value.is_number_float()) return fmt::to_string(value.get<double>());
  return value.is_null() ? "none" : value.is_string() ? value.get<std::string>() : value.dump();
}

std::string conclusion_of(const Json& record) {
  const Json& probes = record["probes"];
  std::string text;
  if (!record["fault"].is_null()) {
    text = fmt::format("Does not conform: {}.", plain(record["fault"]));
  } else if (record["failed"] > 0) {
    text = fmt::format("Does not conform: {} of {} rows fail.", plain(record["failed"]),
                       plain(probes["rows"]));
  } else if (record["conforms"] == false) {
    text =
        "Inconclusive: no row fails, but the tolerance is so wide that a wrong scorer could pass.";
  } else {
    const bool stated =
        std::ranges::any_of(record["stated"], [](const Json& it) { return !it.is_null(); });
    text = fmt::format("Conforms: all {} rows score as the model does, in {} precision{}.",
                       plain(probes["rows"]), plain(record["precision"]),
                       stated ? " and to the stated tolerance" : "");
  }
  if (record["waived"] == false) return text;
  return text + " Waived: rows that the model cannot score may get a prediction.";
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
  for (const auto& [option, value] : record["stated"].items()) {
    if (!value.is_null()) text += fmt::format(", and --{} {}", option, plain(value));
  }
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

Json row_view(const char* role, const Json& row) {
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
           fmt::format("{}: probe {}, {}", role, plain(row["probe"]), plain(row["purpose"]))},
          {"inputs", inputs},
          {"has_wrong", !wrong.empty()},
          {"wrong", wrong}};
}

// The record, with its sentences.
Json view_of(const Json& record) {
  Json view = record;
  view["conclusion"] = conclusion_of(record);
  view["facts"] = facts_of(record);
  view["rows"] = Json::array();
  if (!record["simplest"].is_null()) {
    view["rows"].push_back(row_view(
        record["fault"].is_null() ? "Simplest failing row" : "It stops at", record["simplest"]));
  }
  for (const Json& row : record["worst"]) {
    view["rows"].push_back(row_view(row == record["worst"][0] ? "Worst row" : "Next worst", row));
  }
  const Json& diagnosis = record["diagnosis"];
  view["unexplained"] = nullptr;
  if (diagnosis["unexplained"] > 0) {
    view["unexplained"] = fmt::format(
        "{} failing row(s) match no catalogued mistake. {}", plain(diagnosis["unexplained"]),
        fmt::join(diagnosis["findings"].get<std::vector<std::string>>(), " "));
  }
  view["has_diagnosis"] = !diagnosis["causes"].empty() || diagnosis["unexplained"] > 0;
  view["ranges"] = record["probes"]["ranges"];
  for (Json& range : view["ranges"]) {
    for (Json& value : range) value = plain(value);
  }
  view["has_ranges"] = !view["ranges"].empty();
  return view;
}

}  // namespace

std::string record_text(const Json& record) {
  const Json view = view_of(record);
  std::string text;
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
  return defused(fmt::format("{}{:<10} {}\n{}\n", text, "Rerun", plain(view["rerun"]),
                             plain(view["conclusion"])));
}

std::string record_html(const Json& record) {
  return record_page("a scorer of " + plain(record["model"]["file"]), embedded::scorer_html,
                     view_of(record));
}

}  // namespace neuralspec::scoring
