// formulas/likelihood.hpp for one block of rows: a loss and its slopes in one sweep.
#pragma once

#include "neuralspec/fast/products.hpp"
#include "neuralspec/formulas/likelihood.hpp"

namespace neuralspec::fast {

// One response on a block of rows.
struct Observations {
  const double* actual;
  const double* frequencies;
  Block outputs;  // its own columns
};

struct SmoothedLoss {
  Loss exact;
  Loss smoothed;  // with sqrt(r^2 + smoothing^2) in place of |r|
};

// `slopes` is shaped as the outputs, with no gap between its columns. It gets `factor` times the
// derivative of the smoothed loss by each of them.
SmoothedLoss block_loss(const Response& response, const Observations& rows, double smoothing,
                        double factor, double* slopes);

}  // namespace neuralspec::fast
