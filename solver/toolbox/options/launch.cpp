// What each message to the Neural platform means for a fit.
#include "neuralspec/options/launch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include "neuralspec/formulas/error.hpp"
#include "neuralspec/io/table/line_reader.hpp"
#include "neuralspec/jmp/jmp_names.hpp"
#include "neuralspec/jmp/launch_messages.hpp"
#include "neuralspec/options/constraint_text.hpp"
#include "neuralspec/options/launch_values.hpp"
#include "neuralspec/options/option_table.hpp"

namespace neuralspec {
namespace importing {
namespace {

// A script that JMP saves with every plot open has a few kilobytes.
constexpr std::size_t kMostLaunchBytes = std::size_t{1} << 20U;
constexpr std::size_t kMostLaunchNotes = 100;

using Scope = JslMessage::Scope;

// Null if no option has a message of this name.
const OptionRow* row_for_message(const OptionTable& table, const Piece& message) {
  for (const OptionRow& row : table) {
    for (const std::string& name : row.jsl.names) {
      if (message.is(jsl_name(name))) return &row;
    }
  }
  return nullptr;
}

// What a setting settles. The options of a launch stand in this order.
struct Topic {
  enum class Kind { option, type_of_column, validation };

  Kind kind = Kind::option;
  std::string name;
  bool second_layer = false;  // as JMP counts

  bool operator<(const Topic& other) const {
    return std::tie(kind, name, second_layer) <
           std::tie(other.kind, other.name, other.second_layer);
  }
};

Topic topic_of(Option option, bool second_layer = false) {
  return {Topic::Kind::option, std::string(option.name), second_layer};
}

// Messages that show, return or save something, and so leave the model as it is.
bool leaves_the_fit_alone(const std::string& name) {
  static const std::set<std::string_view> kNames{"closewindow",
                                                 "datatablewindow",
                                                 "decisionthreshold",
                                                 "diagram",
                                                 "ignoreplatformpreferences",
                                                 "invisible",
                                                 "makesasdatastep",
                                                 "multithreading",
                                                 "private",
                                                 "sendtoembeddedscriptable",
                                                 "showestimates",
                                                 "title",
                                                 "viewwebxml"};
  const auto starts = [&](const char* word) { return name.starts_with(word); };
  const auto ends = [&](const char* word) { return name.ends_with(word); };
  return kNames.contains(name) ||
         std::ranges::any_of(std::array{"copy", "get", "plot", "publish", "save"}, starts) ||
         std::ranges::any_of(std::array{"curve", "profiler", "report", "view"}, ends);
}

std::string_view why_unhonoured(const Piece& message) {
  if (message.is("by")) return "cannot be honoured; split the table, and fit each part";
  if (message.is("where") || message.is("localdatafilter")) {
    return "cannot be honoured; remove the other rows from the table";
  }
  if (message.is("transformcolumn")) return "cannot be honoured; add the column to the table";
  return "cannot be honoured, and might change the fit; remove it to fit without it";
}

class LaunchSettings {
 public:
  LaunchSettings(std::string_view text, std::string name, const OptionTable& table)
      : text_(text), name_(std::move(name)), table_(table) {}

  Launch read(const LaunchMessages& messages) {
    for (const Piece* aside : messages.asides) pass_over(*aside, "is not run");
    for (const auto& [column, message] : messages.to_columns) {
      settings_[{Topic::Kind::type_of_column, jsl_name(column)}] = {modeling_type(*message, column),
                                                                    message};
    }
    for (const Piece* argument : messages.arguments) receive(*argument, Scope::launch);
    for (const Piece* message : messages.later) receive(*message, Scope::model);
    if (!fitted_) pass_over(*messages.launch, "has no Fit or Go, and is read as if it ended in Go");
    const Topic rate = topic_of(option::kLearningRate);
    if (settings_.contains(rate) && !asks_for(topic_of(option::kBoost))) {
      pass_over(*settings_.extract(rate).mapped().message, "has no effect without N Boost");
    }
    arrange_layers();
    for (const auto& [topic, setting] : settings_) {
      launch_.options.push_back(
          {setting.given.option, setting.given.values, origin_of(*setting.message)});
    }
    return std::move(launch_);
  }

 private:
  struct Setting {
    GivenOption given;
    const Piece* message = nullptr;
  };

  [[nodiscard]] std::string origin_of(const Piece& message) const {
    return fmt::format("{}, {}: {}", name_, line_and_column(text_, message.token.place),
                       cited(message.token.text));
  }

  void pass_over(const Piece& message, std::string_view why) {
    if (noted_.size() < kMostLaunchNotes && noted_.insert(jsl_name(message.token.text)).second) {
      launch_.notes.push_back(fmt::format("{} {}", origin_of(message), why));
    }
  }

  // `place` is where the message stands.
  void receive(const Piece& message, Scope place) {
    const std::string name = jsl_name(message.token.text);
    if (name == "fit" || name == "go") {
      start_fit(message, place);
    } else if (name == "validationmethod") {
      set(message, validation_method(message), Scope::launch, place);
    } else if (const OptionRow* row = row_for_message(table_, message)) {
      set(message, setting_of(*row, message), row->jsl.scope, place);
    } else if (leaves_the_fit_alone(name)) {
      pass_over(message, "does not change the fit, and is ignored");
    } else {
      refuse_setting(message, why_unhonoured(message));
    }
  }

