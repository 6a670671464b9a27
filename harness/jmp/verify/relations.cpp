#include "neuralspec/harness/jmp/verify/relations.hpp"

#include <fmt/format.h>

#include <functional>

#include "neuralspec/formulas/likelihood.hpp"
#include "neuralspec/formulas/measures.hpp"

namespace neuralspec {
namespace {

// For the rounding of doubles, here and in JMP's sums. A ninth character is worth 1e-8 or more.
constexpr double kArithmeticSlack = 1e-13;

using Arguments = std::vector<double>;
using FigureFormula = std::function<std::optional<double>(const Arguments&)>;

// A range, and the figures that it was worked out from.
struct Known {
  Interval range;
  std::vector<FigureKind> from;
};

using MaybeKnown = std::optional<Known>;

// Each formula is monotonic in each argument, so its range is that of its values at the corners.
MaybeKnown range_of(const FigureFormula& formula, const std::vector<MaybeKnown>& arguments) {
  Known result{{kInfinity, -kInfinity}, {}};
  std::vector<Interval> ranges;
  for (const MaybeKnown& argument : arguments) {
    if (!argument) return {};
    ranges.push_back(argument->range);
    result.from.insert(result.from.end(), argument->from.begin(), argument->from.end());
  }
  for (unsigned corner = 0; corner < 1U << ranges.size(); ++corner) {
    Arguments values;
    for (const Interval& range : ranges) {
      values.push_back(((corner >> values.size()) & 1U) != 0 ? range.high : range.low);
    }
    const std::optional<double> value = formula(values);
    if (!value || std::isnan(*value)) return {};
    result.range = {std::min(result.range.low, *value), std::max(result.range.high, *value)};
  }
  return result;
}

bool overlap(Interval printed, Interval allowed) {
  const double slack = kArithmeticSlack * std::abs(printed.high);
  return printed.low - slack <= allowed.high && allowed.low <= printed.high + slack;
}

struct SetCheck {
  const PrintedSet& set;
  std::vector<Relation> relations;

  // A figure as an argument: the part of its range that is not below `least`, if there is any.
  [[nodiscard]] MaybeKnown given(FigureKind kind, double least = 0) const {
    const auto found = set.figures.find(kind);
    if (found == set.figures.end()) return {};
    const std::optional<Interval> range = found->second.range;
    if (!range || range->high < least) return {};
    return Known{{std::max(range->low, least), range->high}, {kind}};
  }

  void compare(FigureKind kind, const PrintedFigure& figure, const char* clause,
               const MaybeKnown& allowed, bool is_bound) {
    if (!allowed || !figure.range) return;
    relations.push_back({kind, allowed->from, clause, figure.name, figure.text, allowed->range,
                         overlap(*figure.range, allowed->range), is_bound});
  }

  void equals(FigureKind kind, const char* clause, const MaybeKnown& allowed) {
    if (set.figures.contains(kind)) compare(kind, set.figures.at(kind), clause, allowed, false);
  }

  void at_least(FigureKind kind, const char* clause, const MaybeKnown& least) {
    if (!set.figures.contains(kind) || !least) return;
    compare(kind, set.figures.at(kind), clause, Known{{least->range.low, kInfinity}, least->from},
            true);
  }

