// What earning a level shows, and what it cannot, as every certificate states it.
#pragma once

#include "neuralspec/harness/suite/case.hpp"

namespace neuralspec {

struct LevelScope {
  const char* covers;  // in a few words, for the headline
  const char* shows;
  const char* on_trust;
};

inline LevelScope scope_of(Level level) {
  switch (level) {
    case Level::core:
      return {"Standard JMP's network of one tanh layer: its formulas, decisions and fits",
              "The formulas and decisions of one tanh layer are right, each model follows from its "
              "trace, and fits do what this suite's fit cases ask.",
              "The iterates and folds that were not kept, and that the fit calls the formulas that "
              "were tested."};
    case Level::pro:
      return {"JMP Pro's nodes, layers, penalties and options: their formulas, decisions and fits",
              "The formulas and decisions of all node kinds, layers, penalties and JMP Pro's "
              "options are right, each model follows from its trace, and fits do what this suite's "
              "fit cases ask.",
              "The iterates and folds that were not kept, that the fit calls the formulas that "
              "were tested, and the penalty of a robust fit."};
    case Level::legacy:
      return {"The legacy platform of JMP 8: its formulas and fits",
              "The formulas are those that the spec gives for JMP 8, and its fits end at a "
              "stationary point.",
              "That the point is a good minimum."};
    case Level::extended:
      return {"Constraints, criteria, tuning and principal components",
              "Constraints, criteria, tuning and principal components follow the lecture notes.",
              "That a whole tuning run calls the formulas that were tested."};
    case Level::scoring:
      return {
          "Predictions from any given model",
          "Models of every node kind, layer count, transform and coding are scored right, and a "
          "row that has no code gets no prediction.",
          "How a model and its rows reach the runtime; `verify-scorer` checks one as deployed."};
    case Level::behaviour:
      return {
          "What a fit of one tanh layer does, judged by its predictions alone",
          "Fits of one tanh layer learn what that network can, and use training, validation and "
          "test rows as the method does.",
          "All that is inside: the formulas, the penalty and its search, the optimiser, the "
          "exact size of a holdback or fold, and that every drawn fold is fitted."};
    case Level::behaviour_pro:
      return {
          "What JMP Pro's options do, judged by predictions alone",
          "Node kinds, two layers, robust fits, frequencies, missing-value coding, transforms and "
          "boosting have their effects, and known optima are reached.",
          "All that is inside: the formulas, the penalty's form and search, the optimiser, the "
          "exact size of a holdback or fold, that every drawn fold is fitted, tours and the "
          "learning rate."};
    case Level::errors:
      return {"The error codes of invalid requests",
              "Invalid requests of the other levels asked for, or else of all, get the right error "
              "code.",
              "The messages."};
  }
  return {};
}

}  // namespace neuralspec
