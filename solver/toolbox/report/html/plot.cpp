#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "neuralspec/embedded/page_axes_html.hpp"
#include "neuralspec/embedded/page_bars_html.hpp"
#include "neuralspec/embedded/page_figure_html.hpp"
#include "neuralspec/report/document/numbers.hpp"
#include "neuralspec/report/html/drawings.hpp"
#include "neuralspec/report/html/labels.hpp"
#include "neuralspec/report/html/template.hpp"

namespace neuralspec::html {
namespace {

using doc::Mark;
using doc::Plot;
using doc::Series;

// In pixels.
constexpr double kPlotTop = 8;
constexpr double kPlotRight = 12;
constexpr double kTickDigit = 7;  // the width of a digit in a tick's label
constexpr double kTickGap = 6;    // between two labels
constexpr double kTickRow = 19;   // under the axis, for level labels; and between slanted ones
constexpr double kTitleRow = 16;  // of the plot's height, for the title of the x axis
constexpr double kWidestTurned = 98;
constexpr double kUprightPitch = 12;  // between labels that are turned by 90 degrees
constexpr double kSlant = 0.71;       // the sine of 45 degrees

// Maps values to pixels.
struct Axis {
  double low = kInfinity;
  double high = -kInfinity;
  double from = 0;
  double to = 0;

  void cover(const arma::vec& values) {
    for (const double value : values) {
      if (!std::isfinite(value)) continue;
      low = std::min(low, value);
      high = std::max(high, value);
    }
  }

  void add_margin() {
    if (low > high) low = high = 0;
    const double size = std::max(std::abs(low), std::abs(high));
    double margin = 0.05 * (high - low);
    if (margin <= 1e-12 * size) margin = size == 0 ? 1 : 0.05 * size;
    low -= margin;
    high += margin;
  }

