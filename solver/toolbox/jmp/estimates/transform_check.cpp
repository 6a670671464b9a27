// Whether the weights of an Estimates table belong on the inputs as they stand. The same weights
// score the data under rival readings of the inputs, and the likelihoods are compared. The fit was
// made under the true reading, so that one is the likeliest, however weak the fit is.
#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <numbers>

#include "neuralspec/fit/prepare/johnson_fit.hpp"
#include "neuralspec/formulas/design.hpp"
#include "neuralspec/formulas/johnson.hpp"
#include "neuralspec/jmp/estimates/checked_rows.hpp"
#include "neuralspec/jmp/estimates/estimates.hpp"

namespace neuralspec::importing {
namespace {

// log 100. A false reading is 100 times as likely as the true one in at most 1 sample of 100.
constexpr double kDecisive = 2 * std::numbers::ln10;

// A scale and a transform mean little on fewer.
constexpr arma::uword kFewestCheckedRows = 10;

// JMP leaves some inputs as they are, by a rule that is not known. So the joint rivals transform
// those of the first rank, those of the first two, and all.
constexpr std::size_t kRanks = 3;

struct RivalValues {
  // The Johnson transform, and its curve without gamma and delta, as JMP's formulas show it.
  std::array<arma::vec, 2> values;
  std::size_t rank = 0;  // 1 if a tenth of the values are one; 2 if JOHNSON-FIT leaves it alone
};

arma::vec standardised(const arma::vec& cells) {
  return (cells - arma::mean(cells)) / (arma::stddev(cells) + DBL_MIN);
}

RivalValues rival_values(const arma::vec& cells) {
  std::optional<Johnson> transform = fit_johnson(cells, arma::ones(cells.n_elem));
  if (!transform) return {{standardised(cells), standardised(cells)}, 2};
  const arma::vec sorted = arma::sort(cells);
  const arma::uword run = std::max<arma::uword>(1, cells.n_elem / 10);
  const bool tied = arma::any(sorted.head(cells.n_elem - run) == sorted.tail(cells.n_elem - run));
  const arma::vec values = transformed(*transform, cells);
  return {{values, (values - transform->gamma) / transform->delta}, tied ? 1U : 0U};
}

// JMP's transform need not be ours. This is the least misfit with the input shifted, stretched,
// bent or squeezed in its tails: by as little as its sampling error, and by more.
double nudged_misfit(const CheckedRows& rows, const arma::vec& cells, const arma::rowvec& weights) {
  const double spread = arma::stddev(cells);
  const arma::vec unit = standardised(cells);
  const std::array<arma::vec, 4> moves{arma::vec(arma::ones(cells.n_elem)), unit,
                                       arma::vec(arma::sqrt(1 + arma::square(unit)) - 1),
                                       arma::vec(arma::asinh(2 * unit) / 2 - unit)};
  double least = kInfinity;
  for (const arma::vec& move : moves) {
    const arma::mat change = spread * move * weights;
    for (const double step : {0.5 / std::sqrt(static_cast<double>(cells.n_elem)), 0.1, 0.4}) {
      least = std::min({least, rows.misfit(rows.sums() + step * change),
                        rows.misfit(rows.sums() - step * change)});
    }
  }
  return least;
}

// What a right reading may leave to gain, since a fit stops early and has not seen every row: in
// log likelihood, a tenth of the residuals' variance.
double excused_gain(const Model& model, const CheckedRows& rows) {
  return 0.05 * static_cast<double>(rows.rows().n_elem * model.responses.size());
}

// The least misfits of the rival readings.
struct Rivals {
  double joint = kInfinity;   // with the inputs transformed together
  double single = kInfinity;  // with one of them transformed
  std::string suspect;        // an input that the data would rather read in another way
};

Rivals rivals_of(const Model& model, const Table& inputs, const CheckedRows& rows, double plain) {
  Rivals rivals;
  std::vector<arma::mat> joint(2 * kRanks, rows.sums());
  std::size_t first_rank = kRanks;
  arma::uword column = 0;
  for (std::size_t index = 0; index < model.inputs.size(); ++index) {
    const Input& input = model.inputs[index];
    column += element_count(input);
    if (input.type != Type::continuous) continue;
    const arma::vec cells = inputs.columns[index].cells(rows.rows());
    const arma::rowvec weights = model.network.hidden[0].weights.col(column - 1).t();
    const auto [values, rank] = rival_values(cells);
    first_rank = std::min(first_rank, rank);
    double least = kInfinity;
    for (std::size_t form = 0; form < values.size(); ++form) {
      const arma::mat change = (values.at(form) - cells) * weights;
      for (std::size_t wider = rank; wider < kRanks; ++wider) joint[2 * wider + form] += change;
      least = std::min(least, rows.misfit(rows.sums() + change));
    }
    rivals.single = std::min(rivals.single, least);
    // Where an input is near its own transform, a small gain is all that there would be to see.
    const bool near = arma::mean(arma::square(values[0] - cells)) < 0.25;
    const double excused = near ? 0 : excused_gain(model, rows);
    if (rivals.suspect.empty() &&
        std::min(least, nudged_misfit(rows, cells, weights) + excused) < plain - kDecisive) {
      rivals.suspect = cited(input.name);
    }
  }
  for (std::size_t index = 2 * first_rank; index < joint.size(); ++index) {
    rivals.joint = std::min(rivals.joint, rows.misfit(joint[index]));
  }
  return rivals;
}

// Why the data do not vouch for the inputs; empty if they do. Throws Refusal if they show the
// model to be wrong, by a far wider margin.
std::string doubt_of(const Model& model, const Table& inputs, const CheckedRows& rows,
                     Place place) {
  const arma::uword count = rows.rows().n_elem;
  if (count < kFewestCheckedRows) {
    return fmt::format(
        "the data cannot tell, with under {} rows that have every input and response",
        kFewestCheckedRows);
  }
  const double plain = rows.misfit(rows.sums());
  const double null = rows.null_misfit();
  const Rivals rivals = rivals_of(model, inputs, rows, plain);
  if (plain > null + 2 * kDecisive) {
    throw Refusal(place,
                  "the estimates fit the data far worse than a constant does, so the fit used "
                  "Transform Covariates, or the title is wrong, or these are not its rows, each as "
                  "often as it counted");
  }
  if (std::min(rivals.joint, rivals.single) <
      std::min(plain, null) - 2 * kDecisive - excused_gain(model, rows)) {
    throw Refusal(place,
                  "the estimates fit the data far better with inputs transformed, so the fit used "
                  "Transform Covariates, and the table lacks its transforms");
  }
  if (!rivals.suspect.empty()) {
    return "the data leave doubt, since the estimates fit them better with " + rivals.suspect +
           " changed";
  }
  if (plain < std::min(rivals.joint, null) - kDecisive) return "";
  return fmt::format("the data cannot tell, since the estimates fit them about as well {}",
                     rivals.joint < null ? "with the inputs transformed" : "as a constant does");
}

}  // namespace

Message vouch_for_inputs(const Model& model, const Table& inputs, const Table& responses, bool word,
                         Place place) {
  Message rounded = "printed estimates are rounded";
  if (std::ranges::count(model.inputs, Type::continuous, &Input::type) == 0) return rounded;
  const Message doubt = inputs.rows == 0
                            ? say("there is no {} to check that against", option::kData)
                            : doubt_of(model, inputs, CheckedRows(model, inputs, responses), place);
  if (doubt.empty()) return rounded + "; the responses in the data show no transform of an input";
  if (word) {
    return say("{}; that no input was transformed rests on {} alone", rounded,
               option::kUntransformed);
  }
  throw Refusal(place, say("the table does not show whether the fit used Transform Covariates, and "
                           "{}. If you know that it did not, give {}",
                           doubt, option::kUntransformed));
}

}  // namespace neuralspec::importing
