#include "neuralspec/harness/report/page.hpp"

#include <kainjow/mustache.hpp>

#include "neuralspec/harness/talk/plain_text.hpp"

namespace neuralspec {
namespace {

constexpr const char* kPageStart = R"html(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>neuralspec: {{page_title}}</title>
<style>
:root { color-scheme: light dark; --good: #16693a; --bad: #b3261e; --dim: #62666d; --rule: #d9dce1; }
@media (prefers-color-scheme: dark) {
  :root { --good: #6fd394; --bad: #ff8a80; --dim: #a3a8b0; --rule: #3b3f45; }
}
body { font: 15px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin: 0; overflow-wrap: anywhere; }
h2 { margin-top: 2rem; font-size: 1.15rem; }
.result { font-size: 1.25rem; font-weight: 600; margin: .5rem 0 1.5rem; }
.good { color: var(--good); } .bad { color: var(--bad); } .dim, dt, footer { color: var(--dim); }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .2rem 1.5rem; }
dd { margin: 0; overflow-wrap: anywhere; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .6rem; border-bottom: 1px solid var(--rule); text-align: right; }
.text { text-align: left; } td code, td b { white-space: nowrap; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; border: 1px solid var(--rule); padding: .6rem; }
h2, p, li { overflow-wrap: anywhere; }
footer { margin-top: 2rem; font-size: .85rem; }
</style>
</head>
<body>
)html";

constexpr const char* kPageEnd =
    R"html(<footer>neuralspec is independent of JMP and SAS. Neither has reviewed or endorsed it.</footer>
</body>
</html>
)html";

// Null is false to the template, so that an absent field hides its section.
kainjow::mustache::data template_data(const Json& json) {
  using Data = kainjow::mustache::data;
  if (json.is_null() || json.is_boolean()) return {json == true};
  if (json.is_string()) return {defused(json.get<std::string>())};
  if (json.is_number()) return {json.dump()};
  Data data(json.is_array() ? Data::type::list : Data::type::object);
  for (const auto& [key, item] : json.items()) {
    json.is_array() ? data.push_back(template_data(item)) : data.set(key, template_data(item));
  }
  return data;
}

}  // namespace

std::string record_page(const std::string& title, const char* body, Json fields) {
  fields["page_title"] = title;
  return kainjow::mustache::mustache(std::string(kPageStart) + body + kPageEnd)
      .render(template_data(fields));
}

}  // namespace neuralspec
