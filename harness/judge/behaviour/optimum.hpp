// Where a faithful fit ends, worked out from a network that is already near that place.
#pragma once

#include "neuralspec/formulas/penalty.hpp"
#include "neuralspec/harness/judge/behaviour/experiment_run.hpp"

namespace neuralspec::behaviour {

// How many outputs of a network a response of the sheet takes.
arma::uword outputs_of(const Sheet& sheet, arma::uword response);

// The design rows of `x`, coded, centred and scaled as a fit that trains on the whole sheet has
// them.
arma::mat scaled_design(const Sheet& sheet, const arma::mat& x);

// In the columns of ExperimentRun::fit.
arma::mat predictions_by(const Network& network, const Sheet& sheet, const arma::mat& design);

// The nearest optimum of the total likelihood on all the sheet's rows.
Network nearest_optimum(Network network, const Sheet& sheet);

// Of the networks whose first layer gives the same values on `design`, the one of least penalty.
Network least_penalised(Network network, const arma::mat& design, Penalty penalty);

}  // namespace neuralspec::behaviour
