// What each message to the Neural platform means for a fit.
#include "neuralspec/jmp/launch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "neuralspec/formulas/error.hpp"
#include "neuralspec/io/table/line_reader.hpp"
#include "neuralspec/jmp/jmp_names.hpp"
#include "neuralspec/jmp/launch_messages.hpp"
#include "neuralspec/jmp/launch_values.hpp"

namespace neuralspec {
namespace importing {
namespace {

// A script that JMP saves with every plot open has a few kilobytes.
constexpr std::size_t kMostLaunchBytes = std::size_t{1} << 20U;
constexpr std::size_t kMostLaunchNotes = 100;

// Where JMP reads a setting: among the launch's arguments, anywhere before the fit, or inside Fit.
enum class Scope { launch, model, fit };

struct SettingRule {
  std::string_view name;
  Scope scope;
  const char* option;
  std::vector<std::string> (*values)(const Piece&);
};

constexpr std::array<SettingRule, 15> kSettingRules{{
    {"y", Scope::launch, "--y", setting_columns},
    {"response", Scope::launch, "--y", setting_columns},
    {"x", Scope::launch, "--x", setting_columns},
    {"factor", Scope::launch, "--x", setting_columns},
    {"freq", Scope::launch, "--freq", setting_column},
    {"validation", Scope::launch, "--validation-column", setting_column},
    {"informativemissing", Scope::launch, "--informative-missing", setting_switch},
    {"missingvaluecoding", Scope::launch, "--informative-missing", setting_switch},
    {"setrandomseed", Scope::launch, "--seed", setting_count},
    {"nboost", Scope::model, "--boost", setting_count},
    {"learningrate", Scope::model, "--learning-rate", setting_rate},
    {"penaltymethod", Scope::model, "--penalty", setting_penalty},
    {"robustfit", Scope::model, "--robust", setting_switch},
    {"transformcovariates", Scope::model, "--transform-covariates", setting_switch},
    {"numberoftours", Scope::model, "--tours", setting_count},
}};

// The option for a count of nodes such as "ntanh2", until `arrange_layers` settles it; or empty.
std::string node_option(std::string_view name) {
  const std::string_view layer = name.ends_with('2') ? "2" : "";
  for (const Activation kind : every<Activation>()) {
    if (name.substr(0, name.size() - layer.size()) != jsl_name(jmp_name(kind))) continue;
    return fmt::format("--{}{}", name_of(kind), layer);
  }
  return "";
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
  LaunchSettings(std::string_view text, std::string name) : text_(text), name_(std::move(name)) {}

  Launch read(const LaunchMessages& messages) {
    for (const Piece* aside : messages.asides) pass_over(*aside, "is not run");
    for (const auto& [column, message] : messages.to_columns) {
      settings_["type of " + jsl_name(column)] = {modeling_type(*message, column), message};
    }
    for (const Piece* argument : messages.arguments) receive(*argument, Scope::launch);
    for (const Piece* message : messages.later) receive(*message, Scope::model);
    if (!fitted_) pass_over(*messages.launch, "has no Fit or Go, and is read as if it ended in Go");
    if (settings_.contains("--learning-rate") && !asks_for("--boost")) {
      pass_over(*settings_.extract("--learning-rate").mapped().message,
                "has no effect without N Boost");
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
    OptionValues given;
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
    const auto* rule = std::ranges::find(kSettingRules, name, &SettingRule::name);
    if (name == "fit" || name == "go") {
      start_fit(message, place);
    } else if (name == "validationmethod") {
      set(message, validation_method(message), Scope::launch, place);
    } else if (rule != kSettingRules.end()) {
      set(message, {rule->option, rule->values(message)}, rule->scope, place);
    } else if (const std::string option = node_option(name); !option.empty()) {
      set(message, {option, setting_count(message)}, Scope::fit, place);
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
  void set(const Piece& message, const OptionValues& given, Scope scope, Scope place) {
    if (scope == Scope::launch && place != scope) {
      refuse_setting(message, "belongs among the arguments of Neural");
    }
    if (scope == Scope::fit && place != scope) refuse_setting(message, "belongs inside Fit");
    if (scope == Scope::model && fitted_) {
      refuse_setting(message, "comes after the fit that it would change; move it into Fit");
    }
    const bool validates = message.is("validation") || message.is("validationmethod");
    Setting& setting = settings_[validates ? "validation" : given.option];
    if (scope != Scope::model && setting.message != nullptr && setting.given != given) {
      refuse_setting(message,
                     fmt::format("contradicts {} at {}", cited(setting.message->token.text),
                                 line_and_column(text_, setting.message->token.place)));
    }
    setting = {given, &message};
  }

  [[nodiscard]] bool asks_for(const std::string& count) const {
    return settings_.contains(count) && settings_.at(count).given.values[0] != "0";
  }

  // JMP counts layers from the responses, so with two of them NTanH2 reads the inputs.
  void arrange_layers() {
    std::vector<std::string> kinds;
    std::vector<std::string_view> words;
    for (const Activation kind : every<Activation>()) {
      kinds.push_back(fmt::format("--{}", name_of(kind)));
      words.push_back(jmp_name(kind));
    }
    const auto first = [&](const std::string& kind) { return asks_for(kind); };
    const auto second = [&](const std::string& kind) { return asks_for(kind + "2"); };
    const bool has_second = std::ranges::any_of(kinds, second);
    for (const std::string& kind : kinds) {
      for (const std::string& count : {kind, kind + "2"}) {
        if (settings_.contains(count) && std::ranges::none_of(kinds, first)) {
          refuse_setting(
              *settings_.at(count).message,
              fmt::format("leaves the first layer empty; it needs {}", fmt::join(words, " or ")));
        }
      }
      if (!second(kind)) settings_.erase(kind + "2");
      if (second(kind)) settings_.at(kind + "2").given.option = kind;
      if (has_second && settings_.contains(kind)) {
        settings_.at(kind).given.option = "--then-" + kind.substr(2);
      }
    }
    if (has_second && asks_for("--boost")) {
      refuse_setting(*settings_.at("--boost").message, "needs a network with one layer");
    }
  }

  std::string_view text_;
  std::string name_;
  std::map<std::string, Setting> settings_;  // by what they settle
  std::set<std::string> noted_;
  bool fitted_ = false;
  Launch launch_;
};

}  // namespace
}  // namespace importing

Launch read_launch_script(const std::string& path, const std::string& encoding) {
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
    return importing::LaunchSettings(text, lines.name()).read(importing::launch_messages(script));
  } catch (const importing::Refusal& refusal) {
    throw Error(Fault::invalid_argument,
                fmt::format("{}, {}: {}", lines.name(),
                            importing::line_and_column(text, refusal.place), refusal.what()));
  }
}

}  // namespace neuralspec
