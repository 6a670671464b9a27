#include "neuralspec/report/html/template.hpp"

#include <kainjow/mustache.hpp>
#include <stdexcept>

namespace neuralspec::html {
namespace {

kainjow::mustache::data template_data(const Json& json) {
  using Data = kainjow::mustache::data;
  if (json.is_null() || json.is_boolean()) return {json == true};
  if (json.is_string()) return {json.get<std::string>()};
  if (json.is_number()) return {json.dump()};
  Data data(json.is_array() ? Data::type::list : Data::type::object);
  for (const auto& [key, item] : json.items()) {
    json.is_array() ? data.push_back(template_data(item)) : data.set(key, template_data(item));
  }
  return data;
}

}  // namespace

std::string filled(const char* pattern, const Json& fields) {
  kainjow::mustache::mustache parsed(pattern);
  if (!parsed.is_valid()) throw std::logic_error("a page's template: " + parsed.error_message());
  return parsed.render(template_data(fields));
}

}  // namespace neuralspec::html
