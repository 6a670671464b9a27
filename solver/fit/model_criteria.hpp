// Degrees of freedom and information criteria of a fitted network, on its training rows.
#pragma once

#include "neuralspec/fit/prepare/fold.hpp"
#include "neuralspec/formulas/criteria.hpp"

namespace neuralspec {

struct ModelCriteria {
  DegreesOfFreedom df;
  double n = 0;
  double nll = 0;
  double gic_weight = 0;           // log(log n) log(df_parameters), after Fan and Tang; at least 2
  std::optional<double> sse;       // for one Gaussian response
  std::optional<double> variance;  // then SSE / (n - df_trace), if n is the larger
  std::optional<Criteria> criteria;  // CRITERIA-INFORMATION with an SSE, else CRITERIA-DEVIANCE
  std::optional<Criteria> coarse;    // CRITERIA-COARSE, if every response is continuous; no GIC
};

// `network` is on the scaled design, and the fold has no offsets. `lambdas` holds the penalty under
// which each stage was fitted; there is one without boosting.
ModelCriteria criteria_of(const Fold& fold, const Network& network, Penalty penalty,
                          const std::vector<double>& lambdas, const std::vector<Edge>& excluded,
                          const Network& user_network, const Counter& counter = {});

}  // namespace neuralspec
