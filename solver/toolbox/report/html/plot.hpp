// Plots as inline SVG. Labels are plain text. Points that are not finite are passed over. Titles
// and keys stand outside the SVG, where they wrap and can meet no tick.
#pragma once

#include <armadillo>
#include <array>
#include <optional>
#include <string>
#include <vector>

namespace neuralspec::html {

// A curve or cloud is thinned to this many points, and its key then says so.
inline constexpr arma::uword kMostPoints = 600;
inline constexpr std::size_t kColours = 8;

// At most `most` of the rows, in order: one drawn from each of so many equal stretches. Taking
// every k-th would show only one of two kinds of row that alternate.
arma::uvec cloud_rows(const arma::uvec& rows, arma::uword most);

const char* colour(std::size_t index);

enum class Mark {
  line,
  dots,
  line_and_dots,
  guide,  // a dashed grey line, which does not widen the axes
  ring    // marks a point
};

struct Series {
  std::string label;  // for the key; none if empty
  arma::vec x;
  arma::vec y;
  Mark mark = Mark::line;
  std::size_t colour = 0;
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

std::string figure_of(const Plot& plot);

// Horizontal bars from 0, each with its value.
std::string bar_figure(const std::string& title, const std::vector<std::string>& names,
                       const arma::vec& values);

std::string key_entry(const std::string& label, const char* fill);

}  // namespace neuralspec::html
