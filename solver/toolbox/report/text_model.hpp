// What the text report and the page both say of the network, its rows and how it was fitted.
#pragma once

#include "neuralspec/report/document/text.hpp"
#include "neuralspec/report/report.hpp"

namespace neuralspec {

inline constexpr const char* kFreedomTitle = "Degrees of freedom, on the training rows";
inline constexpr const char* kEstimatesTitle =
    "Estimates, for nodes tanh(z), z and exp(-z^2); JMP's are for tanh(z/2) and exp(-z^2/2)";

// "3 tanh, 1 linear"
std::string node_counts(const std::vector<Activation>& nodes);

// "A4 to A6"
std::string node_range(std::size_t layer, std::size_t first, std::size_t count);

// Each row is a name and its value.
TextRows model_rows(const Report& report);
TextRows row_counts(const Report& report, bool whole_names);
TextRows freedom_rows(const ModelCriteria& criteria);

// The first row holds the headers.
TextRows criteria_rows(const ModelCriteria& criteria);
TextRows estimate_rows(const Report& report);

std::string model_section(const Report& report);
std::string criteria_section(const ModelCriteria& criteria);
std::string estimates_section(const Report& report);

}  // namespace neuralspec
