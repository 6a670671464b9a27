// A task's settings in plain words.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "neuralspec/formulas/activation.hpp"
#include "neuralspec/formulas/names.hpp"
#include "neuralspec/harness/jmp/tasks/task.hpp"

namespace neuralspec::tasking {
namespace {

std::string columns_in_words(const Json& columns) {
  std::vector<std::string> words;
  for (const Json& column : columns) {
    words.push_back(fmt::format(
        "{} ({}{})", column.at("name").get<std::string>(), column.at("type").get<std::string>(),
        column.value("robust", false) ? "; a robust fit, by least absolute deviations" : ""));
  }
  return fmt::format("{}", fmt::join(words, ", "));
}

std::string layer_in_words(const Json& layer) {
  std::vector<std::string> words;
  for (const std::string& kind : every_name<Activation>()) {
    const auto count = std::count(layer.begin(), layer.end(), Json(kind));
    if (count > 0) words.push_back(fmt::format("{} {} node{}", count, kind, count > 1 ? "s" : ""));
  }
  return fmt::format("{}", fmt::join(words, " and "));
}

std::string network_in_words(const Json& hidden) {
  if (hidden.size() == 1) return "one hidden layer of " + layer_in_words(hidden.at(0));
  return fmt::format("two hidden layers: {} next to the inputs, then {} next to the responses",
                     layer_in_words(hidden.at(0)), layer_in_words(hidden.at(1)));
}

std::string validation_in_words(const Json& validation) {
  if (validation.contains("sets")) {
    return fmt::format("by the column {}, where 0 is training, 1 validation and 2 test",
                       kSetColumn);
  }
  if (validation.contains("folds")) {
    return fmt::format("K-fold, with each row's fold in the column {}", kSetColumn);
  }
  return fmt::format(fmt::runtime(validation.contains("kfold")
                                      ? "K-fold, with {} folds drawn at random"
                                      : "hold back a share of {} of the rows, drawn at random"),
                     validation.front().dump());
}

std::string boosting_in_words(const Json& args) {
  if (!args.contains("boosting")) return "none";
  return fmt::format("up to {} such networks, at a learning rate of {}",
                     args.at("boosting").at("limit").dump(), args.at("boosting").at("rate").dump());
}

}  // namespace

std::string settings_text(const Task& task) {
  const Json& args = task.args;
  std::string text = fmt::format("Task {}\n\nFit the table fit.csv afresh, with:\n\n", task.name);
  const auto add = [&](std::string_view setting, const std::string& words) {
    text += fmt::format("  {:<16}{}\n", setting, words);
  };
  add("Responses", columns_in_words(args.at("responses")));
  add("Inputs", columns_in_words(args.at("inputs")));
  add("Frequencies",
      args.contains("frequencies") ? fmt::format("in the column {}", kFrequencyColumn) : "none");
  add("Validation", validation_in_words(args.at("validation")));
  add("Network", network_in_words(args.at("hidden")));
  add("Penalty", args.at("penalty").get<std::string>());
  add("Tours", std::to_string(args.value("tours", 1L)));
  add("Boosting", boosting_in_words(args));
  add("Missing inputs", args.value("informative_missing", false)
                            ? "code them as informative, and keep their rows"
                            : "leave their rows out, and predict nothing for such a new row");
  add("Transforms", args.value("transform_covariates", false)
                        ? "bring continuous inputs near normality, by Johnson Su or Sb"
                        : "none");
  add("Random seed", args.at("seed").dump());
  text +=
      fmt::format("\nPredict the {} rows of new.csv. Save them here as {}, with the columns:\n\n",
                  args.at("new_rows").size(), kPredictionsFile);
  for (const Json& response : args.at("responses")) {
    for (const std::string& column : answer_columns(response)) text += "  " + column + "\n";
  }
  if (!launch_script(args))
    text += "\nJMP cannot be asked for this fit, so it has no launch.jsl.\n";
  return text;
}

}  // namespace neuralspec::tasking
