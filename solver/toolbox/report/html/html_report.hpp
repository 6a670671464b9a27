#pragma once

#include "neuralspec/report/html/page.hpp"
#include "neuralspec/report/report.hpp"

namespace neuralspec {

// What a way of fitting other than fit() adds to the page.
struct MethodPart {
  std::string name = "Neural";
  html::Cells settings;  // each a name and its value
  std::string markup;
};

// One page that loads nothing. What it draws is bounded whatever the number of rows, levels or
// nodes, and it says what it leaves out.
std::string html_report(const Report& report, bool with_estimates = false,
                        const MethodPart& method = {});

}  // namespace neuralspec
