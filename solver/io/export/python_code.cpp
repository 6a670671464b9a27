#include "neuralspec/io/export/export.hpp"
#include "neuralspec/io/export/source_text.hpp"
#include "neuralspec/io/table/for_model.hpp"

namespace neuralspec {
namespace exporting {
namespace {

constexpr std::string_view kPythonHead = R"py("""A neural network, written by neuralref export.

predict(row) takes a mapping from the name of each input to its cell, and gives a dict of
predictions. A missing cell is None, NaN or "". A row that has no prediction gives None.
"""
import math

)py";

constexpr std::string_view kPythonBody = R"py(

def transformed(x, family, gamma, delta, location, scale, clamp=None):
    if clamp:
        x = min(max(x, clamp[0]), clamp[1])
    above = x - location
    if family == "su":
        return gamma + delta * math.asinh(above / scale)
    below = scale - above
    return gamma + delta * math.log(above / below) if above > 0 and below > 0 else None


def continuous_elements(cell, transform=None, mean=None, indicator=False):
    value = mean if cell is None else float(cell)
    if cell is not None and transform:
        value = transformed(value, **transform)
    if value is None:
        return None
    return [value, float(cell is None)] if indicator else [value]


def categorical_elements(cell, levels, missing_level):
    labels = levels + [None] * missing_level
    label = None if cell is None else str(cell)
    if label not in labels and isinstance(cell, float) and cell.is_integer():
        label = str(int(cell))
    if label not in labels:
        return None
    if label == labels[-1]:
        return [-1.0] * (len(labels) - 1)
    return [float(label == other) for other in labels[:-1]]


def weighted(weights, values):
    return sum(weight * value for weight, value in zip(weights, values + [1.0]))


def predict(row):
    values = []
    for name, coding in INPUTS:
        cell = row[name]
        if cell != cell or cell == "":
            cell = None
        code = categorical_elements if "levels" in coding else continuous_elements
        elements = code(cell, **coding)
        if elements is None:
            return None
        values += elements
    for layer in HIDDEN:
        values = [ACTIVATIONS[activation](weighted(weights, values))
                  for activation, weights in layer]
    outputs = (weighted(weights, values) for weights in OUTPUT)
    predictions = {}
    for columns, most_likely, levels in RESPONSES:
        if not levels:
            predictions[columns[0]] = next(outputs)
            continue
        log_odds = [next(outputs) for _ in levels[1:]] + [0.0]
        greatest = max(log_odds)
        odds = [math.exp(theta - greatest) for theta in log_odds]
        total = sum(odds)
        probabilities = [share / total for share in odds]
        predictions.update(zip(columns, probabilities))
        predictions[most_likely] = levels[probabilities.index(max(probabilities))]
    return predictions
)py";

std::string python_text(std::string_view text) {
  std::string result = "\"";
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (character == '"' || character == '\\') result += '\\';
    result += byte < ' ' ? fmt::format("\\x{:02x}", byte) : std::string(1, character);
  }
  return result + '"';
}

std::string python_list(Texts texts) {
  for (std::string& text : texts) text = python_text(text);
  return '[' + joined(texts, ", ") + ']';
}

std::string python_coding(const Input& input) {
  if (input.type == Type::categorical) {
    return fmt::format("levels={}, missing_level={}", python_list(input.levels),
                       input.missing_level ? "True" : "False");
  }
  Texts fields;
  if (const auto& transform = input.transform) {
    const auto& clamp = transform->clamp;
    fields.push_back(fmt::format(
        "transform=dict(family=\"{}\", gamma={}, delta={}, location={}, scale={}{})",
        name_of(transform->family), literal(transform->gamma), literal(transform->delta),
        literal(transform->location), literal(transform->scale),
        clamp ? fmt::format(", clamp=({}, {})", literal((*clamp)[0]), literal((*clamp)[1])) : ""));
  }
  if (input.mean) fields.push_back("mean=" + literal(*input.mean));
  if (input.indicator) fields.emplace_back("indicator=True");
  return joined(fields, ", ");
}

std::string_view python_node(Activation activation) {
  switch (activation) {
    case Activation::tanh:
      return "math.tanh";
    case Activation::linear:
      return "lambda z: z";
    case Activation::gaussian:
      return "lambda z: math.exp(-z * z)";
  }
  return {};
}

std::string python_constants(const Model& model) {
  std::string code = "ACTIVATIONS = {\n";
  for (const Activation activation : every<Activation>()) {
    code += fmt::format("    \"{}\": {},\n", name_of(activation), python_node(activation));
  }
  code += "}\n\nINPUTS = [\n";
  for (const Input& input : model.inputs) {
    code += fmt::format("    ({}, dict({})),\n", python_text(input.name), python_coding(input));
  }
  code += "]\n\n# Each row of weights ends with its intercept.\nHIDDEN = [\n";
  for (const Layer& layer : model.network.hidden) {
    code += "    [\n";
    for (arma::uword node = 0; node < layer.weights.n_rows; ++node) {
      code += fmt::format("        (\"{}\", [{}]),\n", name_of(layer.activations[node]),
                          listed_row(layer.weights, node));
    }
    code += "    ],\n";
  }
  code += "]\n\nOUTPUT = [\n";
  for (arma::uword output = 0; output < model.network.output.n_rows; ++output) {
    code += fmt::format("    [{}],\n", listed_row(model.network.output, output));
  }
  code += "]\n\n# The columns of numbers, the column of the most likely level, and the levels.\n";
  code += "RESPONSES = [\n";
  for (const Response& response : model.responses) {
    code += fmt::format(
        "    ({}, {}, {}),\n", python_list(number_columns(response)),
        response.levels.empty() ? "None" : python_text(most_likely_column(response.name)),
        python_list(response.levels));
  }
  return code + "]\n";
}

}  // namespace
}  // namespace exporting

std::string python_code(const Model& model) {
  exporting::check_texts(model);
  return fmt::format("{}{}{}", exporting::kPythonHead, exporting::python_constants(model),
                     exporting::kPythonBody);
}

}  // namespace neuralspec
