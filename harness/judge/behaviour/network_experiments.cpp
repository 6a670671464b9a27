// Experiments on what a network can learn, and what it cannot.
#include "neuralspec/harness/judge/behaviour/experiment_run.hpp"

namespace neuralspec::behaviour {
namespace {

// BEHAVE-LEARN
void learns(ExperimentRun& run) {
  const arma::mat x = run.inputs(240, 2);
  const arma::mat fresh = run.inputs(100, 2);
  const arma::vec truth = 3 + 2 * bump_and_slope(fresh);
  const Finding best = run.best_fit({x, 3 + 2 * bump_and_slope(x) + run.noise(240, 0.2), nodes(5)},
                                    fresh, 4, at_least(0.6), std::bind_front(r2_against, truth));
  const arma::vec found = best.predictions;
  const double correlation = arma::as_scalar(arma::cor(truth, found));
  const char* sign = "learns-poorly";
  if (arma::range(found) == 0 || !(correlation > 0.2)) {
    sign = "learns-nothing";
  } else if (correlation > 0.9 && std::abs(arma::mean(found)) < 0.5 &&
             std::abs(arma::stddev(found) - 1) < 0.25) {
    sign = "right-shape-wrong-unit";
  } else if (bend_of(fresh, found) < 1e-3) {
    sign = "only-affine";
  }
  run.check(best, sign, "r² on a bump and a slope");
}

// BEHAVE-UNIT
void units(ExperimentRun& run) {
  const arma::mat x = run.inputs(240, 2);
  const arma::mat fresh = run.inputs(100, 2);
  const arma::vec y = bump_and_slope(x) + run.noise(240, 0.1);
  const auto best_r2 = [&](const arma::rowvec& factors, const arma::rowvec& shifts, double unit) {
    const arma::vec truth = unit * bump_and_slope(fresh);
    const arma::mat shifted = x.each_row() + shifts;
    const arma::mat fresh_shifted = fresh.each_row() + shifts;
    return run.best_fit({shifted.each_row() % factors, unit * y, nodes(5)},
                        fresh_shifted.each_row() % factors, 4, at_least(0.6),
                        std::bind_front(r2_against, truth));
  };
  run.check(best_r2({2e-6, 1e3}, {500, 10}, 1), "inputs-unit",
            "r² with inputs near 0.001 and 10,000");
  run.check(best_r2({1, 1}, {0, 0}, 1e-5), "response-unit", "r² with a response near 0.00001");
}

// BEHAVE-NODES
void one_node(ExperimentRun& run) {
  const arma::vec x = run.inputs(150, 1);
  const arma::vec y = 2 * arma::tanh(3 * x) + 0.6 * arma::square(x) - x + run.noise(150, 0.1);
  const arma::vec far_out{-2e6, -1e6, 1e6, 2e6};
  const arma::vec found =
      run.fit({x, y, nodes(1)}, arma::join_cols(far_out, arma::linspace(-2, 2, 41)));
  const arma::vec curve = found.tail(41);
  if (run.check(turn_of(curve), at_most(0.05), "one-node-turns",
                "one tanh node is monotone, yet the distance that the prediction turns back")) {
    const double unbounded = std::abs(found[0] - found[1]) + std::abs(found[2] - found[3]);
    run.check(std::max(distance_from_one_tanh(curve), unbounded), at_most(1e-3),
              "one-node-not-tanh", "the distance of one node's prediction from a tanh curve");
  }
}

// BEHAVE-NODES: the predictions of H nodes span H dimensions, so three reach 0.6 of five
// independent responses.
void enough_nodes(ExperimentRun& run) {
  const arma::mat x = run.inputs(210, 5);
  // The first five new rows each differ from the sixth in one input.
  const arma::mat fresh = arma::join_cols(arma::eye(6, 5), run.inputs(100, 5));
  const Finding best = run.best_fit({x, x + run.noise(210, 0.5, 5), nodes(8)}, fresh, 3,
                                    at_least(0.7), [&](const arma::mat& own) {
                                      return 1 - arma::accu(arma::square(own - fresh)) /
                                                     arma::accu(arma::square(fresh));
                                    });
  const arma::mat& found = best.predictions;
  const arma::vec say =
      arma::max(arma::abs(found.head_rows(5).eval().each_row() - found.row(5)), 1);
  if (say.max() == 0 ||
      run.check(say.min() / say.max(), at_least(1e-9), "an-input-has-no-say",
                "the least effect of five equal inputs, as a share of the largest,")) {
    const arma::vec spreads = arma::svd(found.each_row() - arma::mean(found));
    run.check(best, spreads.min() < 1e-4 * spreads.max() ? "too-few-dimensions" : "responses-off",
              "r² of 8 nodes on five responses");
  }
}

// BEHAVE-LEARN: one node is monotone in a level's number, and these effects are not.
void categorical_input(ExperimentRun& run) {
  const arma::vec effects{1, -1, 0, -1, 1};
  const auto drawn = [&](arma::uword rows) {
    arma::mat x = run.inputs(rows, 2);
    for (arma::uword row = 0; row < rows; ++row) x(row, 0) = static_cast<double>(row % 5);
    return x;
  };
  const auto truth_of = [&](const arma::mat& x) -> arma::vec {
    return effects(arma::conv_to<arma::uvec>::from(x.col(0))) + 0.2 * x.col(1);
  };
  const arma::mat x = drawn(150);
  const arma::mat fresh = arma::flipud(drawn(49));
  const arma::vec truth = truth_of(fresh);
  const Sheet sheet{
      x, truth_of(x) + run.noise(150, 0.2), nodes(1), {{0, {"ash", "elm", "fir", "oak", "yew"}}}};
  run.check(run.best_fit(sheet, fresh, 3, at_least(0.6), std::bind_front(r2_against, truth)),
            "levels-not-learnt", "r² of one node on an input of five levels");
}

// BEHAVE-KINDS
void linear_nodes(ExperimentRun& run) {
  const arma::mat x = run.inputs(150, 2);
  const arma::mat fresh = 2 * run.inputs(60, 2);
  const arma::vec y = bump_and_slope(x) + x.col(1) + run.noise(150, 0.1);
  run.check(bend_of(fresh, run.fit({x, y, nodes(3, "linear")}, fresh)), at_most(1e-3),
            "linear-nodes-bend", "the distance of linear nodes' prediction from an affine one");
}

// BEHAVE-KINDS
void gaussian_node(ExperimentRun& run) {
  const arma::vec x = run.inputs(150, 1);
  const arma::vec y = 2 * arma::exp(-arma::square(x - 0.7)) + run.noise(150, 0.1);
  const auto ends_apart = [](const arma::mat& ends) { return std::abs(ends[0] - ends[1]); };
  run.check(run.best_fit({x, y, nodes(1, "gaussian")}, arma::vec{-1e4, 1e4}, 2, at_most(0.01),
                         ends_apart),
            "gaussian-ends-differ",
            "the gap between a Gaussian node's predictions far out on the two sides");
}

// BEHAVE-KINDS: tanh nodes alone are level far out, and linear nodes alone do not bend.
void mixed_layer(ExperimentRun& run) {
  const arma::vec x = run.inputs(150, 1);
  const arma::vec y = x + 2 * arma::tanh(4 * x) + run.noise(150, 0.1);
  const arma::vec fresh = arma::join_cols(arma::vec{1e6, 2e6}, arma::linspace(-2, 2, 41));
  const auto lesser = [&](const arma::mat& own) {
    return std::min(std::abs(own[1] - own[0]), bend_of(fresh.tail(41), own.col(0).tail(41)));
  };
  const Json layer{{"hidden", Json::array({Json::array({"tanh", "linear"})})}};
  run.check(run.best_fit({x, y, layer}, fresh, 3, at_least(1e-3), lesser), "layer-of-one-kind",
            "the lesser of the bend and the rise far out, for a tanh and a linear node,");
}

// BEHAVE-KINDS: both responses read one node, so their predictions lie on a line.
void two_layers(ExperimentRun& run) {
  const arma::mat x = run.inputs(150, 2);
  Json options = nodes(4);
  options["hidden"].push_back({"tanh"});
  const arma::mat found = run.fit({x, x + run.noise(150, 0.3, 2), options}, run.inputs(60, 2));
  run.check(distance_from_line(found), at_most(1e-3), "second-layer-too-wide",
            "behind a last layer of one node, the distance of two predictions from a line");
}

}  // namespace

Experiments network_experiments() {
  return {{"learns", learns},
          {"units", units},
          {"one-node", one_node},
          {"enough-nodes", enough_nodes},
          {"categorical-input", categorical_input},
          {"linear-nodes", linear_nodes},
          {"gaussian-node", gaussian_node},
          {"mixed-layer", mixed_layer},
          {"two-layers", two_layers}};
}

}  // namespace neuralspec::behaviour
