// What a fit request asks for, as the harness reads it. The solver has a reader of its own, in
// solver/protocol. If the two were one, an option that it dropped or a cell that it misplaced would
// be missing from the fit and from its judge alike.
#pragma once

#include "neuralspec/fit/options.hpp"
#include "neuralspec/protocol/json/json.hpp"

namespace neuralspec {

// A list of numbers and nulls.
arma::vec asked_numbers(const Field& list);

// `frequencies`, or ones.
arma::vec asked_frequencies(const Field& args, arma::uword rows);

Table asked_table(const Field& headings, const Field& cells);
Data asked_data(const Field& args);
FitOptions asked_options(const Field& args);

}  // namespace neuralspec
