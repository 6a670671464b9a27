// The three kinds of node: spec/03-network.md. All other code tells them apart by a switch, so one
// that is added here must be added there before the project compiles.
#pragma once

#include <armadillo>

#include "neuralspec/formulas/names.hpp"

namespace neuralspec {

enum class Activation { tanh, linear, gaussian };

std::string_view name_of(Activation activation);
Activation activation_named(std::string_view name);

// NET-TANH: tanh z.  NET-LINEAR: z.  NET-GAUSSIAN: exp(-z^2).
arma::vec activate(Activation activation, const arma::vec& sums);

// Its derivative by z.
arma::vec activation_slopes(Activation activation, const arma::vec& sums);

}  // namespace neuralspec
