#include "neuralspec/fit/prepare/johnson_fit.hpp"

#include "neuralspec/fit/prepare/johnson_sample.hpp"
#include "neuralspec/formulas/johnson.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(johnson_fit_test)

using synthetic::near;

BOOST_AUTO_TEST_CASE(johnson_fits_pick_the_family_and_stay_finite) {
  std::mt19937_64 generator(8);
  const arma::vec normal = synthetic::normal(generator, 500);
  const arma::vec ones = arma::ones(500);
  BOOST_TEST(!fit_johnson(1e9 + normal, ones).has_value());
  BOOST_TEST(name_of(fit_johnson(arma::sinh(2 * normal), ones).value().family) == "su");
  const Johnson bounded = fit_johnson(1 + 1 / (1 + arma::exp(2 * normal)), ones).value();
  BOOST_TEST(name_of(bounded.family) == "sb");
  BOOST_CHECK_NO_THROW(check_transform(bounded));
  BOOST_TEST(std::isfinite(transformed(bounded, 3.0).value()));
  const arma::vec mostly_zero = arma::clamp(arma::exp(normal) - 3, 0, kInfinity);
  BOOST_TEST(transformed(fit_johnson(mostly_zero, ones).value(), mostly_zero).is_finite());
}

BOOST_AUTO_TEST_CASE(a_long_sample_reaches_the_likelihood_of_its_true_parameters) {
  std::mt19937_64 generator(9);
  const arma::vec values = 3 + 2 * arma::sinh((synthetic::normal(generator, 50'000) - 0.5) / 0.8);
  const arma::vec ones = arma::ones(values.n_elem);
  BOOST_TEST(johnson_likelihood(fit_johnson(values, ones).value(), values, ones) <=
             johnson_likelihood({Family::su, 0.5, 0.8, 3, 2, std::nullopt}, values, ones));
}

// A JMP 14 export has an Sb with these bounds for a column with the quantiles 1, 2, 4 and 6.
BOOST_AUTO_TEST_CASE(the_percentile_estimate_gives_the_bounds_of_a_jmp_formula) {
  const Johnson estimate = percentile_estimate({{1, 2, 4, 6}, {1, 4, 4, 1}}).value();
  BOOST_TEST(name_of(estimate.family) == "sb");
  BOOST_TEST(estimate.location == 0.535898384862246, boost::test_tools::tolerance(1e-14));
  BOOST_TEST(estimate.location + estimate.scale == 7.46410161513776,
             boost::test_tools::tolerance(1e-14));
}

// Each of the four quantiles that the estimate reads is a value of small frequency.
BOOST_AUTO_TEST_CASE(the_percentile_estimate_recovers_a_distribution_from_its_quantiles) {
  const arma::vec z = 0.524 * arma::vec{-9, -3, -2, -1, 0, 1, 2, 3, 9};
  const arma::vec shares = arma::repelem(arma::normcdf(0.524 * arma::vec{-3, -1, 1, 3}), 2, 1) +
                           arma::repmat(arma::vec{-1e-4, 1e-4}, 4, 1);
  const arma::vec frequencies = arma::diff(arma::join_cols(arma::vec{0}, shares, arma::vec{1}));
  for (const double delta : {0.8, 3.0}) {
    const arma::vec terms = (z - 0.5) / delta;
    for (const Family family : {Family::su, Family::sb}) {
      const arma::vec unit =
          family == Family::su ? arma::vec(arma::sinh(terms)) : 1 / (1 + arma::exp(-terms));
      const Johnson estimate = percentile_estimate({3 + unit / 2, frequencies}).value();
      BOOST_TEST((estimate.family == family));
      BOOST_TEST(near({estimate.location, estimate.scale}, {3, 0.5}));
    }
  }
  BOOST_TEST(!percentile_estimate({{1, 2, 3, 4}, {1, 4, 4, 1}}));
  BOOST_TEST(!percentile_estimate({{1, 2, 3, 4}, {5, 1, 3, 1}}));
}

// JMP's formulas have the plain optimum, also where a reading often stays as it was.
BOOST_AUTO_TEST_CASE(a_heap_that_makes_no_spike_counts_in_full) {
  std::mt19937_64 generator(11);
  const arma::vec ones = arma::ones(300);
  for (arma::uword tied = 5; tied <= 20; ++tied) {
    arma::vec values = arma::sinh(1.5 * synthetic::normal(generator, 300));
    values.head(tied).zeros();
    const Johnson fitted = fit_johnson(values, ones).value();
    for (double Johnson::*parameter : {&Johnson::location, &Johnson::scale}) {
      for (const double change : {-1e-3, 1e-3}) {
        Johnson moved = fitted;
        moved.*parameter += change * fitted.scale;
        BOOST_TEST(
            johnson_likelihood(fitted, values, ones) < johnson_likelihood(moved, values, ones),
            tied << " ties");
      }
    }
  }
}

// A spike on the ties would leave little of the input's straight line.
BOOST_AUTO_TEST_CASE(ties_do_not_collapse_the_transform) {
  std::mt19937_64 generator(10);
  const arma::vec even = synthetic::uniform(generator, 400, 1, 0, 1);
  std::vector<arma::vec> samples{arma::round(4 * even),
                                 arma::round(0.8 * synthetic::normal(generator, 400))};
  for (const double heap : {0.0, 0.2, 0.5, 1.0}) {
    for (const arma::uword tied : {60, 200, 320}) {
      samples.push_back(even);
      samples.back().head(tied).fill(heap);
      samples.emplace_back((samples.back() + 1e-9 * synthetic::normal(generator, 400)).eval());
    }
  }
  for (const arma::vec& values : samples) {
    const std::optional<Johnson> transform = fit_johnson(values, arma::ones(400));
    const arma::vec coded = transform ? transformed(*transform, values) : values;
    BOOST_TEST(arma::as_scalar(arma::cor(values, coded)) > 0.95,
               "sample " << &values - samples.data());
  }
}

// The transform that the parameters of step 3 in JOHNSON-FIT stand for, with step 2.
struct Parametrised {
  Family family;
  ValueCounts sample;
  double step;
  arma::vec2 least_gaps;
  double middle = median(sample.values, sample.frequencies);
  double deviation =
      arma::dot(arma::abs(sample.values - middle), arma::normalise(sample.frequencies, 1));
  double range = sample.values.max() - sample.values.min();

  [[nodiscard]] Johnson at(const arma::vec& point) const {
    const arma::vec gaps = least_gaps + range * arma::exp(point);
    Johnson transform = family == Family::su ? Johnson{family, 0, 1, middle + deviation * point[0],
                                                       step + deviation * std::exp(point[1])}
                                             : Johnson{family, 0, 1, sample.values.min() - gaps[0],
                                                       range + arma::accu(gaps)};
    const auto [center, scale] = moments(transformed(transform, sample.values), sample.frequencies);
    transform.gamma = -center / scale;
    transform.delta = 1 / scale;
    return transform;
  }

  [[nodiscard]] arma::vec point_of(const Johnson& transform) const {
    if (family == Family::su) {
      return {(transform.location - middle) / deviation,
              std::log((transform.scale - step) / deviation)};
    }
    const arma::vec gaps{sample.values.min() - transform.location,
                         transform.location + transform.scale - sample.values.max()};
    return arma::log((gaps - least_gaps) / range);
  }

  // Steps 4 and 5. Gives the length of the last step.
  double descend(arma::vec& point) const {
    const std::optional<Johnson> estimate = percentile_estimate(sample);
    point = estimate && estimate->family == family ? point_of(*estimate)
                                                   : arma::vec{kMissing, kMissing};
    point.replace(kMissing, family == Family::su ? 0 : std::log(0.1));
    const auto likelihood = [&](const arma::vec& move) {
      return johnson_likelihood(at(point + move), sample.values, sample.frequencies);
    };
    const arma::mat nudges = 1e-3 * arma::eye(2, 2);
    const auto slopes = [&](const arma::vec& move) -> arma::vec {
      return arma::vec{likelihood(move + nudges.col(0)) - likelihood(move - nudges.col(0)),
                       likelihood(move + nudges.col(1)) - likelihood(move - nudges.col(1))} /
             2e-3;
    };
    double length = 0;
    for (int taken = 0; taken < 10; ++taken) {
      const arma::mat hessian = arma::join_rows(slopes(nudges.col(0)) - slopes(-nudges.col(0)),
                                                slopes(nudges.col(1)) - slopes(-nudges.col(1))) /
                                2e-3;
      arma::vec move = -arma::solve(arma::sqrtmat_sympd(hessian.t() * hessian), slopes({0, 0}));
      length = arma::norm(move);
      move *= std::min(1.0, 2 / length);
      while (arma::norm(move) > 1e-7 && likelihood(move) >= likelihood({0, 0})) move /= 2;
      point += move;
    }
    return length;
  }
};

// Most of these have no optimum, so the fit ends wherever its start and its ten steps take it.
BOOST_AUTO_TEST_CASE(a_fit_takes_the_specs_steps) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    std::mt19937_64 generator(seed);
    const arma::vec z = synthetic::normal(generator, 60);
    arma::vec values = std::array<arma::vec, 5>{arma::exp(z), -arma::exp(2 * z), arma::sinh(2 * z),
                                                arma::tanh(2 * z), arma::square(z)}
                           .at(seed % 5);
    values = 5 + 3 * (seed % 3 == 0 ? arma::vec(arma::round(8 * values)) : values);
    arma::vec frequencies = arma::floor(synthetic::uniform(generator, 60, 1, 1, 4));
    frequencies[std::array{values.index_min(), values.index_max(), 0ULL, 0ULL}.at(seed % 4)] +=
        seed % 4 == 3 ? 0 : 60;
    const Johnson fitted = fit_johnson(values, frequencies).value();

    const ValueCounts sample = with_near_ties_joined(tallied(values, frequencies));
    const double step = arma::median(arma::diff(sample.values));
    const arma::vec2 gaps =
        step / 2 * arma::vec2{crowding(sample, 0), crowding(sample, sample.values.n_elem - 1)};
    Parametrised method{fitted.family, sample, step, gaps};
    arma::vec point;
    if (method.descend(point) >= 1e-3) {
      method = {fitted.family, without_heaps(sample), step, gaps};
      method.descend(point);
    }
    BOOST_TEST(near(method.point_of(fitted), point, 0.01));
    const auto [center, scale] = moments(transformed(fitted, values), frequencies);
    BOOST_TEST(near({center, scale}, {0, 1}));
    if (fitted.family == Family::sb) {
      BOOST_TEST((fitted.clamp == std::array{values.min(), values.max()}));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_fit_needs_five_values_that_are_more_than_noise_apart) {
  const arma::vec frequencies{30, 20, 9, 3, 1};
  BOOST_TEST(fit_johnson({1, 2, 4, 20, 400}, frequencies).has_value());
  BOOST_TEST(!fit_johnson({1, 2, 2 + 1e-9, 20, 400}, frequencies));
  BOOST_TEST(!fit_johnson({1, 2, kMissing, 20, 400}, frequencies));
  BOOST_TEST(!fit_johnson({kMissing}, {1}));

  // The 5% and 95% quantiles are 100 and 1100.
  const arma::vec values{0, 0.0099, 100, 200, 200.0101, 1100, 2000, 2000.0099};
  const ValueCounts joined =
      with_near_ties_joined({values, {2.4, 2.5, 0.2, 40, 49.8, 0.2, 2.4, 2.5}});
  BOOST_TEST(near(joined.values, {0, 100, 200, 200.0101, 1100, 2000.0099}));
  BOOST_TEST(near(joined.frequencies, {4.9, 0.2, 40, 49.8, 0.2, 4.9}));
}

// The values are neighbouring doubles, so a bound that comes near to an end falls on it.
BOOST_AUTO_TEST_CASE(a_bound_is_never_lost_in_rounding) {
  const arma::vec steps = arma::regspace(0, 11);
  for (const double sign : {-1, 1}) {
    for (const double power : {0.0, 0.5, 1.0}) {
      const arma::vec values = sign * (0x1p53 - steps);
      const Johnson fitted = fit_johnson(values, 99 / arma::pow(1 + steps, power)).value();
      BOOST_CHECK_NO_THROW(check_transform(fitted));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_heap_is_cut_to_three_times_its_neighbours_or_a_hundredth_of_all) {
  std::mt19937_64 generator(1);
  const ValueCounts sample{arma::regspace(0, 199),
                           arma::exp(2 * synthetic::normal(generator, 200))};
  const arma::vec cut = without_heaps(sample).frequencies;
  for (arma::uword index = 0; index < 200; ++index) {
    const arma::uvec around = arma::find(arma::abs(sample.values - sample.values[index]) <= 5);
    const double most = 3 * arma::median(sample.frequencies(around));
    const double own = sample.frequencies[index];
    BOOST_TEST(near(crowding(sample, index), std::max(1.0, own / most)));
    BOOST_TEST(
        near(cut[index], std::min(own, std::max(most, arma::accu(sample.frequencies) / 100))));
  }
}

BOOST_AUTO_TEST_CASE(a_long_sample_keeps_its_tails_and_merges_its_middle) {
  const auto sample_of = [](double count) {
    return ValueCounts{arma::square(arma::regspace(1, count)), arma::regspace(count, 1)};
  };
  BOOST_TEST(condensed(sample_of(6000)).values.n_elem == 6000U);
  BOOST_TEST(condensed(sample_of(6001)).values.n_elem == 4000U);
  const ValueCounts whole = sample_of(8000);
  const ValueCounts merged = condensed(whole);
  const auto in_threes = [](const arma::vec& all) -> arma::vec {
    return arma::join_cols(all.head(1000),
                           arma::sum(arma::reshape(all.rows(1000, 6999), 3, 2000)).t(),
                           all.tail(1000));
  };
  BOOST_TEST(near(merged.frequencies, in_threes(whole.frequencies)));
  BOOST_TEST(near(merged.values % merged.frequencies, in_threes(whole.values % whole.frequencies)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
