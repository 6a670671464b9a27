#include "optimiser.hpp"

#include <utility>

#include "numbers.hpp"

namespace independent {
namespace {

constexpr double kSufficientDecrease = 1e-4;
constexpr double kSufficientFlattening = 0.9;
constexpr double kExpansion = 3;
constexpr int kLineTries = 30;
// This many negligible steps in a row mean convergence.
constexpr int kNegligibleSteps = 5;

}  // namespace

Optimiser::Optimiser(Function function, const Vector& start, double tolerance)
    : function_(std::move(function)),
      tolerance_(tolerance),
      point_(start),
      gradient_(start.size()),
      next_point_(start.size()),
      next_gradient_(start.size()),
      direction_(start.size()),
      move_(start.size()),
      change_(start.size()),
      product_(start.size()),
      inverse_(start.size(), start.size()),
      value_(function_(point_, gradient_)) {}

bool Optimiser::step() {
  if (!std::isfinite(value_) || negligible_steps_ >= kNegligibleSteps) return false;
  choose_direction();
  if (!search_line()) {
    if (!has_inverse_) return false;
    // Restart from steepest descent before giving up.
    has_inverse_ = false;
    return step();
  }
  update_inverse();
  negligible_steps_ = value_ - next_value_ <= tolerance_ ? negligible_steps_ + 1 : 0;
  point_.swap(next_point_);
  gradient_.swap(next_gradient_);
  value_ = next_value_;
  return true;
}

// Without an estimate of the curvature, the direction is steepest descent of length 1.
void Optimiser::choose_direction() {
  const double norm = std::sqrt(dot(gradient_, gradient_));
  for (size_t j = 0; j < direction_.size(); ++j) {
    direction_[j] = has_inverse_ ? -dot(inverse_.column(j), gradient_) : -gradient_[j] / norm;
  }
}

void Optimiser::try_length(double length) {
  next_point_ = point_;
  add_scaled(length, direction_, next_point_);
  next_value_ = function_(next_point_, next_gradient_);
}

// Brackets a length that meets both Wolfe conditions, and narrows the bracket by interpolation.
bool Optimiser::search_line() {
  const double slope = dot(gradient_, direction_);
  if (!(slope < 0)) return false;
  double low = 0, low_value = value_, low_slope = slope;
  double high = kInfinity, high_value = kInfinity;
  double length = 1;
  for (int tries = 0; tries < kLineTries; ++tries) {
    try_length(length);
    if (next_value_ < value_ + kSufficientDecrease * length * slope) {
      low = length;
      low_value = next_value_;
      low_slope = dot(next_gradient_, direction_);
      if (low_slope >= kSufficientFlattening * slope) return true;
    } else {
      high = length;
      high_value = next_value_;
    }
    if (high == kInfinity) {
      length *= kExpansion;
    } else {
      const double fall = -low_slope * (high - low);
      const double share = fall / (2 * (high_value - low_value + fall));
      length = low + (high - low) * (share > 0.1 ? std::min(share, 0.5) : 0.1);
    }
  }
  if (low == 0) return false;
  try_length(low);
  return true;
}

void Optimiser::update_inverse() {
  const size_t size = point_.size();
  for (size_t j = 0; j < size; ++j) {
    move_[j] = next_point_[j] - point_[j];
    change_[j] = next_gradient_[j] - gradient_[j];
  }
  const double curvature = dot(move_, change_);
  if (!(curvature > 0)) return;
  if (!has_inverse_) {
    std::ranges::fill(inverse_.cells(), 0.0);
    const double diagonal = curvature / dot(change_, change_);
    for (size_t j = 0; j < size; ++j) inverse_(j, j) = diagonal;
    has_inverse_ = true;
  }
  for (size_t j = 0; j < size; ++j) product_[j] = dot(inverse_.column(j), change_);
  const double stretch = 1 + dot(change_, product_) / curvature;
  for (size_t j = 0; j < size; ++j) {
    add_scaled((stretch * move_[j] - product_[j]) / curvature, move_, inverse_.column(j));
    add_scaled(-move_[j] / curvature, product_, inverse_.column(j));
  }
}

}  // namespace independent
