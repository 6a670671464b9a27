// Variable importance: how much of a model's predictions each input accounts for.
#pragma once

#include "neuralspec/report/analysis/marginal.hpp"

namespace neuralspec {

// Sobol's total effect of each input (rows) on each response (columns):
//
//   T = E (f(a, z) - f(b, z))^2 / (2 Var f),
//
// where a and b are two cells of the input, z holds the other inputs, and each is drawn from its
// own marginal. Both sides are summed over a categorical response's levels. T is 0 for a constant
// prediction. It is estimated, typically within 0.01, on a sample whose size does not depend on the
// table. Rare levels and extreme numbers are drawn more often than they occur, and weighed less.
arma::mat total_effects(const Model& model, const std::vector<Marginal>& marginals);

// The same over a report's rows. Put it in Report::importance, and the text and JSON show it.
arma::mat total_effects(const Report& report);

}  // namespace neuralspec
