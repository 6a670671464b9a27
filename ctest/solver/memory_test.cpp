// The memory that a fit plans for. No table here has cells, so its size can be anything.
#include "neuralspec/fast/memory.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <boost/test/unit_test.hpp>
#include <fstream>
#include <thread>

#include "neuralspec/fast/cgroups.hpp"
#include "neuralspec/fast/paging.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(memory_test)

Column of_levels(const std::string& name, std::size_t levels) {
  return {name, Type::categorical, {}, std::vector<std::string>(levels)};
}

// A design row has 1,067 elements. The fast engine stores 36 of them, and three numbers beside.
const Data kWide{
    {0, {{"x"}, of_levels("town", 1001), of_levels("unpacked", 33), of_levels("packed", 34)}},
    {0, {{"y"}, of_levels("class", 5)}}};
// Four numbers are stored for each row, and four more go with its number and its output.
const Data kNarrow{{0, {{"x"}}}, {0, {{"y"}}}};

struct Refusal {
  double needs = 0;  // in GB, like `left`
  double left = 0;
  std::string text;
};

Refusal refusal_of(const FitSize& size) {
  Refusal refusal;
  try {
    check_memory(size);
  } catch (const Error& error) {
    BOOST_TEST((error.fault == Fault::invalid_argument));
    refusal.text = error.what();
    refusal.needs = std::stod(refusal.text.substr(refusal.text.find("about ") + 6));
    refusal.left = std::stod(refusal.text.substr(refusal.text.find("and ") + 4));
  }
  return refusal;
}

