// Negative log-likelihoods and their slopes (04-likelihood.md).
#pragma once

#include "numbers.hpp"
#include "values.hpp"

namespace independent {

// Some rows of the table, as numbers.
struct Sample {
  Matrix design;
  Matrix actual;  // A value, the index of a level, or kMissing.
  Vector frequencies;
};

// Writes the probabilities of all levels for row i, whose log odds start at output `first`.
// Returns the logarithm of the sum of the odds.
double find_probabilities(const Matrix& outputs, size_t i, size_t first, Vector& probabilities);

// Returns the likelihood of the best constant prediction (MEASURE-NULL, MEASURE-NULL-ROBUST).
double null_likelihood(Family family, const Observations& data);

// The likelihood of outputs on one sample. The responses and the sample must outlive it.
class Likelihood {
 public:
  Likelihood(const std::vector<Response>& responses, const Sample& sample);

  // Both also set the slopes of the outputs that they read.
  double total(const Matrix& outputs);
  double of_response(size_t r, const Matrix& outputs);

  // The derivative of the likelihood by each output of each row.
  const Matrix& slopes() const { return slopes_; }

 private:
  double continuous(size_t r, const Matrix& outputs);
  double multinomial(size_t r, const Matrix& outputs);

  const std::vector<Response>& responses_;
  const Sample& sample_;
  Matrix slopes_;
  Vector probabilities_;
};

// Returns the number of outputs that belong to the responses before r.
size_t first_output(const std::vector<Response>& responses, size_t r);

}  // namespace independent