  void start_fit(const Piece& message, Scope place) {
    if (fitted_ || place == Scope::fit) {
      refuse_setting(message, "asks for a second model; keep one Fit or Go in the script");
    }
    for (const Phrase argument : message.arguments) receive(message_in(argument), Scope::fit);
    fitted_ = true;
  }

  // A model's setting replaces an earlier one, as in JMP's control panel.
  void set(const Piece& message, const GivenOption& given, Scope scope, Scope place) {
    if (scope == Scope::launch && place != scope) {
      refuse_setting(message, "belongs among the arguments of Neural");
    }
    if (scope == Scope::fit && place != scope) refuse_setting(message, "belongs inside Fit");
    if (scope == Scope::model && fitted_) {
      refuse_setting(message, "comes after the fit that it would change; move it into Fit");
    }
    const bool validates = message.is("validation") || message.is("validationmethod");
    const bool second_layer = jsl_name(message.token.text).ends_with('2');
    Setting& setting = settings_[validates ? Topic{Topic::Kind::validation}
                                           : topic_of(given.option, second_layer)];
    if (scope != Scope::model && setting.message != nullptr && setting.given != given) {
      refuse_setting(message,
                     fmt::format("contradicts {} at {}", cited(setting.message->token.text),
                                 line_and_column(text_, setting.message->token.place)));
    }
    setting = {given, &message};
  }

  [[nodiscard]] bool asks_for(const Topic& count) const {
    return settings_.contains(count) && settings_.at(count).given.values[0] != OptionValue(0L);
  }

  [[nodiscard]] bool has_nodes(bool second_layer) const {
    return std::ranges::any_of(every<Activation>(), [&](Activation kind) {
      return asks_for(topic_of(nodes_option(kind), second_layer));
    });
  }

  // JMP's second layer reads the inputs, so if there is one, its first is our further layer.
  void arrange_layers() {
    const bool has_second = has_nodes(/*second_layer=*/true);
    for (const Activation kind : every<Activation>()) {
      const Topic first = topic_of(nodes_option(kind));
      const Topic second = topic_of(nodes_option(kind), /*second_layer=*/true);
      for (const Topic& count : {first, second}) {
        if (!settings_.contains(count) || has_nodes(/*second_layer=*/false)) continue;
        std::vector<std::string_view> words;
        for (const Activation other : every<Activation>()) words.push_back(jmp_name(other));
        refuse_setting(
            *settings_.at(count).message,
            fmt::format("leaves the first layer empty; it needs {}", fmt::join(words, " or ")));
      }
      if (!asks_for(second)) settings_.erase(second);
      if (has_second && settings_.contains(first)) {
        settings_.at(first).given.option = then_nodes_option(kind);
      }
    }
    if (const Topic boost = topic_of(option::kBoost); has_second && asks_for(boost)) {
      refuse_setting(*settings_.at(boost).message, "needs a network with one layer");
    }
  }

  std::string_view text_;
  std::string name_;
  const OptionTable& table_;
  std::map<Topic, Setting> settings_;
  std::set<std::string> noted_;
  bool fitted_ = false;
  Launch launch_;
};

// The options that settle the same thing as this one. The types of columns add up instead.
std::vector<Option> rivals_of(Option given) {
  std::vector<Option> layers{option::kGroup};
  for (const Activation kind : every<Activation>()) {
    layers.insert(layers.end(), {nodes_option(kind), then_nodes_option(kind)});
  }
  const std::vector<Option> sets{option::kValidationColumn, option::kHoldback, option::kKfold};
  for (const auto& family : {layers, sets}) {
    if (std::ranges::count(family, given) > 0) return family;
  }
  if (given == option::kCategorical || given == option::kContinuous) return {};
  return {given};
}

}  // namespace
}  // namespace importing

Launch read_launch_script(const std::string& path, const std::string& encoding,
                          const OptionTable& table) {
  LineReader lines(path, encoding);
  std::string text;
  try {
    while (const std::optional<std::string_view> line = lines.next()) {
      text.append(*line) += '\n';
      if (text.size() <= importing::kMostLaunchBytes) continue;
      throw importing::Refusal(
          importing::kMostLaunchBytes,
          fmt::format("the script passes the limit of {} MiB", importing::kMostLaunchBytes >> 20U));
    }
    const std::vector<importing::Piece> script = importing::pieces_of(text);
    return importing::LaunchSettings(text, lines.name(), table)
        .read(importing::launch_messages(script));
  } catch (const importing::Refusal& refusal) {
    throw importing::located(refusal, lines.name(), text);
  }
}

void apply_launch(const Launch& launch, const OptionTable& table,
                  const std::vector<Option>& typed) {
  for (const LaunchOption& given : launch.options) {
    for (const Option rival : importing::rivals_of(given.option)) {
      if (std::ranges::count(typed, rival) == 0) continue;
      throw Error(
          Fault::invalid_argument,
          say("{} sets what {} sets; give it in the script or on the command line, and not in both",
              given.origin, rival));
    }
  }
  for (const LaunchOption& given : launch.options) {
    try {
      set_option(row_of(table, given.option.name), given.values);
    } catch (const Error& error) {
      throw Error(error.fault, say("{} is refused as {}", given.origin, error.message));
    }
  }
}

}  // namespace neuralspec
