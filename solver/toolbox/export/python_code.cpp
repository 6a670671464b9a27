#include "neuralspec/embedded/scorer_py.hpp"
#include "neuralspec/export/languages.hpp"
#include "neuralspec/export/spellings.hpp"
#include "neuralspec/formulas/design.hpp"
#include "neuralspec/io/activation_spellings.hpp"
#include "neuralspec/io/table/for_model.hpp"

namespace neuralspec::exporting {
namespace {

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

std::string python_levels(const Model& model, const Input& input) {
  const LevelSpellings spellings = level_spellings(model, input);
  Texts entries;
  for (const auto& [text, level] : spellings.texts) {
    entries.push_back(fmt::format("{}: {}", python_text(text), level));
  }
  for (const auto& [value, level] : spellings.numbers) {
    entries.push_back(fmt::format("{}: {}", literal(value), level));
  }
  if (input.missing_level) entries.push_back(fmt::format("None: {}", input.levels.size()));
  return fmt::format("levels={{{}}}, elements={}, truths={}", joined(entries, ", "),
                     element_count(input),
                     python_list({truth_spelling(input, false), truth_spelling(input, true)}));
}

std::string python_coding(const Input& input) {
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

std::string python_constants(const Model& model) {
  std::string code = "ACTIVATIONS = {\n";
  for (const Activation activation : every<Activation>()) {
    code += fmt::format("    \"{}\": {},\n", name_of(activation), spellings_of(activation).python);
  }
  MissingSpellings missing = missing_spellings(model);
  // pandas widens a float32's -99.9 to -99.9000015. A whole number might be a true value.
  for (const double given : std::vector(missing.numbers)) {
    const double narrow = std::abs(given) < 1e7 ? static_cast<float>(given) : given;
    if (narrow != given && narrow != std::round(narrow)) missing.numbers.push_back(narrow);
  }
  code += fmt::format("}}\n\nMISSING_TEXTS = {}\nMISSING_NUMBERS = [{}]\n",
                      python_list(missing.texts), listed(missing.numbers));
  code += fmt::format("POINTS_GROUP_DIGITS = {}\n\n", has_point_groups(model) ? "True" : "False");
  code += "# `levels` has the index of each level, by its text and by its value.\nINPUTS = [\n";
  for (const Input& input : model.inputs) {
    code += fmt::format(
        "    ({}, dict({})),\n", python_text(input.name),
        input.type == Type::categorical ? python_levels(model, input) : python_coding(input));
  }
  code += "]\n\n# Each row of weights ends with its intercept.\nHIDDEN = [\n";
  for (const Layer& layer : model.network.hidden) {
    code += "    [\n";
    for (arma::uword node = 0; node < layer.weights.n_rows; ++node) {
      code += fmt::format("        (\"{}\", [{}]),\n", name_of(layer.activations[node]),
                          listed(layer.weights.row(node)));
    }
    code += "    ],\n";
  }
  code += "]\n\nOUTPUT = [\n";
  for (arma::uword output = 0; output < model.network.output.n_rows; ++output) {
    code += fmt::format("    [{}],\n", listed(model.network.output.row(output)));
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

ExportedCode python_code(const Model& model, const ExportOptions& /*options*/) {
  return {with_model(embedded::scorer_py, python_constants(model))};
}

}  // namespace neuralspec::exporting
