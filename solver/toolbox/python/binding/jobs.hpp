// Fitting, evaluating and scoring, on columns from Python. Call these with the GIL held.
#pragma once

#include "arrays.hpp"
#include "neuralspec/report/report.hpp"
#include "parameters.hpp"

namespace neuralspec::python {

struct GivenData {
  std::vector<GivenColumn> inputs;
  std::vector<GivenColumn> responses;
  std::optional<GivenColumn> frequencies;
  std::vector<std::string> missing;
  std::vector<std::string> keep_levels;
};

// A report, with the rows that it refers to. Its notes include those on rows that were left out.
struct Outcome {
  Data data;
  std::optional<Report> report;
};

// `parameters` are options of a fit, and `sets` is its validation column.
std::unique_ptr<Outcome> fit_columns(const GivenData& given, const std::optional<GivenColumn>& sets,
                                     Parameters parameters);

// Measures all rows as one set.
std::unique_ptr<Outcome> evaluate_columns(const Model& model, const GivenData& given,
                                          bool importance);

struct Predictions {
  std::vector<arma::mat> values;  // as from predictions_of()
  std::string unscored;           // how many rows have no prediction, and why; empty if none
};

Predictions predict_columns(const Model& model, const std::vector<GivenColumn>& inputs);

}  // namespace neuralspec::python
