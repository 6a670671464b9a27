// The module neuralspec._core. neuralspec/_core.pyi has its types.
#include <pybind11/stl.h>

#include "gil.hpp"
#include "jobs.hpp"
#include "neuralspec/io/files.hpp"
#include "neuralspec/io/model_file.hpp"
#include "neuralspec/io/table/for_model.hpp"
#include "neuralspec/options/option_table.hpp"
#include "neuralspec/options/wording.hpp"
#include "neuralspec/report/document/text.hpp"
#include "neuralspec/report/fit_report.hpp"
#include "neuralspec/report/html/page.hpp"
#include "neuralspec/report/json_report.hpp"

namespace neuralspec::python {
namespace {

namespace py = pybind11;
using Texts = std::vector<std::string>;

// In Python's words. A path or a cell that it cites need not be UTF-8.
py::object readable(const Message& message) {
  return py::bytes(message.worded(in_python_words)).attr("decode")("utf-8", "replace");
}

py::list readable(const Notes& notes) {
  py::list texts;
  for (const Message& note : notes) texts.append(readable(note));
  return texts;
}

void translate_error(std::exception_ptr thrown) {  // NOLINT(performance-*): pybind11's signature
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const Error& error) {
    PyErr_SetObject(PyExc_ValueError, readable(error.message).ptr());
  }
}

void define_columns(py::module_& module) {
  py::class_<GivenColumn>(module, "Column")
      .def(py::init([](std::string name, Numbers cells, std::optional<Texts> labels,
                       const std::optional<std::string>& type, bool is_text, Texts levels,
                       bool ordered, bool single) {
             const auto declared = type ? std::optional(type_named(*type)) : std::nullopt;
             return GivenColumn{std::move(name),
                                std::move(cells),
                                std::move(labels),
                                {declared, std::move(levels), ordered, is_text, single}};
           }),
           py::arg("name"), py::arg("cells"), py::arg("labels") = py::none(),
           py::arg("type") = py::none(), py::arg("is_text") = false, py::arg("levels") = Texts(),
           py::arg("ordered") = false, py::arg("single") = false);
  py::class_<GivenData>(module, "Data")
      .def(py::init<std::vector<GivenColumn>, std::vector<GivenColumn>, std::optional<GivenColumn>,
                    Texts, Texts>());
}

// The name, the type and the levels of each input or response.
py::list described(const auto& variables) {
  py::list list;
  for (const auto& variable : variables) {
    list.append(py::make_tuple(variable.name, name_of(variable.type), variable.levels));
  }
  return list;
}

py::tuple predicted(const Model& model, const std::vector<GivenColumn>& inputs) {
  const Predictions predictions = predict_columns(model, inputs);
  py::list arrays;
  for (const arma::mat& values : predictions.values) {
    arrays.append(
        py::array_t<double, py::array::f_style>({values.n_rows, values.n_cols}, values.memptr()));
  }
  return py::make_tuple(arrays, predictions.unscored);
}

// A label that is none of the column's levels has an index past them.
Numbers read_cells(const Model& model, const GivenColumn& given) {
  Notes notes;
  const arma::vec cells = column_of(given, {.missing = model.missing_codes}, notes).cells;
  return Numbers(static_cast<py::ssize_t>(cells.n_elem), cells.memptr());
}

py::tuple exported_with_notes(const Model& model, const Parameters& parameters) {
  ExportOptions options;
  set_parameters(options_of(options), parameters);
  ExportedCode code;
  without_gil([&] { code = exported(model, options); });
  return py::make_tuple(code.text, readable(code.notes));
}

py::tuple imported_with_notes(const std::string& path, const Parameters& parameters) {
  ImportArguments arguments{.file = path};
  set_parameters(options_of(arguments), parameters);
  Imported imported;
  without_gil([&] { imported = import_as_asked(arguments); });
  // It is the model that its file would give, and is refused if it could not be saved.
  return py::make_tuple(parse_model(model_text(imported.model)), readable(imported.notes));
}

void define_model(py::module_& module) {
  py::class_<Model>(module, "Model")
      .def_property_readonly("inputs", [](const Model& model) { return described(model.inputs); })
      .def_property_readonly("responses",
                             [](const Model& model) { return described(model.responses); })
      .def_readonly("missing_codes", &Model::missing_codes)
      .def("text", &model_text)
      .def("predict", &predicted)
      .def("export", &exported_with_notes)
      .def("read", &read_cells)
      .def("evaluate", &evaluate_columns);
  module.def("parse_model", &parse_model);
  module.def("load_model", [](const std::string& path) { return load_model(path); });
  module.def("import_file", &imported_with_notes);
  module.def("write_file",
             [](const std::string& path, std::string_view text) { write_file(path, text); });
  module.def("predicted_column", &predicted_column);
  module.def("probability_column", &probability_column);
  module.def("most_likely_column", &most_likely_column);
}

std::string rendered(const Outcome& outcome, const std::string& form, bool estimates) {
  const Report& report = outcome.report.value();
  std::string text;
  interruptibly([&](const Checkpoint&) {
    text = form == "html"   ? html::as_page(fit_document(report))
           : form == "json" ? json_report(report, estimates)
                            : as_text(fit_document(report, estimates));
  });
  return text;
}

py::list set_names(const Outcome& outcome) {
  py::list names;
  for (const Set set : kSets) names.append(name_of(set));
  names.append(py::none());
  py::list sets;
  for (const Set set : outcome.report.value().sets) {
    sets.append(names[static_cast<std::size_t>(set)]);
  }
  return sets;
}

void define_outcome(py::module_& module) {
  py::class_<Outcome>(module, "Outcome")
      .def("model", [](const Outcome& outcome) { return outcome.report.value().model; })
      .def("notes", [](const Outcome& outcome) { return readable(outcome.report.value().notes); })
      .def("sets", &set_names)
      .def("folds",
           [](const Outcome& outcome) {
             const std::optional<FitRecord>& record = outcome.report.value().fit;
             return record ? record->fit.folds : std::vector<long>();
           })
      .def("render", &rendered);
  module.def("fit", &fit_columns);
}

}  // namespace
}  // namespace neuralspec::python

PYBIND11_MODULE(_core, module) {
  pybind11::register_local_exception_translator(neuralspec::python::translate_error);
  neuralspec::python::define_columns(module);
  neuralspec::python::define_model(module);
  neuralspec::python::define_outcome(module);
}
