// Degrees of freedom and information criteria: spec/12-criteria.md.
#pragma once

#include <functional>

#include "neuralspec/formulas/constraints.hpp"
#include "neuralspec/formulas/objective.hpp"

namespace neuralspec {

struct DegreesOfFreedom {
  arma::uword parameters = 0;  // DF-PARAMETERS: the free weights
  arma::uword rank = 0;        // DF-RANK: of the linearised model A
  double trace = 0;            // DF-TRACE: trace(A (A'A + lambda D)^+ A')
};

// Told how many rows of A are done, and how many there are at most.
using RowCounter = std::function<void(arma::uword done, arma::uword total)>;

// DF-PARAMETERS, DF-RANK, DF-TRACE: `curvature` is lambda times the penalty's second derivative by
// each weight, in flat order.
DegreesOfFreedom degrees_of_freedom(const std::vector<Response>& responses, const Network& network,
                                    const Rows& rows, const arma::vec& curvature,
                                    const std::vector<Edge>& exclude,
                                    const RowCounter& counter = {});

struct Criteria {
  double aic = 0;
  double bic = 0;
  double gic = 0;
};

// CRITERIA-INFORMATION:  SSE / (n - df), undefined unless n > df
std::optional<double> residual_variance(double sse, double n, double df);

// CRITERIA-INFORMATION:  SSE + c df variance, with c = 2, log n and `weight`
Criteria information_criteria(double sse, double n, double df, double variance, double weight);

// CRITERIA-DEVIANCE:  2 L + c df
Criteria deviance_criteria(double nll, double n, double df, double weight);

// CRITERIA-COARSE: K, which leaves out the excluded weights that are 0.
arma::uword coarse_parameters(const Network& network, const std::vector<Edge>& exclude);

// CRITERIA-COARSE:  AIC = SSE + 2 K,  BIC = SSE + K log n
Criteria coarse_criteria(double sse, double n, arma::uword parameters);

}  // namespace neuralspec
