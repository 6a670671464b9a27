// The options that shape a fit. The Python package reads its own through them too.
#pragma once

#include <map>

#include "neuralspec/report/report.hpp"
#include "table_options.hpp"

namespace neuralspec {

// The node counts of one layer.
using NodeCounts = std::map<Activation, std::optional<long>>;

// As typed. Parts of it only become FitOptions once the table has been read.
struct FitArguments {
  FitOptions options;
  bool robust = false;
  NodeCounts nodes;
  NodeCounts then_nodes;
  long boost = 0;
  double learning_rate = Boosting().rate;
  std::vector<std::string> groups;
  std::vector<std::string> excluded_weights;
  std::string exclusion_file;
  std::string constant_weights;
};

// --penalty, --robust, --informative-missing, --transform-covariates, --pca, --seed and --threads.
void add_preparation_options(CLI::App& command, FitArguments& arguments);

// --engine
CLI::Option* add_engine_option(CLI::App& command, Engine& engine);

// The layers, boosting, tours, groups and excluded weights.
void add_network_options(CLI::App& command, FitArguments& arguments);

using NoteTaker = std::function<void(const Notes&)>;

// A record whose options and group names are filled in. The table's validation, if it has one,
// replaces that of `arguments.options`.
FitRecord planned_fit(const FitArguments& arguments, const LoadedTable& table,
                      const NoteTaker& tell = print_notes);

// Fits, and cross-validates in `outer_folds` or as the default is. `options` are the record's, with
// any hooks for progress. Gives notes for the user.
Notes complete_fit(const Data& data, const FitOptions& options, std::optional<long> outer_folds,
                   FitRecord& record);

}  // namespace neuralspec
