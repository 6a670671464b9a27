// Every way of choosing where a run starts, which FIT-SEARCH leaves free. To see what each is
// worth, run ctest/benchmarks/search_aids.py.
#pragma once

#include <random>

#include "neuralspec/fit/tour.hpp"

namespace neuralspec {

// Normal free weights, of variance 1 over the number of values that a node reads.
arma::vec random_weights(const Parameters& parameters, std::mt19937_64 generator);

// Where the first trial starts: at such weights, or where a rehearsal of the search ended.
Position first_start(Tour& tour);

// The patience of the run at lambda = 0.
long first_patience(const Tour& tour);

// FIT-QUALITY: sends out scouts, and gives the best if it clearly leads the tour's chosen trial.
std::optional<Outcome> better_start(Tour& tour);

}  // namespace neuralspec
