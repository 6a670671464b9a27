// Dense BFGS with a weak Wolfe line search, which also copes with the kinks of |x|.
#pragma once

#include <functional>

#include "values.hpp"

namespace independent {

// Returns the value at a point, and writes the gradient there into its second argument.
using Function = std::function<double(const Vector&, Vector&)>;

class Optimiser {
 public:
  // A decrease of at most `tolerance` counts as negligible.
  Optimiser(Function function, const Vector& start, double tolerance);

  // Moves to a lower point. Returns false, and stays, once it has converged or stalled.
  bool step();

  const Vector& point() const { return point_; }
  double value() const { return value_; }

 private:
  void choose_direction();
  void try_length(double length);
  bool search_line();
  void update_inverse();

  Function function_;
  double tolerance_;
  Vector point_, gradient_, next_point_, next_gradient_;
  Vector direction_, move_, change_, product_;
  Matrix inverse_;  // The estimate of the inverse Hessian.
  double value_;
  double next_value_ = 0;
  bool has_inverse_ = false;
  int negligible_steps_ = 0;
};

}  // namespace independent
