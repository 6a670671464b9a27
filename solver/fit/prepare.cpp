#include "neuralspec/fit/prepare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "neuralspec/fast/packer.hpp"
#include "neuralspec/fit/johnson_fit.hpp"
#include "neuralspec/fit/memory.hpp"
#include "neuralspec/fit/row_worth.hpp"
#include "neuralspec/formulas/measures.hpp"
#include "neuralspec/formulas/pca.hpp"

namespace neuralspec {
namespace {

// Outside these spreads, a sum of squares or a weight on the user's scale leaves a double's range.
constexpr double kSmallestSpread = 1e-140;
constexpr double kLargestSpread = 1e140;

void check_spread(const std::string& name, double spread) {
  if (spread == 0 || (spread >= kSmallestSpread && spread <= kLargestSpread)) return;
  throw Error(Fault::invalid_argument,
              fmt::format("the standard deviation of \"{}\" is outside {} to {}; change its unit",
                          name, kSmallestSpread, kLargestSpread));
}

std::vector<Response> learn_responses(const Data& data, const arma::uvec& training,
                                      const arma::uvec& seen, const FitOptions& options) {
  std::vector<Response> responses;
  for (const Column& column : data.responses.columns) {
    if (arma::find_finite(column.cells.elem(training)).eval().empty()) {
      throw Error(
          Fault::no_data,
          fmt::format("the response \"{}\" has no value in the training rows", column.name));
    }
    Response response{column.name, column.type,
                      std::ranges::count(options.robust, column.name) > 0};
    if (column.type == Type::categorical) response.levels = levels_in(column, seen);
    check_response(response);
    responses.push_back(response);
  }
  return responses;
}

Input learn_input(const Column& column, const arma::vec& frequencies, const arma::uvec& training,
                  const arma::uvec& seen, const FitOptions& options) {
  Input input{.name = column.name, .type = column.type};
  if (column.type == Type::categorical) {
    input.levels = levels_in(column, seen);
  } else {
    const arma::vec cells = column.cells.elem(training);
    const arma::vec present = cells.elem(counted_rows(cells, frequencies.elem(training)));
    if (!present.empty()) input.range = {present.min(), present.max()};
    if (options.transform_covariates)
      input.transform = fit_johnson(cells, frequencies.elem(training));
  }
  if (options.informative_missing) learn_missing_coding(input, column, frequencies, training, seen);
  return input;
}

// FIT-UNIT: continuous responses are fitted standardised.
Scaling learn_units(const Fold& fold, const Data& data, const arma::uvec& training) {
  const arma::uword outputs = output_count(fold.responses);
  Scaling units{arma::zeros(outputs), arma::ones(outputs)};
  for (std::size_t index = 0; index < fold.responses.size(); ++index) {
    const Column& column = data.responses.columns[index];
    if (column.type == Type::categorical) continue;
    const arma::uvec rows = training.elem(arma::find_finite(column.cells.elem(training)));
    const arma::vec frequencies = data.frequencies.elem(rows);
    arma::vec values = column.cells.elem(rows);
    if (fold.responses[index].robust) values = tamed(values, frequencies);
    const auto [center, scale] = moments(values, frequencies);
    if (scale == 0) {
      throw Error(Fault::invalid_argument,
                  fmt::format("the response \"{}\" is {} in every training row ({} in all), so "
                              "there is nothing to fit",
                              column.name, center, rows.n_elem));
    }
    check_spread(column.name, scale);
    const arma::uword output = output_span(fold.responses, index).a;
    units.centers[output] = center;
    units.scales[output] = scale;
  }
  return units;
}

// Gives the set its design, scaled if the fold has a scaling yet, and its frequencies.
void read_inputs(const Fold& fold, const Data& data, ScaledRows& rows, const ForEach& for_each) {
  Packer(fold.inputs, data.inputs, fold.scaling, fold.most_unpacked)
      .pack(rows.numbers, rows, for_each);
  rows.frequencies = data.frequencies.elem(rows.numbers);
}

void standardise_responses(const Fold& fold, arma::mat& actual) {
  for (std::size_t index = 0; index < fold.responses.size(); ++index) {
    const arma::uword output = output_span(fold.responses, index).a;
    actual.col(index) =
        (actual.col(index) - fold.units.centers[output]) / fold.units.scales[output];
  }
}

// The rows with standardised responses, and a design that is not yet scaled.
ScaledRows standardised_rows(const Fold& fold, const Data& data, const arma::uvec& numbers) {
  ScaledRows rows;
  rows.numbers = numbers;
  read_inputs(fold, data, rows, in_turn);
  rows.actual = actual_values(fold.responses, data.responses, numbers);
  rows.row_worth = row_worth(fold.responses, rows.actual, rows.frequencies);
  standardise_responses(fold, rows.actual);
  for (std::size_t index = 0; index < fold.responses.size(); ++index) {
    const double scale = fold.units.scales[output_span(fold.responses, index).a];
    rows.unit_shift +=
        arma::accu(rows.frequencies.elem(arma::find_finite(rows.actual.col(index)))) *
        std::log(scale);
  }
  return rows;
}

// Replaces the design by its leading principal components, learnt from the training rows.
void project_on_components(Fold& fold, long count) {
  const arma::uword elements = design_width(fold.inputs) - 1;
  require(elements > 0, Fault::no_data, "there is no input to take principal components of");
  const Components all = principal_components(fold.training.design.head_cols(elements),
                                              fold.training.frequencies, /*standardize=*/true);
  // Scaling a component that is only rounding noise would make an input of that noise.
  const arma::uword varying = arma::accu(all.variances > 1e-16 * all.variances[0]);
  if (static_cast<arma::uword>(count) > varying) {
    throw Error(Fault::invalid_argument,
                fmt::format("{} principal components were asked for, but the training rows vary "
                            "along only {}",
                            count, varying));
  }
  fold.components = leading(all, count);
  for (ScaledRows* rows : {&fold.training, &fold.validation}) {
    rows->design = with_ones(component_scores(*fold.components, rows->design.head_cols(elements)));
  }
}

void scale_design(Fold& fold) {
  fold.scaling = scaling_of(fold.training, fold.training.frequencies);
  const std::vector<std::string> names = element_names(fold.inputs);
  for (arma::uword element = 0; element < fold.scaling.scales.n_elem; ++element) {
    check_spread(names[element], fold.scaling.scales[element]);
  }
  for (ScaledRows* rows : {&fold.training, &fold.validation}) scale_rows(*rows, fold.scaling);
}

// Calls task(index, room) for each index, on `at_once` threads that have a room each.
void in_rooms(std::size_t count, std::size_t at_once, const ForEach& for_each,
              const std::function<void(std::size_t, Fold&)>& task) {
  std::atomic<std::size_t> next = 0;
  for_each(at_once, [&](std::size_t /*thread*/) {
    Fold room;
    for (std::size_t index = next++; index < count; index = next++) task(index, room);
  });
}

// Says which inputs cost the rows, since that is the usual cause.
[[noreturn]] void refuse_empty_set(const Data& data, const Partition& partition, Set set) {
  const LeftOut& left_out = partition.left_out;
  std::string message =
      fmt::format("no {} row is left of the {} in the table", name_of(set), data.inputs.rows);
  if (left_out.no_response > 0) {
    message += fmt::format("; {} have no response", left_out.no_response);
  }
  if (left_out.missing_input > 0) {
    const auto worst = std::ranges::max_element(left_out.missing_by_input);
    message += fmt::format(
        "; {} have a missing input (\"{}\" is missing in {}), which --informative-missing would "
        "keep",
        left_out.missing_input, data.inputs.columns[worst - left_out.missing_by_input.begin()].name,
        *worst);
  }
  throw Error(Fault::no_data, message);
}

Fold learn_fold(const Data& data, const std::vector<Set>& sets, const FitOptions& options,
                const ForEach& for_each) {
  const arma::uvec training = rows_in(sets, Set::training);
  const arma::uvec validation = rows_in(sets, Set::validation);
  require(!training.empty(), Fault::no_data, "no training row is left");
  const arma::vec frequencies = data.frequencies(training);
  if (options.criteria) check_sample_size(frequencies, "the criteria");
  if (options.components) check_sample_size(frequencies, "principal components");
  if (options.transform_covariates) check_sample_size(frequencies, "a Johnson fit");
  const arma::uvec seen = arma::join_cols(training, validation);
  Fold fold;
  fold.most_unpacked = most_unpacked(options);
  fold.responses = learn_responses(data, training, seen, options);
  fold.units = learn_units(fold, data, training);
  fold.inputs.resize(data.inputs.columns.size());
  const ForEach for_each_input = options.transform_covariates ? for_each : in_turn;
  std::atomic<std::size_t> begun = 0;
  for_each_input(fold.inputs.size(), [&](std::size_t index) {
    if (options.counter) options.counter("prepared inputs", begun++, fold.inputs.size());
    fold.inputs[index] =
        learn_input(data.inputs.columns[index], data.frequencies, training, seen, options);
  });
  fold.training = standardised_rows(fold, data, training);
  fold.validation = standardised_rows(fold, data, validation);
  fold.frequency = arma::accu(fold.training.frequencies);
  for (std::size_t index = 0; index < fold.responses.size(); ++index) {
    fold.null_losses.push_back(null_loss(fold.responses[index], fold.training.actual.col(index),
                                         fold.training.frequencies));
  }
  if (options.components) project_on_components(fold, *options.components);
  scale_design(fold);
  return fold;
}

arma::uword rows_fitted(const std::vector<Set>& sets) {
  return std::ranges::count(sets, Set::training) + std::ranges::count(sets, Set::validation);
}

}  // namespace

Fold prepare_fold(const Data& data, const std::vector<Set>& sets, const FitOptions& options,
                  const ForEach& for_each) {
  check_memory(data, options, rows_fitted(sets), 1);
  return learn_fold(data, sets, options, for_each);
}

std::vector<Fold> prepare_folds(const Data& data, const Partition& partition,
                                const FitOptions& options, const ForEach& for_each) {
  const arma::uword rows = rows_fitted(partition.sets);
  check_memory(data, options, rows, partition.fold_count);
  std::vector<Fold> folds(partition.fold_count);
  const auto prepare = [&](std::size_t index) {
    const std::vector<Set> sets = partition.sets_for(index);
    for (const Set set : {Set::training, Set::validation}) {
      if (std::ranges::count(sets, set) == 0) refuse_empty_set(data, partition, set);
    }
    folds[index] = learn_fold(data, sets, options, for_each);
  };
  const std::size_t at_once = folds_at_once(data, options, rows, folds.size());
  if (at_once == folds.size()) {
    for_each(folds.size(), prepare);
    return folds;
  }
  in_rooms(folds.size(), at_once, for_each, [&](std::size_t index, Fold& /*room*/) {
    prepare(index);
    Fold& fold = folds[index];
    fold.put_away = &data;
    fold.at_once = at_once;
    for (PackedRows* own : {&fold.training, &fold.validation}) *own = {};
  });
  return folds;
}

const Fold& with_rows(const Fold& fold, Fold& room, const ForEach& for_each) {
  if (fold.put_away == nullptr) return fold;
  const Data& data = *fold.put_away;
  // Fresh memory would take longer to get than to fill, so the room keeps that of its designs.
  std::array designs{std::move(room.training.design), std::move(room.validation.design)};
  room = fold;
  room.training.design = std::move(designs[0]);
  room.validation.design = std::move(designs[1]);
  for (ScaledRows* rows : {&room.training, &room.validation}) {
    read_inputs(fold, data, *rows, for_each);
    rows->actual = actual_values(fold.responses, data.responses, rows->numbers);
    standardise_responses(fold, rows->actual);
  }
  return room;
}

void for_each_fold(const std::vector<Fold>& folds, const ForEach& for_each,
                   const std::function<void(std::size_t index, const Fold& fold)>& task) {
  if (folds[0].put_away == nullptr) {
    return for_each(folds.size(), [&](std::size_t index) { task(index, folds[index]); });
  }
  in_rooms(folds.size(), folds[0].at_once, for_each, [&](std::size_t index, Fold& room) {
    task(index, with_rows(folds[index], room, for_each));
  });
}

double user_likelihood(const Fold& fold, const std::vector<Loss>& losses, double unit_shift) {
  return arma::accu(likelihoods_of(fold.responses, losses)) + unit_shift;
}

Network unscaled_network(const Fold& fold, Network network) {
  arma::mat& weights = network.hidden[0].weights;
  weights = unscaled_weights(weights, fold.scaling);
  if (fold.components) weights = weights_through(*fold.components, weights);
  network.output.each_col() %= fold.units.scales;
  return network;
}

}  // namespace neuralspec
