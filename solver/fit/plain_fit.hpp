// The monograph's section 3. Read plain_fit.cpp from top to bottom; these are the types that it
// passes around, and the steps that other fits borrow.
#pragma once

#include <random>

#include "neuralspec/fit/descent/descent.hpp"
#include "neuralspec/fit/fitting.hpp"

namespace neuralspec {

// One penalty search, from a random start of its own.
struct Tour {
  const Fitting& fitting;
  std::size_t stage = 0;  // of boosting
  std::size_t number = 0;
};

// Where a trial starts, or where it ended.
struct Position {
  Origin origin;
  std::vector<arma::vec> weights;  // of each fold
};

struct RunResult {
  Run run;
  Iterate kept;
  double last_training = kInfinity;  // the training likelihood of the last iterate
};

// What the runs at one penalty came to.
struct Outcome {
  Position kept;
  double lambda = 0;
  Likelihoods likelihoods{kInfinity, kInfinity};  // of the kept iterates, summed over the folds
  double last_training = 0;                       // of the last iterates, likewise
  std::vector<std::vector<Loss>> held;            // the kept validation losses of each fold
};

// All that fit/aids can change inside a step of the search. The plain search leaves both as they
// are here, where they do nothing.
struct Aids {
  // May alter a run before it starts.
  std::function<void(Descent&)> adjust = [](Descent& /*descent*/) {};
  // May say that a trial which gained nothing has still done no harm.
  std::function<bool(const Outcome& trial, const Likelihoods& best)> excuses =
      [](const Outcome& /*trial*/, const Likelihoods& /*best*/) { return false; };
};

// The trials made so far, and the best of them.
struct Trials {
  const Tour& tour;
  std::vector<Trial>& traced;
  Origin::Kind traced_as = Origin::Kind::trial;
  Aids aids;
  std::vector<std::vector<Likelihoods>> likelihoods;  // of each trial and fold
  Outcome best;                                       // with infinite likelihoods if none is usable
};

arma::vec random_weights(const Parameters& parameters, std::mt19937_64 generator);
Position random_start(const Tour& tour);

long usual_patience(const Folds& folds);
RunResult run_with_early_stopping(const Descent& descent, const arma::vec& start, long patience);

Outcome try_penalty(Trials& trials, double lambda, const Position& start, long patience);
void line_search(Trials& trials, double first_lambda, const Outcome& start);

// One tour: it traces its runs in `search`, and gives the chosen trial.
using Searcher = Outcome (*)(const Tour& tour, Search& search);
Outcome plain_search(const Tour& tour, Search& search);

std::vector<arma::vec> best_of_tours(const Fitting& fitting, Searcher searcher, Trace& trace);
void keep_best_fold(const Fitting& fitting, const std::vector<Network>& networks, Trace& trace);

// The kept fold's network, on its scaled design and on the user's scale.
struct FittedNetwork {
  Network scaled;
  Network user;
};

FittedNetwork fit_network(const Fitting& fitting, Searcher searcher, Trace& trace);

}  // namespace neuralspec
