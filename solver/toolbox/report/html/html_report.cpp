#include "neuralspec/report/html/html_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "neuralspec/report/analysis/effects.hpp"
#include "neuralspec/report/html/sections.hpp"
#include "neuralspec/report/text_model.hpp"

namespace neuralspec {
namespace {

constexpr std::size_t kMostPlottedResponses = 12;

std::string criteria_tables(const ModelCriteria& criteria) {
  return html::heading(2, "Criteria") +
         html::side_by_side(html::listing(kFreedomTitle, freedom_rows(criteria)) +
                            html::table("Information criteria", criteria_rows(criteria)));
}

}  // namespace

std::string html_report(const Report& report, bool with_estimates, const MethodPart& method) {
  const std::vector<Response>& responses = report.model.responses;
  const std::size_t shown = std::min(responses.size(), kMostPlottedResponses);
  std::string body = html::command_section(report.invocation) +
                     html::model_and_rows_section(report, method.settings) + method.markup;
  if (shown < responses.size()) {
    body += html::note(
        fmt::format("Only the first {} of {} responses have plots.", shown, responses.size()));
  }
  for (std::size_t response = 0; response < responses.size(); ++response) {
    body += html::response_section(report, response, /*with_plots=*/response < shown);
  }
  if (report.fit && report.fit->fit.criteria) body += criteria_tables(*report.fit->fit.criteria);
  const bool scored = report.has_network() && !scored_rows(report).empty();
  if (scored) body += html::network_section(report);
  if (report.fit) body += html::history_section(report);
  if (scored) body += html::effects_section(report, shown);
  body += html::coding_section(report);
  if (with_estimates && report.has_network()) body += html::weights_section(report);
  return html::page(
      method.name + ": " + responses[0].name + (responses.size() > 1 ? " and others" : ""), body);
}

}  // namespace neuralspec