  void at_most(FigureKind kind, const char* clause, const MaybeKnown& most) {
    if (!set.figures.contains(kind) || !most) return;
    compare(kind, set.figures.at(kind), clause, Known{{-kInfinity, most->range.high}, most->from},
            true);
  }
};

Known fixed_at(double value) { return {{value, value}, {}}; }

MaybeKnown either_known(const MaybeKnown& first, const MaybeKnown& second) {
  return first ? first : second;
}

// SSE, RMSE and the likelihood are three views of one number, so each pair is compared.
void relate_continuous(SetCheck& check, bool robust) {
  const MaybeKnown sse = check.given(FigureKind::sse);
  const MaybeKnown rmse = check.given(FigureKind::rmse);
  const MaybeKnown count = check.given(FigureKind::n, kLeastCount);
  const MaybeKnown n =
      either_known(count, range_of([](auto& at) { return at[0] / (at[1] * at[1]); }, {sse, rmse}));
  const MaybeKnown rmse_from_sse =
      range_of([](auto& at) { return root_mean_square(at[0], at[1]); }, {sse, count});
  const MaybeKnown sse_from_rmse =
      range_of([](auto& at) { return at[0] * at[0] * at[1]; }, {rmse, count});
  check.equals(FigureKind::rmse, "MEASURE-ERRORS", rmse_from_sse);
  MaybeKnown rmse_from_nll;
  if (robust) {
    check.equals(FigureKind::nll, "LIK-LAPLACIAN",
                 range_of([](auto& at) { return laplacian_likelihood(at[0] * at[1], at[1]); },
                          {check.given(FigureKind::mad), n}));
  } else {
    check.equals(
        FigureKind::nll, "LIK-GAUSSIAN",
        range_of([](auto& at) { return gaussian_likelihood(at[0], at[1]); }, {sse, count}));
    check.equals(
        FigureKind::nll, "LIK-GAUSSIAN",
        range_of([](auto& at) { return gaussian_likelihood(at[0] * at[0] * at[1], at[1]); },
                 {rmse, n}));
    rmse_from_nll =
        range_of([](auto& at) { return std::exp(at[0] / at[1] - gaussian_likelihood(1, 1)); },
                 {check.given(FigureKind::nll, -kInfinity), count});
    // The report has no total sum of squares, so without this any r² below 1 is possible.
    check.equals(FigureKind::generalized_r2, "MEASURE-R2-CONTINUOUS",
                 range_of([](auto& at) { return 1 - at[0] / ((at[1] - 1) * at[2] * at[2]); },
                          {either_known(sse, sse_from_rmse), check.given(FigureKind::n, 1),
                           check.given(FigureKind::response_sd)}));
  }
  check.at_most(FigureKind::generalized_r2, "MEASURE-R2-CONTINUOUS", fixed_at(1));
  check.at_most(FigureKind::mad, "MEASURE-ERRORS",
                either_known(rmse, either_known(rmse_from_sse, rmse_from_nll)));
}

// The least and the greatest counts that the confusion matrix may stand for.
struct CountBounds {
  arma::mat low;
  arma::mat high;

  // For a quantity that grows with every count.
  [[nodiscard]] Known of(const std::function<double(const arma::mat&)>& quantity) const {
    return {{quantity(low), quantity(high)}, {FigureKind::confusion}};
  }

  [[nodiscard]] Known total() const {
    return of([](const arma::mat& cells) { return arma::accu(cells); });
  }

