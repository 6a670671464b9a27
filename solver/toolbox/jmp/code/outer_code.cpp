// Finds every name that the code binds.
#include "neuralspec/jmp/code/outer_code.hpp"

#include <utility>

#include "neuralspec/jmp/import.hpp"

namespace neuralspec::importing {
namespace {

struct Survey {
  const std::string& function;
  OuterCode found;
  bool has_function = false;
  std::vector<std::string> functions;  // all that are defined
  std::vector<Token> constants;        // the names that trusted modules bring
  std::optional<Place> unknown_names;  // an import of * that no later one from math overrides

  void bind(const Token& name) {
    check_count(found.redefined.size(), "variables", name.place);
    found.redefined.try_emplace(name.text, name.place);
  }

  void define(const Token& name, const Lexer& parameters) {
    if (name.kind == Token::Kind::name && functions.size() < kMostParts)
      functions.push_back(name.text);
    if (name.text == function && !has_function && parameters.at("(")) {
      has_function = true;
      found.parameters = parameters.token().place;
    } else {
      bind(name);
    }
  }

  // "predicted": "y", in getModelMetadata.
  void note_response(const Lexer& lexer) {
    if (!lexer.at(Token::Kind::text) || lexer.token().text != "predicted") return;
    const Lexer value = lexer.ahead().ahead();
    if (found.response.empty() && value.at(Token::Kind::text)) found.response = value.token().text;
  }
};

bool at_assignment(const Lexer& lexer) {
  return lexer.at("=") || lexer.at("+=") || lexer.at("-=") || lexer.at("*=") || lexer.at("/=") ||
         lexer.at(":=");
}

bool at_statement_end(const Lexer& lexer) {
  return lexer.at(Token::Kind::newline) || lexer.at(Token::Kind::end) || lexer.at(";");
}

std::string take_dotted_name(Lexer& lexer) {
  std::string name;
  while (lexer.at(".") || (lexer.at(Token::Kind::name) && !lexer.at("import") &&
                           (name.empty() || name.back() == '.'))) {
    name += lexer.take().text;
  }
  return name;
}

void survey_import(Lexer& lexer, Survey& survey) {
  const std::string from = lexer.accept("from") ? take_dotted_name(lexer) : "";
  if (!lexer.accept("import")) return;  // "raise ... from", "yield from"
  const bool trusted = from == "math" || from == "numpy" || from == "jmp_score" ||
                       from == "__future__" || from == "pprint";
  while (!at_statement_end(lexer)) {
    if (lexer.at("*") && from == "math") survey.unknown_names.reset();
    if (lexer.at("*"))
      survey.constants.insert(survey.constants.end(), {{.text = "e"}, {.text = "tau"}});
    if (lexer.at("*") && !trusted) survey.unknown_names = lexer.token().place;
    if (!lexer.at(Token::Kind::name) || lexer.at("import")) {
      lexer.take();
      continue;
    }
    const Token first = lexer.token();
    const std::string name = take_dotted_name(lexer);
    if (lexer.accept("as")) {
      const Token alias = lexer.take();
      const bool usual = (name.ends_with("jmp_score") && alias.text == "jmp") ||
                         (name == "numpy" && alias.text == "np") ||
                         (trusted && name == "arcsinh" && alias.text == "asinh");
      if (!usual) survey.bind(alias);
    } else if (!from.empty() && !trusted) {
      survey.bind(first);
    } else if (survey.constants.size() < kMostParts) {
      survey.constants.push_back(first);
    }
  }
}

// One statement. Inside a function or class, a plain name that is assigned to is local.
void survey_python_statement(Lexer& lexer, bool local, Survey& survey) {
  std::vector<Token> targets;  // the names so far that an "=" would assign to, or assign inside
  bool binds_next = false;     // between "for" and "in", and after "as", "del" or "global"
  bool after_dot = false;
  // In "name: type = value" the type is no target, nor is a condition before a colon.
  bool annotated = lexer.at(Token::Kind::name) && lexer.ahead().at(":") && !lexer.at("else") &&
                   !lexer.at("try") && !lexer.at("except") && !lexer.at("finally");
  while (!at_statement_end(lexer)) {
    if (lexer.at("import") || lexer.at("from")) {
      survey_import(lexer, survey);
      continue;
    }
    survey.note_response(lexer);
    if (lexer.depth() == 0 && at_assignment(lexer)) {
      for (const Token& target : targets) survey.bind(target);
      targets.clear();
      annotated = false;
    }
    if (lexer.depth() == 0 && lexer.at(":") && !annotated) targets.clear();
    const bool outermost = lexer.depth() == 0;
    const bool keyword =
        lexer.at("global") ||
        (!local && outermost && (lexer.at("for") || lexer.at("as") || lexer.at("del")));
    if (lexer.at("in") || lexer.at(":")) binds_next = false;
    const Token token = lexer.take();
    if (token.kind == Token::Kind::name && !after_dot) {
      const bool called = lexer.at("(");
      if (called && (token.text == "exec" || token.text == "globals" || token.text == "setattr")) {
        throw Refusal(token.place, cited(token.text) + " may change anything that the model uses");
      }
      if (binds_next) survey.bind(token);
      const bool is_target = annotated ? !local && targets.empty() : !local || lexer.at(".");
      if (outermost && !called && is_target && targets.size() < kMostParts) {
        targets.push_back(token);
      }
    }
    binds_next = binds_next || keyword;
    after_dot = token.kind == Token::Kind::symbol && token.text == ".";
  }
}

void survey_python(Lexer lexer, Survey& survey) {
  constexpr std::size_t kOutside = std::numeric_limits<std::size_t>::max();
  std::size_t indent = 0;
  std::size_t definition_indent = kOutside;  // of the outermost open def or class
  std::optional<Place> decorator;
  while (!lexer.at(Token::Kind::end)) {
    if (at_statement_end(lexer)) {
      const Token end = lexer.take();
      if (end.kind == Token::Kind::newline) indent = end.indent;
      if (indent <= definition_indent) definition_indent = kOutside;
      continue;
    }
    const bool outside = definition_indent == kOutside;
    if (outside && (lexer.accept("def") || lexer.accept("class"))) {
      const Token name = lexer.take();
      if (name.text == survey.function && decorator) {
        throw Refusal(*decorator, "a decorator may change the score");
      }
      if (name.text == survey.function) survey.found.indent = indent;
      survey.define(name, lexer);
      definition_indent = indent;
    }
    decorator = lexer.at("@") ? std::optional(lexer.token().place) : std::nullopt;
    survey_python_statement(lexer, definition_indent != kOutside, survey);
  }
}

// After "name =": a function, or JMP's own library.
void survey_javascript_value(const Token& name, Lexer value, Survey& survey) {
  if (value.accept("function")) {
    if (value.at(Token::Kind::name)) value.take();
    survey.define(name, value);
  } else if (name.text != "jmp" || !value.accept("require") || !value.accept("(") ||
             value.token().text.find("jmp_score") == std::string::npos) {
    survey.bind(name);
  }
}

void survey_javascript(Lexer lexer, Survey& survey) {
  Token root;  // of the chain a.b["c"] that is being read
  std::string before;
  while (!lexer.at(Token::Kind::end)) {
    survey.note_response(lexer);
    const bool assigns = at_assignment(lexer);
    const Token token = lexer.take();
    if (token.kind == Token::Kind::name && before != ".") {
      root = token;
      const bool local = lexer.depth() > 0 && token.text != survey.function &&
                         (before == "var" || before == "let" || before == "const");
      if (before == "function") survey.define(token, lexer);
      if (lexer.at("=")) {
        lexer.take();
        if (!local || token.text == "jmp" || token.text == "Math") {
          survey_javascript_value(token, lexer, survey);
        }
        before = "=";
        continue;
      }
    }
    if (assigns) survey.bind(std::exchange(root, {}));
    before = token.kind == Token::Kind::text ? "" : token.text;
  }
}

// A file's only function may be a helper of a network that is written outside it.
bool does_most_arithmetic(std::string_view text, Language language, const OuterCode& around) {
  const Place end = end_of_function(text, language, around);
  long lead = 0;
  for (Lexer lexer(text, language); !lexer.at(Token::Kind::end);) {
    const bool computes = lexer.at("*") || lexer.at("+") || lexer.at("@");
    const Place place = lexer.take().place;
    if (computes && !at_statement_end(lexer))
      lead += place > around.parameters && place < end ? 1 : -1;
  }
  return lead > 0;
}

void check_names_known(const Survey& survey) {
  if (survey.unknown_names) {
    throw Refusal(*survey.unknown_names, "this may replace functions that the model calls");
  }
}

}  // namespace

Place end_of_function(std::string_view text, Language language, const OuterCode& around) {
  Lexer lexer(text, language, around.parameters);
  const auto at_end = [&] {
    return language == Language::python
               ? lexer.at(Token::Kind::newline) && lexer.token().indent <= around.indent
               : lexer.at("}") && lexer.depth() == 1;
  };
  while (!lexer.at(Token::Kind::end) && !at_end()) lexer.take();
  return lexer.token().place;
}

void read_import(Parser& parser) {
  const std::string none;
  Survey survey{none};
  survey_import(parser.lexer, survey);
  check_names_known(survey);
  const auto bring = [&](const std::string& name, Place place) {
    set_variable(parser, name, {.kind = Value::Kind::name, .place = place, .text = name});
  };
  for (const Token& name : survey.constants) bring(name.text, name.place);
  for (const auto& [name, place] : survey.found.redefined) bring(name, place);
  parser.redefined.merge(survey.found.redefined);
}

OuterCode read_outer_code(std::string_view text, Language language, const std::string& function) {
  const std::string wanted = function.empty() ? "score" : function;
  Survey survey{wanted};
  (language == Language::python ? survey_python : survey_javascript)(Lexer(text, language), survey);
  if (!survey.has_function) {
    if (function.empty() && survey.functions.empty()) return {};
    if (function.empty() && survey.functions.size() == 1) {
      OuterCode around = read_outer_code(text, language, survey.functions[0]);
      if (does_most_arithmetic(text, language, around)) return around;
    }
    throw Refusal(
        0, say("there is no function {}; {} names another", cited(wanted), option::kFunction) +
               (survey.functions.empty() ? "" : ", such as " + cited(survey.functions[0])));
  }
  check_names_known(survey);
  if (const auto again = survey.found.redefined.find(wanted);
      again != survey.found.redefined.end()) {
    throw Refusal(again->second, "this gives " + cited(wanted) + " a second meaning");
  }
  return std::move(survey.found);
}

}  // namespace neuralspec::importing
