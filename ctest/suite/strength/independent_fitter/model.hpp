// A fitted model, and the data of one fold on which it is fitted.
#pragma once

#include "design.hpp"
#include "likelihood.hpp"
#include "network.hpp"

namespace independent {

// One network. It works on a standard scale, and its units bring the outputs to the user's.
struct Stage {
  Vector weights;
  Vector units;
};

// The outputs are the start, plus the rate times each stage but the last, plus the last.
struct Model {
  std::vector<Response> responses;
  Design design;
  Layers layers;
  double rate = 1;
  Vector start;
  std::vector<Stage> stages;

  // Codes those of the given rows that can be scored. An unknown label counts as missing.
  Sample sample(const Request& request, Indices rows) const;

  // Returns the offsets after all stages, the last one scaled too (BOOST-OFFSET).
  Matrix offsets(const Matrix& scaled_design) const;

  // Returns the outputs, in which the last stage is not scaled (BOOST-LAST).
  Matrix outputs(const Matrix& scaled_design) const;

  // Returns the offsets plus the factor times the outputs of the stage.
  Matrix add_stage(const Stage& stage, double factor, const Matrix& scaled_design,
                   const Matrix& offsets) const;
};

// A model in the making. A fit without K-fold has just one of these.
struct Fold {
  Split split;
  Model model;
  Sample training;
  Sample validation;
  Matrix training_offsets;
  Matrix validation_offsets;
};

// Prepares a fold whose model is a constant, with no stage yet.
Fold make_fold(const Request& request, const Split& split);

}  // namespace independent
