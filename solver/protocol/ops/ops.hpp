// Each op turns its arguments into typed values, calls the solver and writes the result.
// None computes anything itself, so the solver that is certified is the one that fits.
#pragma once

#include <map>

#include "neuralspec/fit/options.hpp"
#include "neuralspec/protocol/json/json.hpp"

namespace neuralspec {

// An op takes the evaluator if the two engines differ in it, and the search if it makes a fit.
struct Op {
  Op(Json (*fits)(const Field& args, const Evaluator& evaluator, SearchKind search)) : call(fits) {}
  Op(Json (*with_engine)(const Field& args, const Evaluator& evaluator))
      : call([with_engine](const Field& args, const Evaluator& evaluator, SearchKind) {
          return with_engine(args, evaluator);
        }) {}
  Op(Json (*shared)(const Field& args))
      : call([shared](const Field& args, const Evaluator&, SearchKind) { return shared(args); }) {}

  std::function<Json(const Field& args, const Evaluator& evaluator, SearchKind search)> call;
};

using Ops = std::map<std::string, Op>;

Ops design_ops();
Ops network_ops();
Ops likelihood_ops();
Ops measure_ops();
Ops decision_ops();
Ops boosting_ops();
Ops fit_ops();
Ops legacy_ops();
Ops extended_ops();

}  // namespace neuralspec