BOOST_AUTO_TEST_CASE(the_estimate_is_the_sum_of_what_each_option_holds) {
  const double n = 1e11;
  const double weights = 10'000 * 1067 + 10'001 * 5;
  const auto check = [&](const Data& data, const auto& change, double numbers, const char* cause) {
    FitSize size{data, static_cast<arma::uword>(n), 1, {std::vector<Activation>(10'000)}};
    size.most_weights = 100'000'000;
    size.threads = 3;
    change(size);
    const Refusal refusal = refusal_of(size);
    BOOST_TEST(std::abs(refusal.needs - 8e-9 * numbers) < 0.006, refusal.text);
    BOOST_TEST(refusal.text.find(cause) != std::string::npos, refusal.text);
  };
  using Change = std::function<void(FitSize&)>;
  const std::vector<std::tuple<Change, double, const char*>> options{
      {[&](FitSize& size) { size.most_weights = std::lround(weights); }, 55 * n + 55 * weights,
       "the design"},
      {[&](FitSize& size) { size.most_weights = std::lround(weights) - 1; }, 55 * n, "the design"},
      {[](FitSize& size) { size.folds = 2; }, (2 * 40 + 15) * n + 110 * weights, "2 folds"},
      {[](FitSize& size) { size.folds = 10; }, (3 * 39 + 25) * n + 200 * weights, "10 folds"},
      {[](FitSize& size) { size.folds = 10, size.transforms = true; },
       (10 * 39 + 25) * n + 200 * weights, "10 folds"},
      {[](FitSize& size) { size.stages = 1; }, 60 * n + 55 * weights, "the design"},
      {[](FitSize& size) { size.criteria = true, size.stages = 2; },
       (60 + 2 * 1067) * n + 55 * weights + 12 * weights * weights, "weights; use fewer"},
      {[](FitSize& size) { size.criteria = true, size.most_weights = 0; }, (55 + 2 * 1067) * n,
       "without the criteria, or without the input \"town\""},
      {[](FitSize& size) { size.engine = Engine::plain, size.folds = 2; },
       (2 * 1071 + 15 + 5 * 1067) * n + 110 * weights, "without the plain engine"},
      {[](FitSize& size) { size.components = 7; },
       (27 + 2.5 * 1067) * n + 55 * (10'000 * 11 + 10'001 * 5), "without principal components"},
      {[](FitSize& size) { size.components = 5000, size.most_weights = 0; },
       (1086 + 2.5 * 1067) * n, "without principal components"}};
  for (const auto& [change, numbers, cause] : options) check(kWide, change, numbers, cause);
  const auto plain = [](FitSize& size) { size.engine = Engine::plain, size.most_weights = 0; };
  check({{}, {0, {of_levels("class", 11)}}}, plain, (4 + 30) * n, "10 outputs");
  BOOST_TEST(weight_count({std::vector<Activation>(4), std::vector<Activation>(3)}, 6, 2) ==
             24U + 15 + 8);
}

// The process's own limits are lifted while this lasts. It holds enough to show in 0.01 GB.
struct OwnLimits {
  std::vector<char> held = std::vector<char>(50'000'000, 1);
  rlimit space{};
  rlimit data{};

  OwnLimits() {
    getrlimit(RLIMIT_AS, &space);
    getrlimit(RLIMIT_DATA, &data);
    lift();
  }
  ~OwnLimits() {
    setrlimit(RLIMIT_AS, &space);
    setrlimit(RLIMIT_DATA, &data);
  }
  void lift() const {
    limit(RLIMIT_AS, space.rlim_max);
    limit(RLIMIT_DATA, data.rlim_max);
  }
  static void limit(int kind, rlim_t bytes) {
    rlimit now{};
    getrlimit(kind, &now);
    now.rlim_cur = bytes;
    BOOST_TEST_REQUIRE(setrlimit(kind, &now) == 0);
  }
  static double in_use(int kind) {
    double mapped = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return (kind == RLIMIT_AS ? mapped : resident) * getpagesize();
  }
};

BOOST_FIXTURE_TEST_CASE(a_fit_is_refused_when_it_needs_more_than_is_left, OwnLimits) {
  if (std::getenv("NEURALSPEC_SANITIZED") != nullptr) return;  // the sanitizer maps terabytes
  const auto needing = [](double bytes) {
    return refusal_of({kNarrow, static_cast<arma::uword>(bytes / 64)});
  };
  const double machine = std::min(static_cast<double>(sysconf(_SC_PHYS_PAGES)) * getpagesize(),
                                  cgroup_memory_limit("/"));
  if (space.rlim_max == RLIM_INFINITY && data.rlim_max == RLIM_INFINITY) {
    BOOST_TEST(std::abs(1e9 * needing(1e15).left - (machine - in_use(RLIMIT_DATA))) < 1e7);
  }
  const double half = 1e9 * needing(1e15).left / 2;
  for (const int kind : {RLIMIT_AS, RLIMIT_DATA}) {
    limit(kind, static_cast<rlim_t>(in_use(kind) + half));
    BOOST_TEST(needing(half - 1e7).text.empty());
    BOOST_TEST(std::abs(1e9 * needing(half + 1e7).left - half) < 1e7);
    lift();
  }
  // A small fit is never refused.
  limit(RLIMIT_AS, static_cast<rlim_t>(in_use(RLIMIT_AS) + 2e7));
  BOOST_TEST(needing(64e6).text.empty());
  BOOST_TEST(!needing(65e6).text.empty());
}

BOOST_AUTO_TEST_CASE(folds_are_resident_when_small_or_dear_and_else_as_the_threads_need) {
  const auto at_once = [](arma::uword rows, std::size_t folds, unsigned threads) {
    return folds_at_once({.data = kNarrow, .rows = rows, .folds = folds, .threads = threads});
  };
  BOOST_TEST(at_once(1000, 2000, 7) == 2000U);  // 64 MB
  BOOST_TEST(at_once(1001, 2000, 7) == 7U);
  BOOST_TEST(at_once(1001, 2000, 1) == 1U);
  BOOST_TEST(at_once(1001, 2000, 0) == std::max(std::thread::hardware_concurrency(), 1U));
  BOOST_TEST(at_once(15'000, 2000, 30) == 10U);      // a thread for each 5,000 rows
  BOOST_TEST(at_once(1'000'000, 2000, 320) == 10U);  // and at most 32 on one fold
  BOOST_TEST(at_once(1'000'000, 2000, 30) == 4U);
  BOOST_TEST(at_once(1'000'000, 3, 30) == 3U);
  BOOST_TEST(folds_at_once(
                 {.data = kWide, .rows = 1'000'000, .folds = 9, .components = 2, .threads = 1}) ==
             9U);
}

struct NumberedFold {
  double number = -1;
  EngineRows training;
  EngineRows validation;
};

BOOST_AUTO_TEST_CASE(each_fold_is_seen_once_with_its_rows_whether_or_not_it_is_paged) {
  const auto read_rows = [](NumberedFold& fold) {
    fold.training.design = {fold.number};
    fold.validation.design = {-fold.number};
  };
  const auto learn = [&](std::size_t number) {
    NumberedFold fold{static_cast<double>(number)};
    read_rows(fold);
    return fold;
  };
  for (const unsigned threads : {1, 2, 4, 5}) {
    const FitSize size{.data = kNarrow, .rows = 1'000'000, .folds = 5, .threads = threads};
    const bool paged = folds_at_once(size) < 5;
    for (const FitSize& each : {size, FitSize{kNarrow, 10, 5}}) {
      const PagedFolds<NumberedFold> folds(each, in_parallel(threads), learn, read_rows);
      std::vector<double> seen(5);
      const auto see = [&](const NumberedFold& fold) {
        seen.at(static_cast<std::size_t>(fold.number)) +=
            1 + fold.training.design(0) - fold.validation.design(0);
      };
      folds.each(see);
      folds.share_among(5, [&](std::size_t number) { folds.visit(number, see); });
      BOOST_TEST(seen == (std::vector<double>{2, 6, 10, 14, 18}));
      for (const NumberedFold& fold : folds) {
        BOOST_TEST(fold.training.design.empty() == (paged && each.rows > 10));
        BOOST_TEST(fold.validation.design.empty() == fold.training.design.empty());
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
