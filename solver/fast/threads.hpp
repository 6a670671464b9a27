#pragma once

#include <functional>

namespace neuralspec {

// For the whole process. OpenBLAS's last bits depend on its thread count.
void keep_blas_to_one_thread();

// Calls task(0) to task(count - 1), in any order or at once.
using Task = std::function<void(std::size_t)>;
using ForEach = std::function<void(std::size_t count, const Task& task)>;

void in_turn(std::size_t count, const Task& task);

// Runs tasks on up to `threads` threads; 0 means all that the machine has. Where calls are nested,
// threads that the outer one leaves idle help with the inner ones. If tasks throw, the first by
// index is rethrown, and later ones may not run. This also keeps OpenBLAS to one thread.
ForEach in_parallel(unsigned threads);

}  // namespace neuralspec