  [[nodiscard]] double at(double value) const {
    return std::clamp(from + (value - low) / (high - low) * (to - from), -1e4, 1e4);
  }
};

struct Tick {
  double value;
  std::string label;
};

// At most about `most` ticks, at multiples of 1, 2 or 5 times a power of ten.
std::vector<Tick> round_ticks(const Axis& axis, double most, double least_step) {
  const double rough = std::max((axis.high - axis.low) / most, least_step);
  const double power = std::pow(10, std::floor(std::log10(rough)));
  double step = 10 * power;
  for (const double factor : {5, 2, 1}) {
    if (factor * power >= rough) step = factor * power;
  }
  const double size = std::max(std::abs(axis.low), std::abs(axis.high));
  std::vector<Tick> ticks;
  if (!std::isfinite(size / step)) return ticks;
  const int digits = std::max(6, static_cast<int>(std::log10(size / step + 1)) + 2);
  const double first = std::ceil(axis.low / step);
  for (int index = 0; (first + index) * step <= axis.high; ++index) {
    ticks.push_back({(first + index) * step, figure((first + index) * step, digits)});
  }
  return ticks;
}

double widest_label(const std::vector<Tick>& ticks) {
  double widest = 0;
  for (const Tick& tick : ticks) widest = std::max(widest, kTickDigit * text_width(tick.label));
  return widest;
}

double tick_pitch(const std::vector<Tick>& ticks, const Axis& x) {
  return ticks.size() < 2 ? x.to - x.from : x.at(ticks[1].value) - x.at(ticks[0].value);
}

// Every tick, or every second or third, so that each has `room`.
std::vector<Tick> spaced_ticks(const std::vector<Tick>& ticks, const Axis& x, double room) {
  const auto step = static_cast<std::size_t>(std::ceil(room / std::max(tick_pitch(ticks, x), .01)));
  std::vector<Tick> kept;
  for (std::size_t index = 0; index < ticks.size(); index += step) kept.push_back(ticks[index]);
  return kept;
}

struct XTicks {
  std::vector<Tick> ticks;
  int turn = 0;     // in degrees
  std::string key;  // markup: the names that numbers stand for
};

// As many as have room for their labels, between each other and within the figure.
XTicks number_ticks(const Plot& plot, const Axis& x) {
  std::vector<Tick> ticks = round_ticks(x, (x.to - x.from) / 40, plot.whole_x ? 1 : 0);
  std::erase_if(ticks, [&](const Tick& tick) {
    const double half = widest_label({tick}) / 2;
    return x.at(tick.value) < half || x.at(tick.value) + half > plot.width;
  });
  return {spaced_ticks(ticks, x, widest_label(ticks) + kTickGap)};
}

// Names lie level if they fit, are turned if they are short, and else give way to numbers. Slanted
// names may move the axis to the right.
XTicks name_ticks(const Plot& plot, Axis& x) {
  XTicks names;
  for (const std::string& name : plot.x_names) {
    names.ticks.push_back({static_cast<double>(names.ticks.size()), name});
  }
  const double widest = widest_label(names.ticks);
  if (widest + kTickGap <= tick_pitch(names.ticks, x)) return names;
  if (widest > kWidestTurned) {
    for (std::size_t index = 0; index < names.ticks.size(); ++index) {
      std::string& label = names.ticks[index].label;
      names.key += fmt::format("<span><b>{}</b> {}</span> ", index + 1, prose(label));
      label = fmt::to_string(index + 1);
    }
    return {spaced_ticks(names.ticks, x, widest_label(names.ticks) + 2), 0, names.key};
  }
  Axis moved = x;
  for (const Tick& tick : names.ticks) {
    const double overhang = kSlant * (widest_label({tick}) + kTickRow) - moved.at(tick.value);
    moved.from += std::max(0.0, std::ceil(overhang));
  }
  if (tick_pitch(names.ticks, moved) < kTickRow) {
    return {spaced_ticks(names.ticks, x, kUprightPitch), 90};
  }
  x = moved;
  return {names.ticks, 45};
}

double to_tenths(double pixels) { return std::round(10 * pixels) / 10; }

Json tick_fields(const std::vector<Tick>& ticks, const Axis& axis) {
  Json fields = Json::array();
  for (const auto& [value, label] : ticks) {
    fields.push_back({{"at", to_tenths(axis.at(value))}, {"label", label}});
  }
  return fields;
}

std::string series_markup(const Series& series, const Axis& x, const Axis& y) {
  std::string line;
  std::string dots;  // strokes of no length, drawn by their round caps
  for (arma::uword index = 0; index < series.x.n_elem; ++index) {
    const std::string point =
        fmt::format("{:.1f} {:.1f}", x.at(series.x[index]), y.at(series.y[index]));
    line += (line.empty() ? "M" : "L") + point;
    dots += "M" + point + "h0";
  }
  const auto path = [](const std::string& steps, const char* stroke, const char* style) {
    return fmt::format(R"(<path d="{}" stroke="{}" {}/>)", steps, stroke, style);
  };
  const char* own = colour(series.colour);
  switch (series.mark) {
    case Mark::line:
      return path(line, own, R"(stroke-width="1.8")");
    case Mark::dots:
      return path(dots, own, R"(stroke-width="4.5" opacity=".65")");
    case Mark::line_and_dots:
      return path(line, own, R"(stroke-width="1.4")") + path(dots, own, R"(stroke-width="6")");
    case Mark::guide:
      return path(line, "#8b94a1", R"(stroke-dasharray="4 4")");
    case Mark::ring:
      break;
  }
  return path(dots, "#000", R"(stroke-width="12")") + path(dots, "#fff", R"(stroke-width="7")");
}

std::string series_key(const std::vector<Series>& all) {
  std::string key;
  arma::uword longest = 0;
  for (const Series& series : all) {
    longest = std::max(longest, series.points);
    if (series.label.empty()) continue;
    key += series.mark == Mark::ring
               ? fmt::format(R"(<span><i class="ring"></i>{}</span> )", prose(series.label))
               : key_entry(series.label, colour(series.colour));
  }
  if (longest <= doc::kMostPoints) return key;
  return key +
         fmt::format("<span>Drawn through {} of {} points.</span> ", doc::kMostPoints, longest);
}

Json axis_title(const std::string& text) { return text.empty() ? Json() : Json(prose(text)); }

}  // namespace

// Okabe and Ito's palette, which colour-blind readers can tell apart.
const char* colour(std::size_t index) {
  constexpr std::array<const char*, doc::kColours> kPalette{
      "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6b6b6b", "#b8ad1f"};
  return kPalette.at(index % doc::kColours);
}

std::string key_entry(const std::string& label, const char* fill) {
  return fmt::format(R"(<span><i style="color:{}"></i>{}</span> )", fill, prose(label));
}

std::string drawn(const Plot& plot) {
  Axis x{.to = plot.width - kPlotRight};
  Axis y{.from = plot.height - kTickRow - kTitleRow, .to = kPlotTop};
  for (const Series& series : plot.series) {
    if (series.mark == Mark::guide) continue;
    x.cover(series.x_ends);
    if (!plot.y_range) y.cover(series.y_ends);
  }
  if (plot.y_range) y.cover({(*plot.y_range)[0], (*plot.y_range)[1]});
  if (!plot.x_names.empty()) x.cover({-0.4, static_cast<double>(plot.x_names.size()) - 0.6});
  x.add_margin();
  y.add_margin();
  const std::vector<Tick> y_ticks = round_ticks(y, (y.from - y.to) / 26, 0);
  x.from = std::ceil(widest_label(y_ticks) + kTickGap);
  const XTicks x_ticks = plot.x_names.empty() ? number_ticks(plot, x) : name_ticks(plot, x);
  std::string marks;
  for (const Series& series : plot.series) marks += series_markup(series, x, y) + "\n";
  Json bounds = Json::array();
  for (const double bound : plot.bounds) bounds.push_back(to_tenths(x.at(bound)));
  const std::string drawing =
      filled(embedded::page_axes_html, {{"left", x.from},
                                        {"right", x.to},
                                        {"top", y.to},
                                        {"bottom", y.from},
                                        {"width", x.to - x.from},
                                        {"height", y.from - y.to},
                                        {"turn", x_ticks.turn == 0 ? Json() : Json(x_ticks.turn)},
                                        {"x_ticks", tick_fields(x_ticks.ticks, x)},
                                        {"y_ticks", tick_fields(y_ticks, y)},
                                        {"bounds", bounds},
                                        {"marks", marks}});
  const double slant = std::sin(x_ticks.turn * arma::datum::pi / 180) * widest_label(x_ticks.ticks);
  return filled(embedded::page_figure_html,
                {{"title", plot.title},
                 {"caption", prose(plot.title)},
                 {"x_title", axis_title(plot.x_label)},
                 {"y_title", axis_title(plot.y_label)},
                 {"width", plot.width},
                 {"height", static_cast<int>(y.from + kTickRow + std::ceil(slant))},
                 {"drawing", drawing},
                 {"key", series_key(plot.series) + x_ticks.key}});
}

std::string drawn(const doc::Bars& bars) {
  const auto& [title, names, values] = bars;
  constexpr std::size_t kWidestName = 48;
  const std::vector<std::string> labels = distinct_labels(names, kWidestName);
  const double largest = values.empty() ? 0 : values.max();
  Json fields = Json::array();
  for (std::size_t index = 0; index < names.size(); ++index) {
    fields.push_back({{"name", prose(labels[index])},
                      {"percent", values[index] > 0 ? to_tenths(100 * values[index] / largest) : 0},
                      {"value", fmt::format("{:.3f}", values[index])}});
  }
  return filled(
      embedded::page_bars_html,
      {{"title", title}, {"caption", prose(title)}, {"colour", colour(0)}, {"bars", fields}});
}

}  // namespace neuralspec::html
