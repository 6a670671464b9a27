// What a user asks of a fit, a tuning or an import, and how it becomes the library's own options.
#pragma once

#include <map>

#include "neuralspec/fit/legacy_fit.hpp"
#include "neuralspec/fit/tune.hpp"
#include "neuralspec/io/table/load.hpp"
#include "neuralspec/jmp/import.hpp"
#include "neuralspec/options/fit_record.hpp"

namespace neuralspec {

// What a report holds, and where it and its model go.
struct ReportOutput {
  std::string model;  // an empty path is not written
  std::string json;
  std::string html;
  std::string sets;  // of a fit
  bool estimates = false;
  bool importance = false;
};

// The node counts of one layer.
using NodeCounts = std::map<Activation, std::optional<long>>;

namespace option {
inline constexpr Option kBoost{"boost"};
inline constexpr Option kHoldback{"holdback"};
inline constexpr Option kKfold{"kfold"};
inline constexpr Option kLearningRate{"learning_rate"};
inline constexpr Option kRobust{"robust"};
inline constexpr Option kSaveSets{"save_sets"};
inline constexpr Option kSearch{"search"};
inline constexpr Option kSeed{"seed"};
}  // namespace option

// Most of it only becomes FitOptions once the table has been read.
struct FitArguments {
  FitOptions options;
  TableOptions table;
  ReportOutput output;
  bool robust = false;
  NodeCounts nodes;
  NodeCounts then_nodes;
  bool as_jmp = false;  // without node counts there are JMP's three, however many outputs
  long boost = 0;
  double learning_rate = Boosting().rate;
  std::vector<std::string> groups;
  std::vector<std::string> excluded_weights;
  std::string exclusion_file;
  std::string constant_weights;
  std::optional<long> outer_folds;
};

// A record whose options and group names are filled in. The table's validation, if it has one,
// replaces that of `arguments.options`.
FitRecord planned_fit(const FitArguments& arguments, const LoadedTable& table, Notes& notes);

struct TuneArguments {
  FitArguments fit{.options = TuneOptions().fit};
  TuneOptions options;
  std::string strategy = "penalty";  // gives those of the three lists that are empty
  std::vector<long> nodes;
  std::vector<long> layers;
  std::vector<double> lambdas;
};

TuneOptions planned_tuning(TuneArguments arguments, const LoadedTable& table, Notes& notes);

struct LegacyArguments {
  LegacyOptions options;
  TableOptions table;
  ReportOutput output;
};

struct ImportArguments {
  std::string file;
  std::string data;  // the path of ImportOptions::data; empty if there is none
  CsvOptions csv;
  ImportOptions options;
};

// The model also keeps the codes for missing that were given. The notes include those on the data.
Imported import_as_asked(const ImportArguments& arguments);

}  // namespace neuralspec
