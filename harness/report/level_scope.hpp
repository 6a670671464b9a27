// What earning a level shows, and what it cannot, as every certificate states it.
#pragma once

#include "neuralspec/harness/suite/case.hpp"

namespace neuralspec {

struct LevelScope {
  const char* shows;
  const char* on_trust;
};

inline LevelScope scope_of(Level level) {
  switch (level) {
    case Level::core:
      return {
          "The formulas and decisions of one tanh layer are right, each model follows from its "
          "trace, and fits do what this suite's fit cases ask.",
          "The iterates and folds that were not kept, and that the fit calls the formulas that "
          "were tested."};
    case Level::pro:
      return {"The same as core, for all node kinds, layers, penalties and JMP Pro's options.",
              "The same as for core, and the penalty of a robust fit."};
    case Level::legacy:
      return {"JMP 8's formulas are right, and its fits end at a stationary point.",
              "That the point is a good minimum."};
    case Level::extended:
      return {"Constraints, criteria, tuning and principal components follow the lecture notes.",
              "That a whole tuning run calls the formulas that were tested."};
    case Level::scoring:
      return {
          "Models of every node kind, layer count, transform and coding are scored right, and a "
          "row that has no code gets no prediction.",
          "How a model and its rows reach the runtime; `verify-scorer` checks one as deployed."};
    case Level::behaviour:
      return {
          "Fits of one tanh layer learn what that network can, and use training, validation and "
          "test rows as the method does.",
          "All that is inside: the formulas, the penalty and its search, the optimiser, the "
          "exact size of a holdback or fold, and that every drawn fold is fitted."};
    case Level::behaviour_pro:
      return {
          "Node kinds, two layers, robust fits, frequencies, missing-value coding, transforms and "
          "boosting have their effects, and known optima are reached.",
          "The same as for behaviour, and tours, the penalty's form and the learning rate."};
    case Level::errors:
      return {
          "Invalid requests of the other levels asked for, or else of all, get the right error "
          "code.",
          "The messages."};
  }
  return {};
}

}  // namespace neuralspec
