// The blocks of a document that only a page can show.
#pragma once

#include <armadillo>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "neuralspec/report/analysis/profiles.hpp"

namespace neuralspec::doc {

inline constexpr arma::uword kMostPoints = 600;
inline constexpr std::size_t kColours = 8;

enum class Mark {
  line,
  dots,
  line_and_dots,
  guide,  // a dashed grey line, which does not widen the axes
  ring    // marks a point
};

// It keeps at most kMostPoints of the finite points, so a plot is small however long the table is.
struct Series {
  Series(std::string name, const arma::vec& all_x, const arma::vec& all_y, Mark drawn_as,
         std::size_t colour_number = 0);

  std::string label;  // for the key; none if empty
  Mark mark;
  std::size_t colour;
  arma::vec x_ends;  // the lowest and the highest of all, if any is finite
  arma::vec y_ends;
  arma::uword points = 0;  // that are finite
  arma::vec x;             // of those that are kept
  arma::vec y;
};

struct Plot {
  std::string title;
  std::string x_label;
  std::string y_label;
  std::vector<Series> series;
  // If given, x is 0, 1, ... and these label it. Long ones are numbered, and listed in the key.
  std::vector<std::string> x_names;
  bool whole_x = false;  // x counts something, so ticks are whole numbers
  std::optional<std::array<double, 2>> y_range;
  int width = 360;
  int height = 250;
  std::vector<double> bounds;  // values of x that get a dotted line
};

// Horizontal bars from 0, each with its value.
struct Bars {
  std::string title;
  std::vector<std::string> names;
  arma::vec values;
};

// One column of a network's diagram.
struct Tier {
  std::vector<std::string> names;
  std::vector<Activation> activations;  // of a hidden layer
  arma::mat edges;   // into this tier: weight times the standard deviation of the value read
  arma::uvec drawn;  // the strongest
};

struct Diagram {
  std::vector<Tier> tiers;      // the inputs, each hidden layer, and the outputs
  std::size_t stage_nodes = 0;  // in each boosting stage; 0 without boosting
};

// Responses against inputs, drawn at the typical cells. The page holds the model and a script,
// which puts live curves in the place of those.
struct Profiler {
  const Model* model = nullptr;
  std::vector<Marginal> marginals;
  arma::uvec profiled;             // the inputs that have curves
  std::vector<Profile> profiles;   // of those inputs
  std::vector<arma::mat> typical;  // the prediction of each response
  std::vector<arma::uvec> curves;  // for each response shown, the predictions' columns to draw
};

}  // namespace neuralspec::doc
