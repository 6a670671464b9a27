// A design in which an input of many levels takes one number a row, and not one for each level.
// Its elements are a function of the level, so a node's sum over them is too.
#pragma once

#include <span>

#include "neuralspec/formulas/objective.hpp"
#include "neuralspec/formulas/scaling.hpp"

namespace neuralspec {

struct PackedInput {
  arma::uword first = 0;  // its first design element
  Scaling scaling;        // of its elements
  arma::uvec levels;      // of each row, from 0 to count(); one more for a cell that has no code

  [[nodiscard]] arma::uword count() const { return scaling.scales.n_elem; }
  [[nodiscard]] arma::span elements() const { return arma::span(first, first + count() - 1); }
};

// `design` lacks the elements of the packed inputs.
struct PackedRows : Rows {
  std::vector<PackedInput> packed;
};

// The length of a whole design row, and the places in it of the columns of `design`.
arma::uword whole_width(const PackedRows& rows);
arma::uvec unpacked_elements(const PackedRows& rows);

// The whole design of some of the rows, and all the rows as the formulas take them.
arma::mat whole_design(const PackedRows& rows, const arma::uvec& some);
Rows unpacked(const PackedRows& rows);

// scaling_of() and scaled_design(), for rows that are not yet scaled.
Scaling scaling_of(const PackedRows& rows, const arma::vec& frequencies);
void scale_rows(PackedRows& rows, const Scaling& scaling);

// The whole design times the transposed weights: the sums of nodes that read it.
arma::mat sums_on(const PackedRows& rows, const arma::mat& weights);

namespace fast {

// Weights on the whole design become weights on the columns of `design`, followed for each packed
// input by what each value of its `levels` adds to the node's sum.
arma::mat weights_by_level(const PackedRows& rows, const arma::mat& weights);

// The chain rule for that: the gradient by the weights on the whole design.
arma::mat gradient_by_element(const PackedRows& rows, const arma::mat& by_level);

// The packed inputs on the rows of one block.
struct LevelBlock {
  std::span<const PackedInput> inputs;
  arma::uword first_row = 0;
};

// What weighted_sums() and add_cross_product() do for a block's first `columns` columns, these do
// for its levels.
void add_level_sums(LevelBlock block, arma::uword columns, const arma::mat& by_level,
                    arma::mat& sums);
void add_level_slopes(LevelBlock block, arma::uword columns, const arma::mat& slopes,
                      arma::mat& by_level);

}  // namespace fast
}  // namespace neuralspec
