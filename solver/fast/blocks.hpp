// The fast engine on a whole table: blocks of rows that stay in the cache, summed in fixed lanes.
#pragma once

#include "neuralspec/fast/evaluator.hpp"

namespace neuralspec::fast {

// With a power of two, the columns of a block's nodes would all fall in the same cache sets.
inline constexpr arma::uword kBlockRows = 504;

// The members of Evaluator say what these give.
Pass whole_pass(const Network& network, const arma::mat& design);
arma::mat outputs_by_block(const Network& network, const arma::mat& design);
Scores scores_by_block(const Model& model, const Table& inputs);
std::vector<Loss> losses_of_outputs(const std::vector<Response>& responses, const arma::mat& actual,
                                    const arma::mat& outputs, const arma::vec& frequencies);
std::vector<Loss> losses_by_block(const std::vector<Response>& responses, const Network& network,
                                  const Rows& rows, const ForEach& for_each);
Evaluation evaluation_by_block(const Objective& objective, const Network& network, const Rows& rows,
                               double smoothing, const ForEach& for_each);

}  // namespace neuralspec::fast
