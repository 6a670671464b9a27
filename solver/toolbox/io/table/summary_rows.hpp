// Rows that are totals, means or the like of other rows. docs/tables.md states the rules: one for
// rows whose label says so, and stricter ones for rows without such a label.
#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// Such as the sum or the mean, of two numbers or more.
using Statistic = double (*)(const arma::vec&);

// What a label such as "Mean", "North total" or "Gesamt" says that its row holds, or null.
Statistic summary_named(std::string_view label);

class SummaryFinder {
 public:
  // Call it for the text cells of every column, used or not, and in each from the top down.
  void watch(std::string_view text, std::size_t position, arma::uword row);

  // The rows of the table that are summaries, in order.
  [[nodiscard]] std::vector<arma::uword> rows_in(const Table& table) const;

 private:
  std::unordered_map<std::string, Statistic> recent_texts_;
  // The labelled rows, by the position of the label's column and by what it says.
  std::map<std::size_t, std::map<Statistic, std::vector<arma::uword>>> labels_;
};

}  // namespace neuralspec
