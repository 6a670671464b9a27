// On generated tables and networks, each way of saving time or memory gives what the formulas give.
#include <boost/test/unit_test.hpp>

#include "neuralspec/fast/evaluator.hpp"
#include "scenarios.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(engines_test)

using synthetic::near;

// Inputs of every kind, with cells that are missing, unknown and out of bounds.
struct Drawn {
  Table table;
  std::vector<Input> inputs;
  std::size_t wide = 0;  // inputs of over 33 levels

  Drawn(std::mt19937_64& generator, arma::uword rows, std::vector<std::size_t> levels)
      : table{rows} {
    std::ranges::shuffle(levels, generator);
    const auto toss = [&] { return generator() % 2 == 0; };
    for (const std::size_t count : levels) {
      Input& input = inputs.emplace_back();
      Column& column =
          table.columns.emplace_back(Column{.cells = synthetic::normal(generator, rows)});
      if (count == 0) {
        if (toss()) input.transform = {toss() ? Family::su : Family::sb, 0.3, 1.5, -2, 4};
        if (toss()) input.mean = 0.25;
        input.indicator = input.mean && toss();
      } else {
        input.type = column.type = Type::categorical;
        input.missing_level = count > 1 && toss();
        while (input.levels.size() + (input.missing_level ? 1 : 0) < count) {
          input.levels.push_back(std::to_string(input.levels.size()));
        }
        column.labels.assign(input.levels.rbegin(), input.levels.rend());
        if (count > 4) column.labels.emplace_back("unknown");
        column.cells.imbue([&] { return static_cast<double>(generator() % column.labels.size()); });
        wide += count > 33 ? 1 : 0;
      }
      for (double& cell : toss() ? std::span(column.cells) : std::span<double>()) {
        if (generator() % 9 == 0) cell = kMissing;
      }
    }
  }
};

// The lengths lie on each side of a tile, a block and the packer's stretch, and one has 3 lanes.
void for_each_table(const std::function<void(const Drawn&, std::mt19937_64&, unsigned)>& test) {
  const std::vector<arma::uword> lengths{5, 8, 41, 42, 43, 44, 45, 46, 47, 504, 505, 2049, 6100};
  for (unsigned seed = 0; seed < lengths.size(); ++seed) {
    std::mt19937_64 generator(seed);
    const std::vector<std::vector<std::size_t>> levels{
        {0, 0, 3, 34}, {0, 0, 0, 0, 1, 2, 33}, {0, 0, 0, 0, 4, 34, 36}};
    const Drawn drawn(generator, lengths[seed],
                      seed == 3 ? std::vector<std::size_t>{40} : levels[seed % 3]);
    BOOST_TEST_CONTEXT("seed " << seed) { test(drawn, generator, seed); }
  }
}

BOOST_AUTO_TEST_CASE(stored_rows_stand_for_the_design) {
  EngineRows stored;  // its memory is used again
  for_each_table([&](const Drawn& drawn, std::mt19937_64& generator, unsigned) {
    const arma::uvec rows = arma::reverse(row_range(0, drawn.table.rows));
    const arma::mat design = design_rows(drawn.inputs, drawn.table, rows).rows;
    arma::vec frequencies = synthetic::uniform(generator, rows.n_elem, 1, 0, 2) / rows.n_elem;
    frequencies(arma::find(design.col(design.n_cols / 2) != 0)).zeros();  // so it is constant
    frequencies[0] = 0.01;
    const Scaling scaling = scaling_of(design, frequencies);
    const arma::mat scaled = scaled_design(design, scaling);
    const arma::mat weights = synthetic::normal(generator, 3, design.n_cols);
    const arma::mat slopes = synthetic::normal(generator, rows.n_elem, 3);
    for (const Engine engine : every<Engine>()) {
      const Evaluator evaluator{engine, in_parallel(2)};
      evaluator.write_design(drawn.inputs, drawn.table, {}, rows, stored);
      BOOST_TEST(stored.packed.size() == (engine == Engine::fast ? drawn.wide : 0));
      BOOST_TEST(near(whole_rows(stored)->design, design, 0));
      BOOST_TEST(near(scaling_of(stored, frequencies).centers, scaling.centers));
      BOOST_TEST(near(scaling_of(stored, frequencies).scales, scaling.scales));
      scale_rows(stored, scaling);
      BOOST_TEST(near(whole_design(stored, {3, 1}), scaled.rows(arma::uvec{3, 1}), 0));
      evaluator.write_design(drawn.inputs, drawn.table, scaling, rows, stored);
      BOOST_TEST(near(whole_rows(stored)->design, scaled, 0));
      BOOST_TEST(near(sums_on(stored, weights), scaled * weights.t()));
      BOOST_TEST(near(slopes_by_weight(stored, slopes), slopes.t() * scaled));
    }
  });
}

BOOST_AUTO_TEST_CASE(the_engines_score_and_refuse_the_same_rows) {
  for_each_table([](const Drawn& drawn, std::mt19937_64& generator, unsigned seed) {
    Model model{drawn.inputs, synthetic::setting(seed, 3).network};
    model.network.hidden[0].weights = synthetic::normal(generator, 4, design_width(drawn.inputs));
    const Scores expected = score(model, drawn.table);
    for (const Engine engine : every<Engine>()) {
      const Scores found = Evaluator{engine}.score(model, drawn.table);
      BOOST_TEST(near(found.outputs, expected.outputs, engine == Engine::plain ? 0 : 1e-12));
      BOOST_TEST(std::ranges::equal(found.uncodable, expected.uncodable, [](auto one, auto other) {
        return one ? other && one->reason == other->reason && one->input == other->input : !other;
      }));
    }
  });
}

