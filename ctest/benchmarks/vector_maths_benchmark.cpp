// Prints the time of the fast engine's tanh, exp and log1p beside the AVX2 functions of glibc's
// libmvec and of SLEEF. Each is the quickest that is within 4 units in the last place.
#include <fmt/format.h>
#include <immintrin.h>
#include <sleef.h>

#include <armadillo>

#include "best_time.hpp"
#include "neuralspec/fast/vector_maths.hpp"

extern "C" {
__m256d libmvec_tanh(__m256d) __asm__("_ZGVdN4v_tanh");
__m256d libmvec_exp(__m256d) __asm__("_ZGVdN4v_exp");
__m256d libmvec_log1p(__m256d) __asm__("_ZGVdN4v_log1p");
}

namespace neuralspec {
namespace {

using InPlace = void (*)(std::span<double>);

template <auto kFunction>
void four_at_a_time(std::span<double> values) {
  for (std::size_t first = 0; first < values.size(); first += 4) {
    _mm256_storeu_pd(&values[first], kFunction(_mm256_loadu_pd(&values[first])));
  }
}

void print_row(const char* name, const arma::vec& arguments, const std::array<InPlace, 3>& rivals) {
  std::vector<double> nanoseconds;
  arma::vec values = arguments;
  for (const InPlace function : rivals) {
    const auto job = [&] {
      values = arguments;
      function({values.memptr(), values.n_elem});
    };
    nanoseconds.push_back(1e9 * best_seconds(job, 0.1) / static_cast<double>(values.n_elem));
  }
  fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} |\n", name, nanoseconds[0],
             nanoseconds[1] / nanoseconds[0], nanoseconds[2] / nanoseconds[0]);
}

}  // namespace
}  // namespace neuralspec

int main() try {
  using namespace neuralspec;
  const arma::vec sums = arma::randn(2016);
  fmt::print("| Function | ns a value | libmvec's time over that | SLEEF's |\n");
  fmt::print("| --- | --- | --- | --- |\n");
  print_row(
      "tanh", sums,
      {fast::tanh_in_place, four_at_a_time<libmvec_tanh>, four_at_a_time<Sleef_tanhd4_u35avx2>});
  print_row("exp", -arma::abs(sums),
            {fast::exp_in_place, four_at_a_time<libmvec_exp>, four_at_a_time<Sleef_expd4_u10avx2>});
  print_row(
      "log1p", arma::abs(sums),
      {fast::log1p_in_place, four_at_a_time<libmvec_log1p>, four_at_a_time<Sleef_log1pd4_u10avx2>});
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
