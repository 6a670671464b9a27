#include "neuralspec/jmp/language_marks.hpp"

#include <algorithm>
#include <array>

#include "neuralspec/io/table/cells.hpp"

namespace neuralspec::importing {
namespace {

// By how a line starts.
constexpr auto kUnreadForms =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"#include", "C"},
                                                                  {"double ", "C or Java"},
                                                                  {"public ", "Java or C#"},
                                                                  {"proc ds2", "SAS DS2"},
                                                                  {"method ", "SAS DS2"},
                                                                  {"select ", "SQL"},
                                                                  {"create ", "SQL"},
                                                                  {"-- ", "SQL"},
                                                                  {"<?xml", "XML or PMML"},
                                                                  {"<pmml", "XML or PMML"},
                                                                  {"{", "JSON"},
                                                                  {"=", "a spreadsheet formula"}});

}  // namespace

std::optional<Language> declared_language(std::string_view text) {
  for (Place start = 0; start < text.size();) {
    const std::string_view line = without_blanks(next_line(text, start));
    if (line.starts_with("def ")) return Language::python;
    if ((line.starts_with("function ") || line.starts_with("function[")) &&
        std::min(line.find('='), line.find('[')) < line.find('(')) {
      return Language::matlab;
    }
    for (const std::string_view keyword : {"var ", "let ", "const ", "function ", "export "}) {
      const bool declares = line.ends_with('{') || line.ends_with(';') || line.ends_with('}') ||
                            line.find("function") != std::string_view::npos;
      if (line.starts_with(keyword) && declares) return Language::javascript;
    }
  }
  return {};
}

std::optional<Language> marked_language(std::string_view text) {
  const auto has = [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; };
  // MATLAB would take SAS's macro statements for comments.
  if (has("%PRODUCER:") || has("%mend") || has("%MEND") || has("%do;") || has("%DO;"))
    return Language::sas;
  if (has("; % ")) return Language::matlab;
  if (has("Math.tanh(") || has("Math.exp(")) return Language::javascript;
  for (Place start = 0; start < text.size();) {
    const std::string_view line = without_blanks(next_line(text, start));
    const std::string code = plain_name(Language::sas, line.substr(0, line.find_first_of("#%:/")));
    if ((code.starts_with("data ") && code.find(';') < code.find('=')) ||
        (code.starts_with("if ") && code.find(" then ") != std::string::npos)) {
      return Language::sas;
    }
    if (line.starts_with("import ") ||
        (line.starts_with("from ") && line.find(" import ") < line.size()))
      return Language::python;
  }
  return {};
}

std::string_view unread_form(std::string_view text, Place refused) {
  for (Place start = 0; start <= refused && start < text.size();) {
    const std::string_view line = without_blanks(next_line(text, start));
    if (start > refused && line.find(" <- ") != std::string_view::npos) return "R";
    const std::string plain = plain_name(Language::sas, line.substr(0, 16)) + ' ';
    for (const auto& [opening, form] : kUnreadForms) {
      if (plain.starts_with(opening) && (start > refused || opening == "#include")) return form;
    }
  }
  return "";
}

}  // namespace neuralspec::importing
