#pragma once

#include "neuralspec/report/pca_report.hpp"

namespace neuralspec {

// One self-contained page with the shares of the variance, score plots and loadings.
std::string pca_page(const PcaReport& report);

}  // namespace neuralspec
