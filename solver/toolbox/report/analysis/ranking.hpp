// How well the probabilities of a level rank the rows: ROC and lift.
#pragma once

#include "neuralspec/report/report.hpp"

namespace neuralspec {

// The rows of a set that count for a response: they have both it and a prediction.
struct ObservedRows {
  arma::vec actual;
  arma::mat predictions;
  arma::vec frequencies;

  // 1 or 0 for each row.
  [[nodiscard]] arma::vec is_level(arma::uword level) const {
    return arma::conv_to<arma::vec>::from(actual == static_cast<double>(level));
  }
};

ObservedRows observed_in(const Report& report, std::size_t response, const MeasuredSet& set);

// Each level's log odds against all the others. They rank the rows as its probability does, and
// still tell them apart where that rounds to 1.
arma::mat ranking_scores(const arma::mat& probabilities);

// Rows are taken in falling order of a level's score, tied ones together. Each vector has
// one entry for each such step, after a first entry of 0.
struct Ranking {
  arma::vec false_positive_rate;
  arma::vec true_positive_rate;
  arma::vec portion;  // of all rows
  double area = 0;    // under the ROC curve
};

// `is_level` is 1 or 0 for each row. There is no ranking unless both occur.
std::optional<Ranking> ranking_of(const arma::vec& scores, const arma::vec& is_level,
                                  const arma::vec& frequencies);

// That area for each level of a categorical response. It is NaN where there is no ranking.
arma::vec roc_areas(const ObservedRows& rows);

}  // namespace neuralspec