arma::vec numbers_in(const std::vector<Loss>& losses) {
  std::vector<double> numbers;
  for (const Loss& loss : losses) numbers.insert(numbers.end(), {loss.n, loss.sum});
  return {numbers};
}

// The plain engine is the formulas themselves, to the last bit.
BOOST_AUTO_TEST_CASE(the_engines_have_the_nodes_losses_and_gradient_of_the_formulas) {
  for_each_table([](const Drawn& drawn, std::mt19937_64& generator, unsigned seed) {
    auto [objective, network, rows] = synthetic::setting(seed + 12, drawn.table.rows);
    const std::vector<Response>& responses = objective.responses;
    if (seed % 4 == 0) objective.loss_weights = arma::linspace(2, 3, responses.size());
    if (seed % 5 == 0) rows.offsets.reset();
    const arma::uvec all = row_range(0, drawn.table.rows);
    rows.design = design_rows(drawn.inputs, drawn.table, all).rows;
    const Scaling scaling = scaling_of(rows.design, rows.frequencies);
    rows.design = scaled_design(rows.design, scaling);
    network.hidden[0].weights = 0.1 * synthetic::normal(generator, 4, rows.design.n_cols);
    EngineRows stored{rows};
    Evaluator().write_design(drawn.inputs, drawn.table, scaling, all, stored);
    const Pass pass = forward(network, rows.design);
    const arma::vec losses = numbers_in(losses_on(responses, network, rows));
    const arma::vec gradient = flat_weights(objective_gradient(objective, network, rows));
    const double smoothing = seed % 2 == 0 ? 0.4 : 1;
    const Evaluation smooth = smoothed_evaluation(objective, network, rows, smoothing);
    for (const Engine engine : every<Engine>()) {
      const Evaluator evaluator{engine, in_parallel(2)};
      const auto same = [&](const arma::mat& found, const arma::mat& expected) -> bool {
        return near(found, expected, engine == Engine::plain ? 0 : 1e-10);
      };
      const Pass found = evaluator.forward(network, stored);
      BOOST_TEST(std::ranges::equal(found.nodes, pass.nodes, same));
      BOOST_TEST(same(found.outputs, pass.outputs));
      BOOST_TEST(same(evaluator.outputs(network, stored), pass.outputs));
      BOOST_TEST(same(evaluator.activate(Activation::tanh, pass.outputs.col(0)),
                      activate(Activation::tanh, pass.outputs.col(0))));
      BOOST_TEST(same(numbers_in(evaluator.losses_on(responses, network, stored)), losses));
      BOOST_TEST(same(numbers_in(evaluator.losses_of(responses, rows.actual,
                                                     outputs_on(network, rows), rows.frequencies)),
                      losses));
      const Evaluation exact = evaluator.evaluate(objective, network, stored);
      BOOST_TEST(same(numbers_in(exact.losses), losses));
      BOOST_TEST(same(numbers_in(exact.smoothed), losses));
      BOOST_TEST(same(flat_weights(exact.gradient), gradient));
      const Evaluation rounded = evaluator.evaluate(objective, network, stored, smoothing);
      BOOST_TEST(same(numbers_in(rounded.losses), losses));
      BOOST_TEST(same(numbers_in(rounded.smoothed), numbers_in(smooth.smoothed)));
      BOOST_TEST(same(flat_weights(rounded.gradient), flat_weights(smooth.gradient)));
    }
  });
}

BOOST_AUTO_TEST_CASE(an_overflow_shows_in_the_loss_if_its_row_counts) {
  for (const Engine engine : every<Engine>()) {
    for (const double smoothing : {0.0, 0.4}) {
      auto [objective, network, rows] = synthetic::setting(6, 12);
      rows.frequencies[4] = 0;
      rows.actual.row(5).fill(kMissing);
      const Evaluation tame = Evaluator{engine}.evaluate(objective, network, {rows}, smoothing);
      rows.offsets.rows(4, 5).fill(kInfinity);
      const Evaluation wild = Evaluator{engine}.evaluate(objective, network, {rows}, smoothing);
      BOOST_TEST(near(numbers_in(wild.smoothed), numbers_in(tame.smoothed), 0));
      BOOST_TEST(near(flat_weights(wild.gradient), flat_weights(tame.gradient), 0));
      rows.frequencies[4] = 1;
      const Evaluation lost = Evaluator{engine}.evaluate(objective, network, {rows}, smoothing);
      BOOST_TEST(!std::isfinite(misfit(objective, lost.smoothed)));
    }
  }
}

BOOST_AUTO_TEST_CASE(one_row_may_have_many_levels_or_a_residual_too_small_to_square) {
  const Objective objective{{{"r", Type::continuous, true},
                             {"c", Type::categorical, false, std::vector<std::string>(999)}},
                            Penalty::none,
                            0,
                            {1, 1}};
  const Network network = zero_network({tanh_layer(1)}, 1, 999);
  const Rows rows{arma::ones(1), {{1e-200, 7}}, {1}};
  BOOST_TEST(near(flat_weights(Evaluator().evaluate(objective, network, {rows}).gradient),
                  flat_weights(objective_gradient(objective, network, rows))));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
