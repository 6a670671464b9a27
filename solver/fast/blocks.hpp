// The fast engine on a whole table: blocks of rows that stay in the cache, summed in fixed lanes.
#pragma once

#include "neuralspec/fast/evaluator.hpp"

namespace neuralspec::fast {

// With a power of two, the columns of a block's nodes would all fall in the same cache sets.
inline constexpr arma::uword kBlockRows = 504;

// The inputs that a design lacks. If there are any, the network's first layer holds
// weights_by_level(), and so does the gradient.
using Packed = std::span<const PackedInput>;

// The members of Evaluator say what these give.
Pass whole_pass(const Network& network, const arma::mat& design, Packed packed);
arma::mat outputs_by_block(const Network& network, const arma::mat& design, Packed packed);
std::vector<Loss> losses_of_outputs(const std::vector<Response>& responses, const arma::mat& actual,
                                    const arma::mat& outputs, const arma::vec& frequencies);
std::vector<Loss> losses_by_block(const std::vector<Response>& responses, const Network& network,
                                  const Rows& rows, Packed packed, const ForEach& for_each);

// Its gradient is that of L, with no penalty.
Evaluation evaluation_by_block(const Objective& objective, const Network& network, const Rows& rows,
                               Packed packed, double smoothing, const ForEach& for_each);

}  // namespace neuralspec::fast
