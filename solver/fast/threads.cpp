#include "neuralspec/fast/threads.hpp"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <vector>

extern "C" void openblas_set_num_threads(int count);

namespace neuralspec {

namespace {

// One evaluation of the objective has at most this many tasks, so more threads would only wait.
constexpr std::size_t kMostUsefulThreads = 32;

struct TaskErrors {
  std::vector<std::exception_ptr> by_task;
  std::atomic<std::size_t> failed;  // a task that threw; later ones need not start
};

// An exception must not leave an OpenMP region.
void attempt_task(const Task& task, std::size_t index, TaskErrors& errors) {
  if (index > errors.failed) return;
  try {
    task(index);
  } catch (...) {
    errors.by_task[index] = std::current_exception();
    errors.failed = index;
  }
}

// OpenMP's count as it was at first. An OpenBLAS that is built on OpenMP shares that count, so
// there it must stay at 1, and each team here is given its size.
int usual_threads() {
  static const int count = omp_get_max_threads();
  return count;
}

}  // namespace

void keep_blas_to_one_thread() {
  usual_threads();
  openblas_set_num_threads(1);
}

void in_turn(std::size_t count, const Task& task) {
  for (std::size_t index = 0; index < count; ++index) task(index);
}

ForEach in_parallel(unsigned threads) {
  keep_blas_to_one_thread();
  const std::size_t most = threads == 0 ? usual_threads() : threads;
  return [most](std::size_t count, const Task& task) {
    if (most < 2 || count < 2) return in_turn(count, task);
    TaskErrors errors{std::vector<std::exception_ptr>(count), count};
    if (omp_in_parallel() != 0) {
      // Threads that have run out of outer tasks wait at the end of the region, and take these.
#pragma omp taskloop shared(task, errors) num_tasks(8)
      for (std::size_t index = 0; index < count; ++index) attempt_task(task, index, errors);
    } else {
      const auto team = static_cast<int>(std::min(most, std::max(count, kMostUsefulThreads)));
      std::atomic<std::size_t> next = 0;
#pragma omp parallel num_threads(team)
      for (std::size_t index = next++; index < count; index = next++)
        attempt_task(task, index, errors);
    }
    for (const std::exception_ptr& error : errors.by_task) {
      if (error) std::rethrow_exception(error);
    }
  };
}

}  // namespace neuralspec
