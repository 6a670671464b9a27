// Signs that a tour's chosen trial has missed something, by which starts.cpp directs its scouts.
#pragma once

#include "neuralspec/fit/tour.hpp"

namespace neuralspec {

struct Leftovers {
  arma::uvec waves;  // the design elements along which the training residuals still wave
  bool missed;       // whether that or any other sign shows
};

// The residuals are those of the first fold.
Leftovers leftovers_of(const Tour& tour);

}  // namespace neuralspec
