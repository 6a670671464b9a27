// Principal components of a table's numeric columns.
#pragma once

#include "neuralspec/formulas/pca.hpp"
#include "neuralspec/report/document/document.hpp"
#include "neuralspec/report/invocation.hpp"

namespace neuralspec {

struct PcaReport {
  std::string source;  // the table's name
  std::vector<std::string> columns;
  arma::mat rows;       // every row of the table; NaN where a cell is missing
  arma::uvec complete;  // the rows with no missing cell
  arma::uvec used;      // those of positive frequency
  bool standardized = false;
  Components all;
  Components kept;  // those whose loadings, scores and reconstruction are given
  Notes notes;      // about how the table was read
  Invocation invocation;
};

namespace option {
inline constexpr Option kStandardize{"standardize"};
}  // namespace option

// Takes every column of `data.inputs`, which must be continuous. Keeps `count` components, or all.
PcaReport report_of_pca(const Data& data, bool standardize, std::optional<long> count);

// The shares of the variance and the loadings; on a page, also plots of the scores.
doc::Document pca_document(const PcaReport& report);
std::string pca_json(const PcaReport& report);

// CSV with one row for each row of the table, empty where that has a missing cell.
std::string scores_csv(const PcaReport& report);
std::string reconstruction_csv(const PcaReport& report);

// "PC1" for 0.
std::string component_name(arma::uword component);

}  // namespace neuralspec