  [[nodiscard]] MaybeKnown misclassification() const {
    const Interval all = total().range;
    const Known right = of([](const arma::mat& cells) { return arma::trace(cells); });
    const Known wrong{{all.low - right.range.low, all.high - right.range.high}, {}};
    const auto rate = [](auto& at) { return misclassification_rate({{at[0], at[1]}, {0, 0}}); };
    return range_of(rate, {right, wrong});
  }
};

CountBounds count_bounds(const PrintedMatrix& confusion) {
  const arma::mat zeros(confusion.size(), confusion.size(), arma::fill::zeros);
  CountBounds counts{zeros, zeros};
  for (arma::uword row = 0; row < zeros.n_rows; ++row) {
    for (arma::uword column = 0; column < zeros.n_cols; ++column) {
      const Interval range = confusion[row][column].range.value_or(Interval{});
      counts.low(row, column) = std::max(range.low, 0.0);
      counts.high(row, column) = range.high;
    }
  }
  return counts;
}

void relate_rates(SetCheck& check, const CountBounds& counts) {
  const auto rate = [](auto& at) { return confusion_rates(arma::mat({{at[0], at[1]}}))(0, 0); };
  for (arma::uword row = 0; row < check.set.confusion_rates.size(); ++row) {
    const Interval total =
        counts.of([&](const arma::mat& cells) { return arma::accu(cells.row(row)); }).range;
    for (arma::uword column = 0; column < counts.low.n_cols; ++column) {
      const Interval cell{counts.low(row, column), counts.high(row, column)};
      const Known rest{{total.low - cell.low, total.high - cell.high}, {FigureKind::confusion}};
      PrintedFigure printed = check.set.confusion_rates[row][column];
      printed.name += fmt::format(", row {}, column {},", row + 1, column + 1);
      check.compare(FigureKind::confusion_rates, printed, "MEASURE-CONFUSION",
                    range_of(rate, {Known{cell, {}}, rest}), false);
    }
  }
}

// The row totals give the null likelihood, and with it both r² from the likelihood and each from
// the other.
void relate_confusion(SetCheck& check, const CountBounds& counts) {
  const Known n = counts.total();
  const Known null_nll = counts.of(
      [](const arma::mat& cells) { return categorical_null_likelihood(arma::sum(cells, 1)); });
  check.equals(FigureKind::n, "MEASURE-CONFUSION", n);
  check.equals(FigureKind::misclassification, "MEASURE-CONFUSION", counts.misclassification());
  relate_rates(check, counts);

  constexpr Type kType = Type::categorical;
  const MaybeKnown nll = check.given(FigureKind::nll);
  check.equals(FigureKind::entropy_r2, "MEASURE-ENTROPY",
               range_of([](auto& at) { return entropy_r2(kType, at[0], at[1]); }, {nll, null_nll}));
  check.equals(FigureKind::generalized_r2, "MEASURE-R2-CATEGORICAL",
               range_of([](auto& at) { return generalized_r2(kType, at[0], at[1], at[2]); },
                        {nll, null_nll, n}));
  check.equals(
      FigureKind::generalized_r2, "MEASURE-R2-CATEGORICAL",
      range_of([](auto& at) { return generalized_r2(kType, (1 - at[0]) * at[1], at[1], at[2]); },
               {check.given(FigureKind::entropy_r2, -kInfinity), null_nll, n}));
}

// With no matrix, the entropy r² gives the null likelihood, unless it may be 1.
void relate_without_confusion(SetCheck& check) {
  const auto from_entropy = [](auto& at) -> std::optional<double> {
    if (at[1] >= 1) return {};
    return generalized_r2(Type::categorical, at[0], at[0] / (1 - at[1]), at[2]);
  };
  check.equals(FigureKind::generalized_r2, "MEASURE-R2-CATEGORICAL",
               range_of(from_entropy, {check.given(FigureKind::nll),
                                       check.given(FigureKind::entropy_r2, -kInfinity),
                                       check.given(FigureKind::n, kLeastCount)}));
}

// The greatest e^2 / -log(1 - e), rounded up. It is reached at e = 0.715.
constexpr double kMostSquaredErrorPerLoss = 0.4073;

// A row's error e = 1 - p lies in [0, 1], and its loss is -log(1 - e). With K levels, e is at least
// 1/2 where the row is misclassified, and at most 1 - 1/K where it is not. Each bound is the mean
// of an inequality between these, or Jensen's.
void bound_errors(SetCheck& check, const MaybeKnown& loss, const MaybeKnown& wrong,
                  const MaybeKnown& levels) {
  const char* clause = "MEASURE-ERRORS-CATEGORICAL";
  const MaybeKnown mad = check.given(FigureKind::mad);
  const MaybeKnown rmse = check.given(FigureKind::rmse);
  const auto most = [&](FigureKind kind, const FigureFormula& bound,
                        const std::vector<MaybeKnown>& from) {
    check.at_most(kind, clause, range_of(bound, from));
  };
  const auto least = [&](FigureKind kind, const FigureFormula& bound, const MaybeKnown& from) {
    check.at_least(kind, clause, range_of(bound, {from}));
  };
  check.at_most(FigureKind::mad, clause, rmse);
  most(FigureKind::mad, [](auto& at) { return -std::expm1(-at[0]); }, {loss});
  most(FigureKind::mad, [](auto& at) { return 1 - (1 - at[0]) / at[1]; }, {wrong, levels});
  least(
      FigureKind::mad, [](auto& at) { return at[0] * at[0]; }, rmse);
  least(
      FigureKind::mad, [](auto& at) { return at[0] / 2; }, wrong);

  check.at_least(FigureKind::rmse, clause, mad);
  least(
      FigureKind::rmse, [](auto& at) { return std::sqrt(at[0]) / 2; }, wrong);
  most(FigureKind::rmse, [](auto& at) { return std::sqrt(at[0]); }, {mad});
  most(FigureKind::rmse, [](auto& at) { return std::sqrt(kMostSquaredErrorPerLoss * at[0]); },
       {loss});
  most(FigureKind::rmse, [](auto& at) { return std::sqrt(at[0] + (at[1] - at[0]) / at[2]); },
       {mad, wrong, levels});

  most(FigureKind::misclassification, [](auto& at) { return 2 * at[0]; }, {mad});
  most(FigureKind::misclassification, [](auto& at) { return 4 * at[0] * at[0]; }, {rmse});
  most(FigureKind::misclassification, [](auto& at) { return at[0] / std::log(2.0); }, {loss});
}

// Each row of rates sums to 1, and the misclassification rate is a weighted mean of the rows' own.
void bound_rates(SetCheck& check) {
  const char* clause = "MEASURE-CONFUSION";
  const PrintedMatrix& rates = check.set.confusion_rates;
  Known wrong{{kInfinity, -kInfinity}, {FigureKind::confusion_rates}};
  for (std::size_t row = 0; row < rates.size(); ++row) {
    Interval sum;
    for (const PrintedFigure& rate : rates[row]) {
      check.compare(FigureKind::confusion_rates, rate, clause, Known{{0, 1}, {}}, true);
      const Interval range = rate.range.value_or(Interval{0, 1});
      sum = {sum.low + range.low, sum.high + range.high};
    }
    const PrintedFigure total{fmt::format("The sum of row {}", row + 1),
                              fmt::format("{:.10g}", (sum.low + sum.high) / 2), sum};
    check.compare(FigureKind::confusion_rates, total, clause, fixed_at(1), true);
    const Interval right = rates[row][row].range.value_or(Interval{0, 1});
    wrong.range = {std::min(wrong.range.low, 1 - right.high),
                   std::max(wrong.range.high, 1 - right.low)};
  }
  if (rates.empty()) return;
  check.at_least(FigureKind::misclassification, clause, wrong);
  check.at_most(FigureKind::misclassification, clause, wrong);
}

void relate_categorical(SetCheck& check, std::size_t listed_levels) {
  MaybeKnown n = check.given(FigureKind::n, kLeastCount);
  MaybeKnown wrong = check.given(FigureKind::misclassification);
  if (check.set.confusion.empty()) {
    relate_without_confusion(check);
    bound_rates(check);
  } else {
    const CountBounds counts = count_bounds(check.set.confusion);
    relate_confusion(check, counts);
    n = counts.total();
    wrong = counts.misclassification();
  }
  const std::size_t count =
      std::max({listed_levels, check.set.confusion.size(), check.set.confusion_rates.size()});
  const MaybeKnown levels = count < 2 ? MaybeKnown() : fixed_at(static_cast<double>(count));
  const MaybeKnown loss =
      range_of([](auto& at) { return at[0] / at[1]; }, {check.given(FigureKind::nll), n});
  bound_errors(check, loss, wrong, levels);
  // The null likelihood is at most n log K, and the generalized r² is concave in the entropy r².
  check.at_most(FigureKind::entropy_r2, "MEASURE-ENTROPY",
                range_of([](auto& at) { return 1 - at[0] / std::log(at[1]); }, {loss, levels}));
  check.at_most(FigureKind::entropy_r2, "MEASURE-R2-CATEGORICAL",
                range_of([](auto& at) { return std::max(at[0], 0.0); },
                         {check.given(FigureKind::generalized_r2, -kInfinity)}));
  check.at_least(FigureKind::nll, "LIK-MULTINOMIAL", fixed_at(0));
  check.at_most(FigureKind::generalized_r2, "MEASURE-R2-CATEGORICAL", fixed_at(1));
  check.at_most(FigureKind::entropy_r2, "MEASURE-ENTROPY", fixed_at(1));
  check.at_most(FigureKind::rmse, "MEASURE-ERRORS-CATEGORICAL", fixed_at(1));
  check.at_most(FigureKind::mad, "MEASURE-ERRORS-CATEGORICAL", fixed_at(1));
  check.at_least(FigureKind::misclassification, "MEASURE-CONFUSION", fixed_at(0));
  check.at_most(FigureKind::misclassification, "MEASURE-CONFUSION", fixed_at(1));
}

}  // namespace

std::vector<Relation> relations_of(const PrintedReport& report, const PrintedSet& set) {
  SetCheck check{set, {}};
  if (report.categorical) {
    relate_categorical(check, report.levels);
  } else {
    relate_continuous(check, report.robust);
  }
  for (const FigureKind kind :
       {FigureKind::rmse, FigureKind::mad, FigureKind::sse, FigureKind::response_sd}) {
    check.at_least(kind, report.categorical ? "MEASURE-ERRORS-CATEGORICAL" : "MEASURE-ERRORS",
                   fixed_at(0));
  }
  check.at_least(FigureKind::n, "MEASURE-SETS", fixed_at(kLeastCount));
  return std::move(check.relations);
}

}  // namespace neuralspec
