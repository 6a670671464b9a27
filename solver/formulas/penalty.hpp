// The four penalties: spec/05-objective.md.
#pragma once

#include "neuralspec/formulas/model.hpp"

namespace neuralspec {

enum class Penalty { squared, absolute, weight_decay, none };

std::string_view name_of(Penalty penalty);
Penalty penalty_named(std::string_view name);

// PEN-SQUARED: b^2.  PEN-ABSOLUTE: |b|.  PEN-DECAY: b^2 / (1 + b^2).  PEN-NONE: 0.
double penalty_term(Penalty penalty, double weight);

// OBJ-KINK: its derivative, which for |b| is 0 at 0.
double penalty_term_slope(Penalty penalty, double weight);

// Its second derivative.
double penalty_term_curvature(Penalty penalty, double weight);

// PEN-SCOPE: P, the sum of the terms over the weights of the hidden layers, but for intercepts. As
// section 3.1 says, the weights into the outputs are not penalised. A fit takes P on the scaled
// design.
double penalty_value(Penalty penalty, const Network& network);

// The first and the second derivative of P by each weight, shaped as the network.
Network penalty_gradient(Penalty penalty, const Network& network);
Network penalty_curvature(Penalty penalty, const Network& network);

}  // namespace neuralspec
