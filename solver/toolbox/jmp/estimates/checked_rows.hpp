// The rows that an imported model is checked on, and the likelihood of their responses.
#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec::importing {

class CheckedRows {
 public:
  // Those with every input and response; of a long table, a sample. The model must outlive this.
  CheckedRows(const Model& model, const Table& inputs, const Table& responses);

  [[nodiscard]] const arma::uvec& rows() const { return rows_; }

  // The sums of the nodes that read the inputs, a row for each of rows().
  [[nodiscard]] const arma::mat& sums() const { return sums_; }

  // The negative log likelihood of the responses, if those nodes had `values` for their sums.
  [[nodiscard]] double misfit(arma::mat values) const;

  // The same for a model that reads no input.
  [[nodiscard]] double null_misfit() const;

 private:
  const Model& model_;
  arma::uvec rows_;
  arma::mat sums_;
  arma::mat actual_;
};

}  // namespace neuralspec::importing
