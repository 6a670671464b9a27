#include "neuralspec/formulas/boosting.hpp"

#include <fmt/format.h>

#include "neuralspec/formulas/network.hpp"

namespace neuralspec {

void check_learning_rate(double learning_rate) {
  if (learning_rate > 0 && learning_rate <= 1) return;
  throw Error(
      Fault::invalid_argument,
      fmt::format("the learning rate is {}; it must be above 0 and at most 1", learning_rate));
}

arma::mat starting_offsets(const arma::vec& start, arma::uword rows) {
  return arma::repmat(start.t(), rows, 1);
}

arma::mat next_offsets(const arma::mat& offsets, const arma::mat& stage_outputs, double rate) {
  require(arma::size(offsets) == arma::size(stage_outputs), Fault::shape_mismatch,
          "the stages and the start differ in their rows or outputs");
  return offsets + rate * stage_outputs;
}

double stage_rate(std::size_t stage, std::size_t count, double learning_rate) {
  return stage + 1 == count ? 1 : learning_rate;
}

Network flattened(const std::vector<Network>& stages, double learning_rate,
                  const arma::vec& start) {
  check_learning_rate(learning_rate);
  require(!stages.empty(), Fault::no_data, "there is no stage");
  std::vector<Activation> activations;
  for (const Network& stage : stages) {
    require(stage.hidden.size() == 1, Fault::invalid_argument,
            "a boosting stage has one hidden layer");
    check_network(stage, stages[0].hidden[0].weights.n_cols);
    require(stage.output.n_rows == start.n_elem, Fault::shape_mismatch,
            "the stages and the start differ in their outputs");
    const std::vector<Activation>& own = stage.hidden[0].activations;
    activations.insert(activations.end(), own.begin(), own.end());
  }
  Network flat = zero_network({activations}, stages[0].hidden[0].weights.n_cols, start.n_elem);
  flat.output.tail_cols(1) = start;
  arma::uword first = 0;
  for (std::size_t index = 0; index < stages.size(); ++index) {
    const Network& stage = stages[index];
    const double factor = stage_rate(index, stages.size(), learning_rate);
    const arma::uword nodes = stage.hidden[0].weights.n_rows;
    flat.hidden[0].weights.rows(first, first + nodes - 1) = stage.hidden[0].weights;
    flat.output.cols(first, first + nodes - 1) = factor * stage.output.head_cols(nodes);
    flat.output.tail_cols(1) += factor * stage.output.tail_cols(1);
    first += nodes;
  }
  return flat;
}

}  // namespace neuralspec
