// The table of options. The command line, launch scripts, Python and the report of a fit all read
// it, so a new option is one row of option_table.cpp.
//
// Each function gives rows that store into its argument, in the order of the help.
#pragma once

#include "neuralspec/export/export.hpp"
#include "neuralspec/options/option_row.hpp"
#include "neuralspec/options/plans.hpp"

namespace neuralspec {

OptionTable options_of(CsvOptions& csv);
OptionTable options_of(TableOptions& table);   // those, and the inputs and their types
OptionTable options_of(ReportOutput& output);  // without the model and the sets
OptionTable options_of(FitArguments& fit);
OptionTable options_of(TuneArguments& tuning);
OptionTable options_of(LegacyArguments& legacy);
OptionTable options_of(ImportArguments& arguments);
OptionTable options_of(ExportOptions& options);

// Those of a fit's options that `serve` takes too.
OptionTable solver_options(FitOptions& options);

// For such nodes in the layer that reads the inputs, and in a further one.
Option nodes_option(Activation kind);
Option then_nodes_option(Activation kind);

// The options that the report of this fit states.
struct StatedOption {
  Reported reported;
  OptionValue value;
  bool is_default = false;
};

std::vector<StatedOption> stated_options(const FitOptions& options);

}  // namespace neuralspec
