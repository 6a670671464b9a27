#pragma once

#include "neuralspec/protocol/json/json.hpp"

namespace neuralspec {

// One HTML page that loads nothing. `body` is a Mustache template over `fields`, which stay text.
std::string record_page(const std::string& title, const char* body, Json fields);

}  // namespace neuralspec
