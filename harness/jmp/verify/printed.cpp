#include "neuralspec/harness/jmp/verify/printed.hpp"

#include <algorithm>
#include <cmath>

#include "neuralspec/formulas/error.hpp"
#include "neuralspec/harness/suite/yaml.hpp"
#include "neuralspec/io/table/cells.hpp"

namespace neuralspec {
namespace {

// JMP prints a measure in nine characters and drops trailing zeros, so its 0.48994 is 0.4899400.
// Its rates have three decimals, of which a JSON writer may have dropped some.
constexpr int kMeasureWidth = 9;
constexpr int kRateDecimals = 3;

std::optional<FigureKind> figure_kind(std::string_view name) {
  static const std::map<std::string, FigureKind> kinds{
      {"generalizedrsquare", FigureKind::generalized_r2},
      {"rsquare", FigureKind::generalized_r2},
      {"entropyrsquare", FigureKind::entropy_r2},
      {"rase", FigureKind::rmse},
      {"rmse", FigureKind::rmse},
      {"meanabsdev", FigureKind::mad},
      {"misclassificationrate", FigureKind::misclassification},
      {"-loglikelihood", FigureKind::nll},
      {"\u2212loglikelihood", FigureKind::nll},
      {"sse", FigureKind::sse},
      {"sumfreq", FigureKind::n},
      {"stddev", FigureKind::response_sd},
      {"confusionmatrix", FigureKind::confusion},
      {"confusionrates", FigureKind::confusion_rates}};
  const auto found = kinds.find(loose_key(name));
  return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

int decimals_in(std::string_view numeral) {
  numeral = numeral.substr(0, numeral.find_first_of("eE"));
  const std::size_t point = numeral.find('.');
  return point == std::string_view::npos ? 0 : static_cast<int>(numeral.size() - point - 1);
}

// Half a unit of the last place either way. `least_decimals` puts back zeros that were dropped.
void set_rounding(PrintedFigure& figure, int least_decimals) {
  if (!figure.range) return;
  const std::size_t mark = figure.text.find_first_of("eE");
  const double place =
      mark == std::string::npos
          ? -std::max(decimals_in(figure.text), least_decimals)
          : cell_number(figure.text.substr(mark + 1)).value_or(0) - decimals_in(figure.text);
  const double half = std::pow(10.0, place) / 2;
  figure.range = {figure.range->low - half, figure.range->high + half};
}

// So far with no rounding.
PrintedFigure read_figure(const Field& field, std::string name) {
  PrintedFigure figure{std::move(name), field.is_null() ? "." : field.text()};
  constexpr std::string_view kMinus = "\u2212";
  figure.text = without_blanks(figure.text);
  if (figure.text.starts_with(kMinus)) figure.text.replace(0, kMinus.size(), "-");
  if (figure.text == "." || figure.text.empty()) return figure;
  const std::optional<double> value = cell_number(figure.text);
  if (!value) {
    field.refuse("is " + shown(figure.text) +
                 ", not a number; write it as printed, with a decimal point and no separators");
  }
  figure.range = {*value, *value};
  return figure;
}

// A count is exact, unless fractional frequencies give it decimals.
PrintedFigure read_count(const Field& field, std::string name) {
  PrintedFigure count = read_figure(field, std::move(name));
  if (count.range && count.range->low != std::floor(count.range->low)) set_rounding(count, 0);
  return count;
}

PrintedMatrix read_printed_matrix(const Field& field, const std::string& name, FigureKind kind) {
  PrintedMatrix matrix;
  const std::vector<Field> rows = field.items();
  for (const Field& row : rows) {
    matrix.emplace_back();
    for (const Field& cell : row.items()) {
      const bool is_count = kind == FigureKind::confusion;
      const PrintedFigure figure = is_count ? read_count(cell, name) : read_figure(cell, name);
      if (is_count && (!figure.range || figure.range->high < 0)) cell.refuse("is no count");
      matrix.back().push_back(figure);
    }
    if (matrix.back().size() != rows.size())
      row.refuse("must be as long as the matrix is tall, for a square matrix");
  }
  if (rows.size() < 2) field.refuse("must have a row for each of two levels or more");
  return matrix;
}

void set_rate_rounding(PrintedMatrix& rates) {
  int most = 0;
  for (const auto& row : rates) {
    for (const PrintedFigure& rate : row) most = std::max(most, decimals_in(rate.text));
  }
  for (auto& row : rates) {
    for (PrintedFigure& rate : row) set_rounding(rate, std::min(most, kRateDecimals));
  }
}

void add_figure(PrintedSet& set, const std::string& key, const Field& value) {
  const std::optional<FigureKind> kind = figure_kind(key);
  if (kind && std::ranges::any_of(set.order, [&](auto& seen) { return seen.second == kind; })) {
    value.refuse("is already given under another name");
  }
  set.order.emplace_back(key, kind);
  if (kind == FigureKind::confusion) {
    set.confusion = read_printed_matrix(value, key, *kind);
  } else if (kind == FigureKind::confusion_rates) {
    set.confusion_rates = read_printed_matrix(value, key, *kind);
  } else if (kind) {
    set.figures[*kind] = kind == FigureKind::n ? read_count(value, key) : read_figure(value, key);
  }
}

PrintedSet read_printed_set(const Field& field, const std::string& name) {
  if (!field.json().is_object()) field.refuse("must map the names of figures to their values");
  PrintedSet set{.name = name};
  for (const auto& entry : field.json().items()) {
    add_figure(set, entry.key(), field[entry.key().c_str()]);
  }
  if (!set.confusion.empty() && !set.confusion_rates.empty() &&
      set.confusion.size() != set.confusion_rates.size()) {
    field.refuse("has a confusion matrix and rates of different sizes");
  }
  set_rate_rounding(set.confusion_rates);
  return set;
}

// A report is in JMP's format if most of its measures fill the width. One that was rounded further
// on its way here is taken at the digits it has.
void set_measure_rounding(PrintedReport& report) {
  std::vector<PrintedFigure*> measures;
  for (PrintedSet& set : report.sets) {
    for (auto& [kind, figure] : set.figures) {
      if (kind == FigureKind::response_sd) {
        set_rounding(figure, 0);  // it comes from elsewhere
      } else if (kind != FigureKind::n && figure.range) {
        measures.push_back(&figure);
      }
    }
  }
  const auto full = std::ranges::count_if(
      measures, [](const PrintedFigure* figure) { return figure->text.size() == kMeasureWidth; });
  const bool as_jmp = 2 * full > std::ssize(measures);
  for (PrintedFigure* figure : measures) {
    const auto whole = static_cast<int>(std::min(figure->text.find('.'), figure->text.size()));
    set_rounding(*figure, as_jmp ? kMeasureWidth - whole - 1 : 0);
  }
}

PrintedReport read_printed_report(const Field& field, std::size_t number) {
  const Field sets = field["sets"];
  for (const auto& entry : field.json().items()) {
    if (figure_kind(entry.key()))
      field.refuse("has " + shown(entry.key()) + " outside `sets`; put it under its set");
  }
  if (!sets.json().is_object()) sets.refuse("must map each set's name to its figures");
  PrintedReport report{.id = field.has("id") ? field["id"].text() : std::to_string(number)};
  const auto listed = [&](const char* key) {
    return field.has(key) && !field[key].is_null() ? field[key].items() : std::vector<Field>{};
  };
  const std::size_t levels = listed("levels").size();
  report.levels = levels;
  report.categorical = levels > 0;
  for (const Field& line : listed("header")) {
    report.robust = report.robust || loose_key(line.text()).starts_with("robust");
  }
  for (const auto& entry : sets.json().items()) {
    const Field figures = sets[entry.key().c_str()];
    const PrintedSet& set = report.sets.emplace_back(read_printed_set(figures, entry.key()));
    if (levels > 0 && !set.confusion.empty() && set.confusion.size() != levels) {
      figures.refuse("needs a row of the confusion matrix for each level");
    }
    report.categorical = report.categorical || !set.confusion.empty() ||
                         !set.confusion_rates.empty() ||
                         set.figures.contains(FigureKind::entropy_r2) ||
                         set.figures.contains(FigureKind::misclassification);
  }
  set_measure_rounding(report);
  return report;
}

}  // namespace

std::vector<PrintedReport> read_printed_reports(const std::filesystem::path& path) {
  std::vector<PrintedReport> reports;
  read_fields(read_yaml(path, Scalars::verbatim), [&](const Field& top) {
    for (const Field& report : top.json().is_object() ? std::vector{top} : top.items()) {
      reports.push_back(read_printed_report(report, reports.size() + 1));
    }
  });
  return reports;
}

}  // namespace neuralspec
