#include "neuralspec/fast/threads.hpp"

#include <algorithm>
#include <atomic>
#include <boost/test/unit_test.hpp>
#include <chrono>
#include <set>
#include <thread>
#include <vector>

extern "C" int openblas_get_num_threads();
extern "C" void openblas_set_num_threads(int count);

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(threads_test)

BOOST_AUTO_TEST_CASE(each_task_runs_once_on_no_more_threads_than_were_given) {
  for (const unsigned threads : {1, 2, 3}) {
    const ForEach for_each = in_parallel(threads);
    for (const std::size_t outer : {0, 1, 2, 7}) {
      for (const std::size_t inner : {0, 1, 2, 19}) {
        std::vector<std::atomic<int>> runs(outer * inner);
        std::vector<std::thread::id> runners(outer * inner);
        for_each(outer, [&](std::size_t row) {
          for_each(inner, [&](std::size_t column) {
            ++runs.at(row * inner + column);
            runners.at(row * inner + column) = std::this_thread::get_id();
            std::this_thread::sleep_for(std::chrono::microseconds(20));
          });
        });
        BOOST_TEST(std::ranges::all_of(runs, [](int count) { return count == 1; }));
        BOOST_TEST(std::set(runners.begin(), runners.end()).size() <= threads);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(tasks_run_side_by_side_and_the_first_error_by_index_is_thrown) {
  for (const std::size_t count : {2, 3}) {
    // Each waits for the next to end, so the first is the last to throw.
    std::atomic<std::size_t> started = 0;
    std::atomic<std::size_t> running = count;
    const auto task = [&](std::size_t index) {
      const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
      for (++started; started < count || running > index + 1;) {
        if (std::chrono::steady_clock::now() > deadline) return;
        std::this_thread::sleep_for(std::chrono::microseconds(50));
      }
      --running;
      throw std::runtime_error(std::to_string(index));
    };
    BOOST_CHECK_EXCEPTION(in_parallel(count)(count, task), std::runtime_error,
                          [](const auto& error) { return error.what() == std::string("0"); });
  }
}

BOOST_AUTO_TEST_CASE(blas_is_kept_to_one_thread) {
  openblas_set_num_threads(2);
  in_parallel(2);
  BOOST_TEST(openblas_get_num_threads() == 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
