// Prints the best time, in seconds, of one loss and gradient on 100,000 rows of 20 inputs with 10
// tanh nodes. numpy_gradient.py sets it beside NumPy's. Usage: gradient_benchmark THREADS ENGINE
#include <fmt/format.h>

#include <cstdlib>

#include "best_time.hpp"
#include "neuralspec/fast/evaluator.hpp"

namespace neuralspec {
namespace {

constexpr arma::uword kRows = 100'000;
constexpr arma::uword kInputs = 20;
constexpr std::size_t kNodes = 10;

double gradient_seconds(const Evaluator& evaluator) {
  const EngineRows rows{
      {with_ones(arma::randn(kRows, kInputs)), arma::randn(kRows, 1), arma::ones(kRows), {}}};
  Network network = zero_network({std::vector(kNodes, Activation::tanh)}, kInputs + 1, 1);
  for (arma::mat* weights : matrices_of(network)) *weights = 0.3 * weights->randn();
  const Objective objective{{Response{}}, Penalty::squared, 0.1};
  return best_seconds([&] { std::ignore = evaluator.evaluate(objective, network, rows); });
}

}  // namespace
}  // namespace neuralspec

int main(int argc, char** argv) try {
  using namespace neuralspec;
  const unsigned threads = argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 1;
  const auto engine = value_named<Engine>(argc > 2 ? argv[2] : "fast", "an engine");
  fmt::print("{}\n", gradient_seconds({engine, in_parallel(threads)}));
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
