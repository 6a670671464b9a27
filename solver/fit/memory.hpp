// What a fit will hold in memory, known before it starts. `rows` is the number of training and
// validation rows together.
#pragma once

#include "neuralspec/fit/options.hpp"

namespace neuralspec {

// The most design elements of an input that is not packed. The plain engine and principal
// components need them all.
arma::uword most_unpacked(const FitOptions& options);

// How many folds have their rows in memory at once. That is all of them if they are small, or slow
// to make again. Otherwise it is one for each thread, or four if long folds can busy the others.
std::size_t folds_at_once(const Data& data, const FitOptions& options, arma::uword rows,
                          std::size_t folds);

// Throws invalid_argument, with the size and the remedy, if the fit needs more memory than the
// machine, its container and the process's limits leave.
void check_memory(const Data& data, const FitOptions& options, arma::uword rows, std::size_t folds);

}  // namespace neuralspec
