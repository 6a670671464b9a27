#include "neuralspec/fast/blocks.hpp"

#include <algorithm>

#include "neuralspec/fast/block_loss.hpp"
#include "neuralspec/fast/block_pass.hpp"

namespace neuralspec::fast {
namespace {

// Blocks are dealt into at most this many lanes, which are summed in order. The number is fixed,
// so rounding is the same however many threads run them.
constexpr std::size_t kMostLanes = 32;
constexpr std::size_t kLeastBlocksInLane = 4;

std::size_t block_count(arma::uword rows) { return (rows + kBlockRows - 1) / kBlockRows; }

Block block_of(const arma::mat& matrix, std::size_t block) {
  const arma::uword first = block * kBlockRows;
  return {matrix, first, std::min(kBlockRows, matrix.n_rows - first)};
}

// One sweep over the rows.
struct Sweep {
  const std::vector<Response>& responses;
  const Network& network;
  const Rows& rows;
  Packed packed;
  double smoothing = 0;
  arma::vec factors;  // the gradient is that of the losses times these; with none it is left out
};

// Adds the losses of the rows from `first` on, whose outputs these are, and fills in `slopes`.
void add_losses(const Sweep& sweep, arma::uword first, const arma::mat& outputs, arma::mat& slopes,
                Evaluation& sums) {
  slopes.set_size(arma::size(outputs));
  arma::uword column = 0;
  for (std::size_t index = 0; index < sweep.responses.size(); ++index) {
    Block own(outputs);
    own.data = outputs.colptr(column);
    own.count = output_count(sweep.responses[index]);
    const SmoothedLoss loss = block_loss(
        sweep.responses[index],
        {sweep.rows.actual.colptr(index) + first, sweep.rows.frequencies.memptr() + first, own},
        sweep.smoothing, sweep.factors.empty() ? 1 : sweep.factors[index], slopes.colptr(column));
    sums.losses[index] += loss.exact;
    sums.smoothed[index] += loss.smoothed;
    column += own.count;
  }
}

Evaluation no_sums(const Sweep& sweep) {
  return {std::vector<Loss>(sweep.responses.size()), std::vector<Loss>(sweep.responses.size()),
          sweep.factors.empty() ? Network{} : zeros_like(sweep.network)};
}

Evaluation sum_lane(const Sweep& sweep, std::size_t first_block, std::size_t end_block) {
  // On a small table, allocating these for each evaluation would take as long as the arithmetic.
  thread_local BlockPass pass;
  thread_local arma::mat slopes;
  Evaluation sums = no_sums(sweep);
  for (std::size_t block = first_block; block < end_block; ++block) {
    const Block design = block_of(sweep.rows.design, block);
    const arma::uword first = block * kBlockRows;
    const LevelBlock levels{sweep.packed, first};
    forward(sweep.network, design, levels, pass);
    if (!sweep.rows.offsets.empty()) {
      pass.outputs += sweep.rows.offsets.rows(first, first + design.rows - 1);
    }
    add_losses(sweep, first, pass.outputs, slopes, sums);
    if (!sweep.factors.empty()) {
      backward(sweep.network, design, levels, pass, slopes, sums.gradient);
    }
  }
  return sums;
}

Evaluation sum_lanes(const Sweep& sweep, const ForEach& for_each) {
  const std::size_t blocks = block_count(sweep.rows.design.n_rows);
  const std::size_t count = std::min(kMostLanes, blocks / kLeastBlocksInLane);
  if (count < 2) return sum_lane(sweep, 0, blocks);
  std::vector<Evaluation> lanes(count);
  for_each(count, [&](std::size_t lane) {
    lanes[lane] = sum_lane(sweep, lane * blocks / count, (lane + 1) * blocks / count);
  });
  Evaluation total = std::move(lanes[0]);
  for (const Evaluation& lane : std::span(lanes).subspan(1)) {
    for (std::size_t index = 0; index < total.losses.size(); ++index) {
      total.losses[index] += lane.losses[index];
      total.smoothed[index] += lane.smoothed[index];
    }
    for (std::size_t layer = 0; layer < total.gradient.hidden.size(); ++layer) {
      total.gradient.hidden[layer].weights += lane.gradient.hidden[layer].weights;
    }
    total.gradient.output += lane.gradient.output;
  }
  return total;
}

}  // namespace

Pass whole_pass(const Network& network, const arma::mat& design, Packed packed) {
  BlockPass block;
  forward(network, design, {packed}, block);
  Pass pass{{}, std::move(block.outputs)};
  for (const arma::mat& nodes : block.nodes) {
    pass.nodes.emplace_back(nodes.head_cols(nodes.n_cols - 1));
  }
  return pass;
}

arma::mat outputs_by_block(const Network& network, const arma::mat& design, Packed packed) {
  arma::mat outputs(design.n_rows, network.output.n_rows, arma::fill::none);
  BlockPass pass;
  for (std::size_t block = 0; block < block_count(design.n_rows); ++block) {
    forward(network, block_of(design, block), {packed, block * kBlockRows}, pass);
    outputs.submat(block * kBlockRows, 0, arma::size(pass.outputs)) = pass.outputs;
  }
  return outputs;
}

std::vector<Loss> losses_of_outputs(const std::vector<Response>& responses, const arma::mat& actual,
                                    const arma::mat& outputs, const arma::vec& frequencies) {
  check_outputs_fit(responses, actual, outputs);
  check_frequencies(frequencies, actual.n_rows);
  const Network none;
  const Rows rows{{}, actual, frequencies, {}};
  const Sweep sweep{responses, none, rows};
  Evaluation sums = no_sums(sweep);
  arma::mat slopes;
  add_losses(sweep, 0, outputs, slopes, sums);
  return sums.losses;
}

std::vector<Loss> losses_by_block(const std::vector<Response>& responses, const Network& network,
                                  const Rows& rows, Packed packed, const ForEach& for_each) {
  return sum_lanes({responses, network, rows, packed}, for_each).losses;
}

// L's derivative by a loss is known only once that loss is. With one response it can wait until
// the end; several need a sweep of their own first.
Evaluation evaluation_by_block(const Objective& objective, const Network& network, const Rows& rows,
                               Packed packed, double smoothing, const ForEach& for_each) {
  Sweep sweep{objective.responses, network, rows, packed, smoothing, objective.loss_weights};
  const bool can_wait = objective.responses.size() == 1;
  if (can_wait) {
    sweep.factors = {1.0};
  } else if (sweep.factors.empty()) {
    sweep.factors = misfit_slopes(objective, sum_lanes(sweep, for_each).smoothed);
  }
  Evaluation sums = sum_lanes(sweep, for_each);
  if (can_wait) {
    const double factor = misfit_slopes(objective, sums.smoothed)[0];
    for (arma::mat* weights : matrices_of(sums.gradient)) *weights *= factor;
  }
  return sums;
}

}  // namespace neuralspec::fast
