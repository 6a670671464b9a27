// The one way to the two engines: weights in; losses and gradient out. Its callers cannot tell
// which engine it has, but by the time that it takes and by the last bits.
#pragma once

#include "neuralspec/fast/packed.hpp"
#include "neuralspec/fast/smoothing.hpp"
#include "neuralspec/fast/threads.hpp"
#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/objective.hpp"
#include "neuralspec/formulas/predict.hpp"

namespace neuralspec {

enum class Engine {
  plain,  // solver/formulas, as it stands
  fast    // the tuned code of this folder
};

std::string_view name_of(Engine engine);

// Each member gives what its namesake in solver/formulas gives.
struct Evaluator {
  Engine engine = Engine::fast;
  ForEach for_each = in_turn;  // lends its threads; no result depends on it

  // design_rows() and scaled_design() of some rows of a table, into the memory that `into` has.
  // With an empty scaling, the design is the plain one.
  void write_design(const std::vector<Input>& inputs, const Table& table, const Scaling& scaling,
                    const arma::uvec& rows, EngineRows& into) const;

  [[nodiscard]] arma::vec activate(Activation activation, arma::vec sums) const;
  [[nodiscard]] Pass forward(const Network& network, const EngineRows& rows) const;

  // forward().outputs, without holding every row's nodes.
  [[nodiscard]] arma::mat outputs(const Network& network, const EngineRows& rows) const;
  [[nodiscard]] Scores score(const Model& model, const Table& inputs) const;

  [[nodiscard]] std::vector<Loss> losses_of(const std::vector<Response>& responses,
                                            const arma::mat& actual, const arma::mat& outputs,
                                            const arma::vec& frequencies) const;
  [[nodiscard]] std::vector<Loss> losses_on(const std::vector<Response>& responses,
                                            const Network& network, const EngineRows& rows) const;

  // losses_on() and objective_gradient() at once. A robust fit rounds the kink of |r| with some
  // smoothing (FIT-OPTIMUM); the spec's objective has none.
  [[nodiscard]] Evaluation evaluate(const Objective& objective, const Network& network,
                                    const EngineRows& rows, double smoothing = 0) const;
};

}  // namespace neuralspec
