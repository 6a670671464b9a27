// A model as source code that needs no library: docs/exports.md.
//
// Names and levels are only ever written as quoted text. Each function throws Error for a model
// that its language cannot hold.
#pragma once

#include "neuralspec/formulas/model.hpp"

namespace neuralspec {

struct ExportedCode {
  std::string text;
  Notes notes;  // on each column that the language needs under another name
};

// A New Column statement for each column of predictions.
ExportedCode jsl_code(const Model& model);

// A module with predict(row).
ExportedCode python_code(const Model& model);

// A C99 file whose external names all start with `prefix`.
ExportedCode c_code(const Model& model, const std::string& prefix);

// One query of `table`. Its first columns are the table's own columns `kept`.
ExportedCode sqlite_code(const Model& model, const std::string& table,
                         const std::vector<std::string>& kept);
ExportedCode postgresql_code(const Model& model, const std::string& table,
                             const std::vector<std::string>& kept);

}  // namespace neuralspec
