#include "neuralspec/fast/evaluator.hpp"

#include <algorithm>

#include "neuralspec/fast/block_pass.hpp"
#include "neuralspec/fast/blocks.hpp"
#include "neuralspec/fast/packer.hpp"

namespace neuralspec {
namespace {

// The smoothed |r| is s = sqrt(r^2 + smoothing^2). Its slope, r / s, is that of |r| times |r| / s.
Evaluation plain_smoothed(const Objective& objective, const Network& network, const Rows& rows,
                          double smoothing) {
  const std::vector<Response>& responses = objective.responses;
  const arma::mat outputs = outputs_on(network, rows);
  const std::vector<Loss> losses = losses_of(responses, rows.actual, outputs, rows.frequencies);
  std::vector<Loss> smoothed = losses;
  arma::mat slopes(arma::size(outputs));
  for (std::size_t index = 0; index < responses.size(); ++index) {
    const arma::span own = output_span(responses, index);
    const arma::vec actual = rows.actual.col(index);
    arma::vec frequencies = rows.frequencies;
    if (responses[index].robust) {
      const arma::uvec counted = counted_rows(actual, frequencies);
      const arma::vec residuals = residuals_of(actual, outputs.col(own.a)).elem(counted);
      const arma::vec sizes = arma::sqrt(arma::square(residuals) + smoothing * smoothing);
      smoothed[index].sum = absolute_loss(sizes, frequencies(counted));
      frequencies(counted) %= arma::abs(residuals) / sizes;
      frequencies.replace(kMissing, 0);  // where the network has overflowed
    }
    slopes.cols(own) = misfit_slopes(objective, smoothed)[index] *
                       loss_slopes(responses[index], actual, outputs.cols(own), frequencies);
  }
  return {losses, smoothed,
          with_penalty_gradient(objective, network, backward(network, rows.design, slopes))};
}

Network network_by_level(Network network, const PackedRows& rows) {
  network.hidden[0].weights = fast::weights_by_level(rows, network.hidden[0].weights);
  return network;
}

Evaluation penalised(const Objective& objective, const Network& network, Evaluation of_misfit) {
  of_misfit.gradient = with_penalty_gradient(objective, network, std::move(of_misfit.gradient));
  return of_misfit;
}

}  // namespace

std::string_view name_of(Engine engine) {
  switch (engine) {
    case Engine::plain:
      return "plain";
    case Engine::fast:
      return "fast";
  }
  return {};
}

arma::vec Evaluator::activate(Activation activation, arma::vec sums) const {
  if (engine == Engine::plain) return neuralspec::activate(activation, sums);
  fast::activate_in_place(activation, {sums.memptr(), sums.n_elem});
  return sums;
}

Pass Evaluator::forward(const Network& network, const arma::mat& design) const {
  if (engine == Engine::plain) return neuralspec::forward(network, design);
  return fast::whole_pass(network, design, {});
}

arma::mat Evaluator::outputs(const Network& network, const arma::mat& design) const {
  if (engine == Engine::plain) return neuralspec::forward(network, design).outputs;
  return fast::outputs_by_block(network, design, {});
}

Scores Evaluator::score(const Model& model, const Table& inputs) const {
  if (engine == Engine::plain) return neuralspec::score(model, inputs);
  const Packer packer(model.inputs, inputs);
  Scores scores{arma::mat(inputs.rows, model.network.output.n_rows),
                std::vector<std::optional<Uncodable>>(inputs.rows)};
  PackedRows block;
  for (arma::uword first = 0; first < inputs.rows; first += fast::kBlockRows) {
    const arma::uword count = std::min(fast::kBlockRows, inputs.rows - first);
    packer.pack(row_range(first, count), block, in_turn,
                std::span(scores.uncodable).subspan(first, count));
    scores.outputs.rows(first, first + count - 1) = outputs(model.network, block);
  }
  for (arma::uword row = 0; row < inputs.rows; ++row) {
    if (scores.uncodable[row]) scores.outputs.row(row).fill(kMissing);
  }
  return scores;
}

std::vector<Loss> Evaluator::losses_of(const std::vector<Response>& responses,
                                       const arma::mat& actual, const arma::mat& outputs,
                                       const arma::vec& frequencies) const {
  if (engine == Engine::plain)
    return neuralspec::losses_of(responses, actual, outputs, frequencies);
  return fast::losses_of_outputs(responses, actual, outputs, frequencies);
}

std::vector<Loss> Evaluator::losses_on(const std::vector<Response>& responses,
                                       const Network& network, const Rows& rows) const {
  if (engine == Engine::plain) return neuralspec::losses_on(responses, network, rows);
  return fast::losses_by_block(responses, network, rows, {}, for_each);
}

Evaluation Evaluator::evaluate(const Objective& objective, const Network& network, const Rows& rows,
                               double smoothing) const {
  if (engine == Engine::fast) {
    return penalised(objective, network,
                     fast::evaluation_by_block(objective, network, rows, {}, smoothing, for_each));
  }
  if (smoothing > 0) return plain_smoothed(objective, network, rows, smoothing);
  const std::vector<Loss> losses = losses_on(objective.responses, network, rows);
  return {losses, losses, objective_gradient(objective, network, rows)};
}

Pass Evaluator::forward(const Network& network, const PackedRows& rows) const {
  if (rows.packed.empty()) return forward(network, rows.design);
  if (engine == Engine::plain) return forward(network, unpacked(rows).design);
  return fast::whole_pass(network_by_level(network, rows), rows.design, rows.packed);
}

arma::mat Evaluator::outputs(const Network& network, const PackedRows& rows) const {
  if (rows.packed.empty()) return outputs(network, rows.design);
  if (engine == Engine::plain) return outputs(network, unpacked(rows).design);
  return fast::outputs_by_block(network_by_level(network, rows), rows.design, rows.packed);
}

std::vector<Loss> Evaluator::losses_on(const std::vector<Response>& responses,
                                       const Network& network, const PackedRows& rows) const {
  if (rows.packed.empty()) return losses_on(responses, network, static_cast<const Rows&>(rows));
  if (engine == Engine::plain) return losses_on(responses, network, unpacked(rows));
  return fast::losses_by_block(responses, network_by_level(network, rows), rows, rows.packed,
                               for_each);
}

Evaluation Evaluator::evaluate(const Objective& objective, const Network& network,
                               const PackedRows& rows, double smoothing) const {
  if (rows.packed.empty()) {
    return evaluate(objective, network, static_cast<const Rows&>(rows), smoothing);
  }
  if (engine == Engine::plain) return evaluate(objective, network, unpacked(rows), smoothing);
  Evaluation found = fast::evaluation_by_block(objective, network_by_level(network, rows), rows,
                                               rows.packed, smoothing, for_each);
  arma::mat& first = found.gradient.hidden[0].weights;
  first = fast::gradient_by_element(rows, first);
  return penalised(objective, network, std::move(found));
}

}  // namespace neuralspec
