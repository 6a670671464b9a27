#include "fit_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "neuralspec/io/table/constraint_text.hpp"
#include "number_options.hpp"

namespace neuralspec {
namespace {

constexpr const char* kNetworkGroup = "Network";
constexpr const char* kFittingGroup = "Fitting";
constexpr const char* kConstraintGroup = "Constraints";

bool any_named(const NodeCounts& counts) {
  return std::ranges::any_of(counts, [](const auto& count) { return count.second.has_value(); });
}

std::vector<Activation> layer_of(const NodeCounts& counts) {
  std::vector<Activation> layer;
  for (const auto& [kind, count] : counts) layer.insert(layer.end(), count.value_or(0), kind);
  return layer;
}

void plan_groups(const FitArguments& arguments, const Table& inputs, FitRecord& record,
                 const NoteTaker& tell) {
  long nodes = 0;
  for (const std::string& text : arguments.groups) {
    const NamedGroup named = parse_group(text);
    record.group_names.push_back(named.name);
    record.options.groups.push_back(named.group);
    nodes += named.group.nodes;
  }
  if (nodes == 0) return;
  record.options.hidden[0] = tanh_layer(nodes);
  std::vector<std::string> idle;
  for (const Column& column : inputs.columns) {
    const auto reads = [&](const Group& group) {
      return std::ranges::count(group.inputs, column.name) > 0;
    };
    if (std::ranges::none_of(record.options.groups, reads)) idle.push_back(column.name);
  }
  if (!idle.empty()) tell({"these inputs are in no group, and feed no node: " + shown(idle)});
}

}  // namespace

void add_preparation_options(CLI::App& command, FitArguments& arguments) {
  FitOptions& options = arguments.options;
  command
      .add_option_function<std::string>(
          "--penalty",
          [&options](const std::string& name) { options.penalty = penalty_named(name); },
          "The penalty's form (default: squared)")
      ->check(CLI::IsMember(every_name<Penalty>()))
      ->type_name("FORM")
      ->group(kFittingGroup);
  command
      .add_flag("--robust", arguments.robust,
                "Fit continuous responses by least absolute deviations")
      ->group(kFittingGroup);
  command
      .add_flag("--informative-missing", options.informative_missing,
                "Code missing inputs, and keep their rows")
      ->group(kFittingGroup);
  command
      .add_flag("--transform-covariates", options.transform_covariates,
                "Bring continuous inputs near normality, by Johnson Su or Sb")
      ->group(kFittingGroup);
  add_count(command, "--pca", options.components, 1, kMostColumns,
            "Feed the network N principal components of the inputs")
      ->group(kFittingGroup);
  add_count(command, "--seed", options.seed, 0, std::numeric_limits<std::uint32_t>::max(),
            fmt::format("For the starting weights and the random sets (default: {})", kDefaultSeed))
      ->group(kFittingGroup);
  add_count(command, "--threads", options.threads, 0, kMostThreads,
            "The model does not depend on it (default: all)")
      ->group(kFittingGroup);
}

CLI::Option* add_engine_option(CLI::App& command, Engine& engine) {
  return command
      .add_option_function<std::string>(
          "--engine",
          [&engine](const std::string& name) { engine = value_named<Engine>(name, "an engine"); },
          "plain: the formulas as they are written; fast: the same, tuned (default)")
      ->check(CLI::IsMember(every_name<Engine>()).description(""))
      ->type_name("plain|fast");
}

void add_network_options(CLI::App& command, FitArguments& arguments) {
  for (const Activation kind : every<Activation>()) {
    const std::string name(name_of(kind));
    add_count(command, "--" + name, arguments.nodes[kind], 0, kMostNodes,
              fmt::format("Such nodes in the layer that reads the inputs{}",
                          kind == Activation::tanh ? " (default: 3 tanh)" : ""))
        ->group(kNetworkGroup);
  }
  for (const Activation kind : every<Activation>()) {
    add_count(command, fmt::format("--then-{}", name_of(kind)), arguments.then_nodes[kind], 0,
              kMostNodes, "Such nodes in a further layer, which feeds the responses")
        ->group(kNetworkGroup);
  }
  CLI::Option* boost = add_count(command, "--boost", arguments.boost, 0, kMostNodes,
                                 "Add up to N such networks, each fitted to what is left")
                           ->group(kNetworkGroup);
  command.add_option("--learning-rate", arguments.learning_rate, "Of boosting (default: 0.1)")
      ->type_name("RATE")
      ->needs(boost)
      ->group(kNetworkGroup);
  add_count(command, "--tours", arguments.options.tours, 1, kMostTours,
            "Keep the best of N random starts (default: 1)")
      ->group(kNetworkGroup);
  add_repeatable(command, "--group", arguments.groups, "NAME=COL,COL[:NODES]",
                 "Give these inputs nodes of their own (default: one)")
      ->group(kConstraintGroup);
  add_repeatable(command, "--exclude-weight", arguments.excluded_weights, "LAYER,FROM,TO[=VALUE]",
                 "Fix a weight at 0 or VALUE; as in R's neuralnet, FROM 1 is the intercept")
      ->group(kConstraintGroup);
  command
      .add_option("--exclude-matrix", arguments.exclusion_file,
                  "The same as a table with three columns, a row for each weight")
      ->type_name("FILE")
      ->group(kConstraintGroup);
  command
      .add_option("--constant-weights", arguments.constant_weights,
                  "The excluded weights' values, in neuralnet's flat order")
      ->type_name("V,V")
      ->group(kConstraintGroup);
}

FitRecord planned_fit(const FitArguments& arguments, const LoadedTable& table,
                      const NoteTaker& tell) {
  FitRecord record{.options = arguments.options};
  FitOptions& options = record.options;
  if (table.validation) options.validation = *table.validation;
  plan_groups(arguments, table.data.inputs, record, tell);
  if (any_named(arguments.nodes)) options.hidden[0] = layer_of(arguments.nodes);
  if (const auto layer = layer_of(arguments.then_nodes); !layer.empty()) {
    options.hidden.push_back(layer);
  }
  if (arguments.boost > 0) options.boosting = {arguments.boost, arguments.learning_rate};
  options.constraints = parse_constraints(arguments.excluded_weights, arguments.exclusion_file,
                                          arguments.constant_weights);
  for (const Column& column : table.data.responses.columns) {
    if (arguments.robust && column.type == Type::continuous) options.robust.push_back(column.name);
  }
  if (arguments.robust && options.robust.empty()) {
    tell({"--robust has no effect, since no response is continuous"});
  }
  return record;
}

Notes complete_fit(const Data& data, const FitOptions& options, std::optional<long> outer_folds,
                   FitRecord& record) {
  using FitClock = std::chrono::steady_clock;
  const FitClock::time_point start = FitClock::now();
  record.fit = fit(data, options);
  record.seconds = std::chrono::duration<double>(FitClock::now() - start).count();
  const long folds = outer_folds.value_or(default_outer_folds(options, record.fit));
  if (folds == 0) return {};
  try {
    record.cross_validation = cross_validate(data, options, record.fit, folds);
  } catch (const Error& error) {
    if (outer_folds) throw;
    return {fmt::format("there is no cross-validated figure, since {}", error.what())};
  }
  return {};
}

}  // namespace neuralspec
