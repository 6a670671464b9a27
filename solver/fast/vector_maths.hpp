// tanh, exp and log1p on the processor's widest vectors. They are written here because those of
// libmvec and SLEEF are far slower, as ctest/benchmarks/vector_maths_benchmark.cpp shows.
#pragma once

#include <span>

namespace neuralspec::fast {

// Each is within 4 units in the last place of the C library's function.
void tanh_in_place(std::span<double> values);
void exp_in_place(std::span<double> values);    // for values of at most 0
void log1p_in_place(std::span<double> values);  // for finite values of at least 0

}  // namespace neuralspec::fast
