// The penalised objective and its gradient: spec/05-objective.md.
#pragma once

#include "neuralspec/formulas/likelihood.hpp"
#include "neuralspec/formulas/penalty.hpp"

namespace neuralspec {

// Some rows, ready for the network.
struct Rows {
  arma::mat design;
  arma::mat actual;  // one column for each response
  arma::vec frequencies;
  arma::mat offsets;  // boosting's: one column for each output, or empty
};

struct Objective {
  std::vector<Response> responses;
  Penalty penalty = Penalty::none;
  double lambda = 0;
  arma::vec loss_weights;  // if given, the losses times these replace L; the plain fit gives none
};

// Throws unless the network, the responses and the rows fit together.
void check_objective(const Objective& objective, const Network& network, const Rows& rows);

// OBJ-OFFSET: the network's outputs on the rows, plus their offsets.
arma::mat outputs_on(const Network& network, const Rows& rows);

// The loss of each response on the rows.
std::vector<Loss> losses_on(const std::vector<Response>& responses, const Network& network,
                            const Rows& rows);

// L, from those losses; and its derivative by each of them.
double misfit(const Objective& objective, const std::vector<Loss>& losses);
arma::vec misfit_slopes(const Objective& objective, const std::vector<Loss>& losses);

// OBJ-VALUE:  Q = L + lambda P
double objective_value(const Objective& objective, double misfit, double penalty);

// OBJ-GRADIENT: the gradient of Q, shaped as the network.
Network objective_gradient(const Objective& objective, const Network& network, const Rows& rows);

// Its last step: the gradient of L, plus lambda times that of P.
Network with_penalty_gradient(const Objective& objective, const Network& network,
                              Network misfit_gradient);

}  // namespace neuralspec
