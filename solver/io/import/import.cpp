#include "neuralspec/io/import/import.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "neuralspec/io/import/estimates.hpp"
#include "neuralspec/io/import/launch_messages.hpp"
#include "neuralspec/io/import/recognise.hpp"

namespace neuralspec {
namespace importing {
namespace {

// The language of the first line that only Python or JavaScript would have, or else JSL.
Language language_of(std::string_view text) {
  for (Place start = 0; start < text.size();) {
    const std::string_view line = without_blanks(next_line(text, start));
    if (line.starts_with("def ")) return Language::python;
    for (const std::string_view keyword : {"var ", "let ", "const ", "function ", "export "}) {
      const bool declares = line.ends_with('{') || line.ends_with(';') || line.ends_with('}') ||
                            line.find("function") != std::string_view::npos;
      if (line.starts_with(keyword) && declares) return Language::javascript;
    }
  }
  return Language::jsl;
}

Imported import_dialect(std::string_view text, const ImportOptions& options) {
  if (text.size() > kMostBytes) {
    throw Refusal(kMostBytes,
                  fmt::format("the text passes the limit of {} MiB", kMostBytes >> 20U));
  }
  if (without_blanks(text).empty()) throw Refusal(0, "the text is empty");
  Algebra algebra(text.size());
  const Language language = language_of(text);
  if (language == Language::jsl && is_estimates_table(text)) {
    Imported imported{.dialect = "Estimates table"};
    imported.model = recognise(algebra, read_estimates(text, options, algebra, imported.notes));
    return imported;
  }
  if (language == Language::jsl) refuse_launch_as_model(text);
  const Export columns = language == Language::jsl
                             ? read_jsl(text, algebra)
                             : read_scoring_code(text, language, options.function, algebra);
  const std::string& named = options.response.empty() ? columns.response : options.response;
  return {recognise(algebra, responses_of(algebra, columns.outputs, named.empty() ? "y" : named)),
          language == Language::jsl      ? "JSL"
          : language == Language::python ? "Python"
                                         : "JavaScript"};
}

}  // namespace
}  // namespace importing

Imported import_text(std::string_view text, const std::string& name, const ImportOptions& options) {
  try {
    return importing::import_dialect(text, options);
  } catch (const importing::Refusal& refusal) {
    throw Error(Fault::invalid_argument,
                fmt::format("{}, {}: {}", name, importing::line_and_column(text, refusal.place),
                            refusal.what()));
  }
}

Imported import_file(const std::string& path, const std::string& encoding,
                     const ImportOptions& options) {
  LineReader lines(path, encoding);
  std::string text;
  while (text.size() <= importing::kMostBytes) {
    const std::optional<std::string_view> line = lines.next();
    if (!line) break;
    text.append(*line) += '\n';
  }
  return import_text(text, lines.name(), options);
}

std::string summary_of(const Imported& imported) {
  const Model& model = imported.model;
  std::string text = fmt::format("Read {}: {} input(s)", imported.dialect, model.inputs.size());
  for (const Layer& layer : model.network.hidden) {
    const char* separator = " ->";
    for (const Activation kind : every<Activation>()) {
      const auto count = std::ranges::count(layer.activations, kind);
      if (count > 0)
        text += fmt::format("{} {} {}", std::exchange(separator, ","), count, name_of(kind));
    }
  }
  std::vector<std::string> names;
  for (const Response& response : model.responses) names.push_back(response.name);
  return text + " -> " + shown(names);
}

}  // namespace neuralspec
