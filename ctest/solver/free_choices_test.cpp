// Decisions in which the spec leaves a freedom, so that no case can say what the solver does.
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(free_choices_test)

using namespace synthetic;

BOOST_AUTO_TEST_CASE(a_family_must_be_finite_and_beat_a_finite_normal_by_more_than_two) {
  const std::array values{kMissing, kInfinity, -kInfinity, 6.0, 7.9, 8.0, 10.0};
  for (const double normal : values) {
    for (const double su : values) {
      for (const double sb : values) {
        arma::vec fits{su, sb};
        fits(arma::find_nonfinite(fits)).fill(kInfinity);
        std::optional<Family> expected;
        if (std::isfinite(normal) && fits.min() < normal - 2) {
          expected = fits[0] <= fits[1] ? Family::su : Family::sb;
        }
        BOOST_TEST((choose_family(normal, su, sb) == expected), normal << " " << su << " " << sb);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_stage_must_improve_both_likelihoods_summed_over_the_folds) {
  for (const double training : {1.0, 2.0, kInfinity}) {
    for (const double validation : {4.0, 5.0, kInfinity}) {
      const Likelihoods second = summed({{training, validation}, {1, 1}});
      BOOST_TEST(
          near(both(second), arma::vec{training + 1, validation + 1}.replace(kInfinity, kMissing)));
      BOOST_TEST(stages_kept({{3, 6}, second, {0, 0}}, 9) ==
                 (training + validation == 5 ? 3U : 1U));
    }
  }
}

BOOST_AUTO_TEST_CASE(any_two_numbers_are_training_and_validation_but_for_0_and_2) {
  for (unsigned chosen = 0; chosen < 32; ++chosen) {
    std::vector<double> values;
    for (unsigned bit = 0; bit < 5; ++bit) {
      if ((chosen >> bit & 1U) != 0) values.push_back(bit - 1.0);
    }
    const auto read = [&] { return read_validation_column(numbers("set", values)); };
    if (values.size() < 2 || values == std::vector{0.0, 2.0}) {
      BOOST_TEST(
          refuses(read, Fault::invalid_argument, values.size() < 2 ? "two values" : "only 0"));
    } else {
      BOOST_TEST(std::holds_alternative<GivenSets>(read()) == (values.size() <= 3));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
