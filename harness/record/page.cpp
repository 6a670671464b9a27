#include "neuralspec/harness/record/page.hpp"

#include "neuralspec/embedded/record_css.hpp"
#include "neuralspec/embedded/record_html.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/report/html/template.hpp"

namespace neuralspec {
namespace {

void defuse_strings(Json& json) {
  if (json.is_string()) json = defused(json.get<std::string>());
  if (!json.is_structured()) return;
  for (Json& item : json) defuse_strings(item);
}

}  // namespace

std::string record_page(const std::string& title, const char* body, Json fields) {
  defuse_strings(fields);
  return html::filled(embedded::record_html, {{"title", defused(title)},
                                              {"style", embedded::record_css},
                                              {"body", html::filled(body, fields)}});
}

}  // namespace neuralspec
