// A model as source code that needs no library: docs/exports.md.
//
// Names and levels are only ever written as quoted text. Each function throws Error for a model
// that its language cannot hold.
#pragma once

#include "neuralspec/formulas/model.hpp"

namespace neuralspec {

// A New Column statement for each column of predictions.
std::string jsl_code(const Model& model);

// A module with predict(row).
std::string python_code(const Model& model);

// A C99 file whose external names all start with `prefix`.
std::string c_code(const Model& model, const std::string& prefix);

// One SQLite query of `table`. Its first columns are the table's own columns `kept`.
std::string sql_code(const Model& model, const std::string& table,
                     const std::vector<std::string>& kept);

}  // namespace neuralspec
