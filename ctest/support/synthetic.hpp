// Seeded random networks and tables for the property tests.
#pragma once

#include <random>

#include "neuralspec/fit/fit.hpp"
#include "neuralspec/formulas/measures.hpp"
#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/objective.hpp"
#include "neuralspec/formulas/predict.hpp"

namespace neuralspec::synthetic {

inline arma::mat normal(std::mt19937_64& generator, arma::uword rows, arma::uword columns = 1) {
  std::normal_distribution<double> draw;
  return arma::mat(rows, columns).imbue([&] { return draw(generator); });
}

struct Setting {
  Objective objective;
  Network network;
  Rows rows;
};

// Mixed nodes and responses, missing responses, frequencies and offsets. The seed also picks the
// penalty, the number of layers and the number of responses.
inline Setting setting(unsigned seed, arma::uword rows) {
  std::mt19937_64 generator(seed);
  std::vector<Response> responses{{"y", Type::continuous, false, {}},
                                  {"c", Type::categorical, false, {"a", "b", "c"}},
                                  {"r", Type::continuous, true, {}}};
  std::rotate(responses.begin(), responses.begin() + seed % 3, responses.end());
  responses.resize(1 + seed / 3 % 3);
  std::vector<std::vector<Activation>> hidden{
      {Activation::gaussian, Activation::tanh, Activation::linear, Activation::tanh}};
  if (seed % 5 < 2) hidden.push_back({Activation::tanh, Activation::linear, Activation::gaussian});
  Network network = zero_network(hidden, 4, output_count(responses));
  for (arma::mat* weights : matrices_of(network)) {
    *weights = 0.6 * normal(generator, weights->n_rows, weights->n_cols);
  }
  Rows drawn{arma::join_rows(normal(generator, rows, 3), arma::ones(rows)),
             normal(generator, rows, responses.size()), arma::abs(normal(generator, rows)),
             normal(generator, rows, output_count(responses))};
  for (arma::uword index = 0; index < responses.size(); ++index) {
    if (responses[index].type == Type::categorical) {
      for (double& level : drawn.actual.col(index)) level = static_cast<double>(generator() % 3);
    }
    drawn.actual(index, index) = kMissing;
  }
  return {{responses, static_cast<Penalty>(seed % 4), 0.7}, network, drawn};
}

inline Column numbers(const std::string& name, const arma::vec& cells) {
  return {.name = name, .cells = cells};
}

// y = 3 tanh(2 x1 - x2) + x3^2 / 2 + noise, with x3 far from 0.
inline Data regression(unsigned seed, arma::uword rows, double noise = 0.3) {
  std::mt19937_64 generator(seed);
  const arma::mat x = normal(generator, rows, 4);
  const arma::vec y =
      3 * arma::tanh(2 * x.col(0) - x.col(1)) + arma::square(x.col(2)) / 2 + noise * x.col(3);
  return {
      {rows, {numbers("x1", x.col(0)), numbers("x2", x.col(1)), numbers("x3", 9 + 2 * x.col(2))}},
      {rows, {numbers("y", y)}},
      arma::ones(rows)};
}

inline arma::mat uniform(std::mt19937_64& generator, arma::uword rows, arma::uword columns,
                         double low, double high) {
  std::uniform_real_distribution<double> draw(low, high);
  return arma::mat(rows, columns).imbue([&] { return draw(generator); });
}

// Continuous inputs x1, x2... and responses y1, y2...
inline Data table_of(const arma::mat& inputs, const arma::mat& responses) {
  Data data{{inputs.n_rows, {}}, {inputs.n_rows, {}}, arma::ones(inputs.n_rows)};
  for (arma::uword index = 0; index < inputs.n_cols; ++index) {
    data.inputs.columns.push_back(numbers("x" + std::to_string(index + 1), inputs.col(index)));
  }
  for (arma::uword index = 0; index < responses.n_cols; ++index) {
    data.responses.columns.push_back(
        numbers("y" + std::to_string(index + 1), responses.col(index)));
  }
  return data;
}

inline Measures fitted_measures(const Fit& fitted, const Data& data, Set set,
                                std::size_t response = 0) {
  return measures_by_set(fitted.model, data, score(fitted.model, data.inputs),
                         fitted.sets)[response]
      .at(static_cast<std::size_t>(set))
      .value();
}

inline double validation_r2(const Fit& fitted, const Data& data, std::size_t response = 0) {
  return fitted_measures(fitted, data, Set::validation, response).generalized_r2.value();
}

}  // namespace neuralspec::synthetic
