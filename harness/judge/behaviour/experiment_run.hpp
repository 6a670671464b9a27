// What an experiment of spec/14-behaviour.md works with: made-up tables, fits and signs.
//
// An experiment is one function, which is run twice. The first run only collects its requests, and
// every prediction is 0. The second gets the replies. So which fits it asks for, and what it draws,
// must never depend on a prediction.
#pragma once

#include <functional>

#include "neuralspec/formulas/data.hpp"
#include "neuralspec/harness/judge/draws.hpp"
#include "neuralspec/harness/judge/judge.hpp"

namespace neuralspec::behaviour {

using Labels = std::vector<std::string>;

// A table and the options of its fit. A missing cell is NaN, and a level is an index.
struct Sheet {
  arma::mat x;
  arma::mat y;
  Json options;  // what differs from 3 tanh nodes, the squared penalty and every third row held out
  std::map<arma::uword, Labels> input_levels;
  std::map<arma::uword, Labels> response_levels;
  bool robust = false;
};

// Options.
Json nodes(std::size_t count, const char* activation = "tanh");
Json sets_in_turn(arma::uword rows, const Labels& turn);

// The rows twice, to train and to validate. Early stopping then has no reason to act, and no
// penalty can win.
Sheet validated_on_itself(const arma::mat& x, const arma::mat& y, Json options);

// The same with linear nodes and no penalty, which must reach the linear model's optimum.
Sheet fitted_to_the_end(const arma::mat& x, const arma::mat& y, Json options = Json::object());

class ExperimentRun {
 public:
  // With no replies, it only collects the requests.
  ExperimentRun(const Case& test, const std::vector<Json>* replies);

  // Uniform on (-2, 2); normal; and a level for each row of probabilities.
  arma::mat inputs(arma::uword rows, arma::uword columns);
  arma::mat noise(arma::uword rows, double spread, arma::uword columns = 1);
  arma::vec levels(const arma::mat& probabilities);

  // The predictions for the new rows: a column for each continuous response and each level.
  // `attempt` is added to the seed. A row with a missing cell may have none, and is then NaN.
  arma::mat fit(const Sheet& sheet, const arma::mat& new_rows, long attempt = 0);

  // Those of `tries` seeds that have the least `fault`, which forgives a local minimum.
  arma::mat best_fit(const Sheet& sheet, const arma::mat& new_rows, long tries,
                     const std::function<double(const arma::mat&)>& fault);

  // The latest fit's result. It is null in the first run.
  [[nodiscard]] const Json& result() const { return result_; }

  // Unless `holds`, the case fails with this sign. Gives `holds`.
  bool expect(bool holds, const char* sign, const std::string& message, Json expected = {},
              Json actual = {});
  bool at_least(double found, double floor, const char* sign, const std::string& what);
  bool at_most(double found, double limit, const char* sign, const std::string& what);

  Draws draws;
  std::vector<Json> requests;
  Verdict verdict;

 private:
  const Case* test_;
  const std::vector<Json>* replies_;
  Json result_;
};

// 1 - SSE / SST of predictions against the true, noiseless values.
double r2_against(const arma::vec& truth, const arma::vec& predicted);

// How much of a pattern the predictions have: their slope on it.
double share_of(const arma::vec& pattern, const arma::vec& predicted);

// The weighted least squares fit of `values` on the columns of `x` and an intercept.
arma::vec linear_fit(const arma::mat& x, const arma::vec& values, const arma::vec& weights);

// The root mean square of what an affine function of `x` leaves of the predictions.
double bend_of(const arma::mat& x, const arma::vec& predicted);

// How far values at evenly spaced points are from a + b tanh(c t + d), as a share of their range.
double distance_from_one_tanh(const arma::vec& values);

// The root mean square distance of rows of two values from the nearest line.
double distance_from_line(const arma::mat& points);

// How far values along a line turn back, which is 0 if they only rise or only fall.
double turn_of(const arma::vec& values);

// The largest difference between two fits' predictions.
double gap_between(const arma::mat& first, const arma::mat& second);

// A bump in the first input and a slope in the second. A linear model gets under 0.3 of it.
arma::vec bump_and_slope(const arma::mat& x);

// Of variance 1. It is spread over eight inputs, so that no random start points along it.
arma::vec hidden_pattern(const arma::mat& x);

// 360 rows of 9 inputs. Each has a twin, 180 rows on, with the opposite hidden pattern, so that no
// chance correlation points along it either.
arma::mat mirrored_inputs(ExperimentRun& run);

using Experiment = void (*)(ExperimentRun&);
using Experiments = std::map<std::string, Experiment>;

Experiments network_experiments();
Experiments response_experiments();
Experiments selection_experiments();
Experiments option_experiments();
Experiments classifier_experiments();

}  // namespace neuralspec::behaviour
