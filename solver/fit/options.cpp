#include "neuralspec/fit/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "neuralspec/formulas/boosting.hpp"

namespace neuralspec {
namespace {

void check_table(const Table& table, arma::uword rows) {
  for (const Column& column : table.columns) {
    if (table.rows != rows || column.cells.n_elem != rows) {
      throw Error(Fault::shape_mismatch, fmt::format("column \"{}\" has {} rows, not {}",
                                                     column.name, column.cells.n_elem, rows));
    }
    if (column.cells.has_inf()) {
      throw Error(Fault::invalid_argument,
                  fmt::format("column \"{}\" holds an infinite value", column.name));
    }
  }
}

void check_layers(const FitOptions& options) {
  require(options.hidden.size() == 1 || options.hidden.size() == 2, Fault::invalid_argument,
          "a network has one or two hidden layers");
  const double stages = options.boosting ? static_cast<double>(options.boosting->limit) : 1;
  for (const std::vector<Activation>& layer : options.hidden) {
    require(!layer.empty(), Fault::invalid_argument, "a hidden layer needs a node");
    const double nodes = stages * static_cast<double>(layer.size());
    if (nodes > kMostNodes) {
      throw Error(Fault::invalid_argument,
                  fmt::format("a layer would have {} nodes; the limit is {}", nodes, kMostNodes));
    }
  }
  long grouped = 0;
  for (const Group& group : options.groups) grouped += group.nodes;
  require(options.groups.empty() || grouped == static_cast<long>(options.hidden[0].size()),
          Fault::invalid_argument,
          "the groups' nodes must make up the layer that reads the inputs");
}

}  // namespace

std::vector<Activation> tanh_layer(long nodes) {
  return std::vector(std::clamp<long>(nodes, 0, kMostNodes + 1), Activation::tanh);
}

std::string_view name_of(SearchKind search) {
  switch (search) {
    case SearchKind::plain:
      return "plain";
    case SearchKind::aided:
      return "aided";
  }
  return {};
}

std::size_t most_weights(const FitOptions& options) {
  return options.criteria ? kMostCriteriaWeights : kMostWeights;
}

void check_sample_size(const arma::vec& frequencies, std::string_view job) {
  const double sum = arma::accu(frequencies);
  const auto rows = static_cast<double>(arma::accu(frequencies > 0));
  if (sum >= std::min(rows, std::max(2.0, rows / 10))) return;
  throw Error(
      Fault::invalid_argument,
      fmt::format("the frequencies of the {} rows used sum to {:.6g}, which {} would take for the "
                  "number of rows; if they are relative weights, multiply them by {:.6g} "
                  "so that they average 1",
                  rows, sum, job, rows / sum));
}

void check_fit(const Data& data, const FitOptions& options) {
  require(!data.responses.columns.empty(), Fault::invalid_argument, "a fit needs a response");
  check_table(data.inputs, data.inputs.rows);
  check_table(data.responses, data.inputs.rows);
  check_frequencies(data.frequencies, data.inputs.rows);
  for (const std::string& name : options.robust) {
    const auto column = std::ranges::find(data.responses.columns, name, &Column::name);
    if (column == data.responses.columns.end() || column->type != Type::continuous) {
      throw Error(
          Fault::invalid_argument,
          fmt::format("a robust fit needs a continuous response, which \"{}\" is not", name));
    }
  }
  if (options.tours < 1 || options.tours > kMostTours) {
    throw Error(Fault::invalid_argument,
                fmt::format("{} tours were asked for; use 1 to {}", options.tours, kMostTours));
  }
  const bool constrained = !options.constraints.exclude.empty() || !options.groups.empty();
  require(!(constrained && options.components), Fault::invalid_argument,
          "constraints name the inputs' weights, so they do not go with principal components");
  require(options.components.value_or(1) >= 1, Fault::invalid_argument,
          "a fit on principal components needs at least one");
  if (options.boosting) {
    check_learning_rate(options.boosting->rate);
    require(options.boosting->limit >= 1, Fault::invalid_argument,
            "boosting needs at least one stage");
    require(options.hidden.size() != 2, Fault::invalid_argument,
            "boosting needs a network with one hidden layer, since its stages are merged into one");
    require(!constrained, Fault::invalid_argument, "boosting does not go with constraints");
  }
  check_layers(options);
}

}  // namespace neuralspec
