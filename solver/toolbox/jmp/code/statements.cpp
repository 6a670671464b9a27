// The statements of scoring code and of lists of assignments, in every language.
#include "neuralspec/jmp/code/statements.hpp"

#include "neuralspec/jmp/code/outer_code.hpp"

namespace neuralspec::importing {
namespace {

// After "b = a", "b *= 2" changes a too if they are arrays, and does not if they are numbers.
void check_alias(Script& script, const Token& name, const Token& symbol) {
  const Lexer& lexer = script.parser.lexer;
  if (script.aliases.erase(name.text) > 0 && symbol.text != "=") {
    throw Refusal(symbol.place,
                  "on arrays this changes a second variable too; write it out, as " +
                      cited(name.text + " = " + name.text + ' ' + symbol.text[0] + " ..."));
  }
  const Value* source =
      lexer.at(Token::Kind::name) ? find_variable(script.parser, lexer.token().text) : nullptr;
  const Lexer next = lexer.ahead();
  if (symbol.text == "=" && lexer.at(Token::Kind::name) &&
      (source == nullptr || !source->is_constant()) &&
      (next.at(";") || next.at(Token::Kind::newline))) {
    script.aliases.insert({name.text, lexer.token().text});
  }
}

void read_variable_assignment(Script& script) {
  Parser& parser = script.parser;
  const Token name = parser.lexer.take();
  const Token symbol = parser.lexer.take();
  const std::string key = plain_name(parser.lexer.language(), name.text);
  const Value* before = find_variable(parser, key);
  const Value::Kind kind = before != nullptr ? before->kind : Value::Kind::number;
  // An owner's "outdata = {}", for a function that returns its outputs.
  if (name.text == "outdata" && symbol.text == "=" && script.outputs.empty() &&
      parser.lexer.at("{") && parser.lexer.ahead().at("}")) {
    parse_expression(parser);
    return set_variable(parser, name.text, {.kind = Value::Kind::outputs, .place = name.place});
  }
  if (kind == Value::Kind::inputs || kind == Value::Kind::outputs ||
      (kind == Value::Kind::list && symbol.text != "=")) {
    throw Refusal(name.place, "this changes " + cited(name.text) + " as a whole");
  }
  if (script.in_python() && script.by_name) check_alias(script, name, symbol);
  Value value = parse_expression(parser);
  if (symbol.text != "=") {
    // An accumulator is moved, not copied, so that each term costs the same.
    const auto own = parser.scopes.back().find(key);
    Value left =
        own != parser.scopes.back().end() ? std::move(own->second) : read_name(parser, name);
    value = operate(parser.algebra, symbol.text.substr(0, 1), std::move(left), std::move(value),
                    symbol.place);
  }
  set_variable(parser, key, std::move(value));
  if (script.is_list) parser.assigned.try_emplace(key, Assigned{name}).first->second.used = false;
}

// outdata["y"] = ..., or list[0] = ...
void read_element_assignment(Script& script) {
  Parser& parser = script.parser;
  const Token name = parser.lexer.take();
  parser.lexer.expect("[");
  const Value key = parse_expression(parser);
  parser.lexer.expect("]");
  const Value* owner = find_variable(parser, name.text);
  const Value::Kind kind = owner != nullptr ? owner->kind : Value::Kind::foreign;
  std::string variable;
  if (kind == Value::Kind::inputs) throw Refusal(name.place, "this changes an input");
  if (kind == Value::Kind::outputs && key.kind == Value::Kind::text) {
    variable = output_variable(key.text);
    if (find_variable(parser, variable) != nullptr) {
      throw Refusal(name.place, "this changes the output " + cited(key.text) + " after it is set");
    }
    if (script.output_set.insert(key.text).second) script.outputs.push_back(key.text);
  } else if (kind == Value::Kind::list && key.is_constant() && key.sum.constant >= 0) {
    variable = element_variable(*owner, label_of(key.sum.constant));
  } else {
    throw Refusal(name.place, "this may change an input or an output");
  }
  parser.lexer.expect("=");
  set_variable(parser, variable, parse_expression(parser));
}

void read_declarations(Script& script) {
  Lexer& lexer = script.parser.lexer;
  for (bool more = true; more; more = lexer.accept(",")) {
    if (!lexer.at(Token::Kind::name)) lexer.refuse_token("a name");
    if (lexer.ahead().at("=")) {
      read_variable_assignment(script);
    } else if (const Token name = lexer.take();
               find_variable(script.parser, name.text) == nullptr) {
      set_variable(script.parser, name.text, number_value({kNoValue}, name.place));
    }
  }
}

std::vector<Output> read_values(Script& script) {
  Lexer& lexer = script.parser.lexer;
  std::vector<Output> values;
  while (values.size() < kMostParts && !at_end_of_statement(script)) {
    const Token first = lexer.token();
    const Place second = lexer.ahead().token().place;
    Value value = parse_expression(script.parser);
    const bool named = first.kind == Token::Kind::name && lexer.token().place == second;
    values.push_back({named ? first.text : "", std::move(value)});
    if (!lexer.accept(",")) break;
  }
  return values;
}

void read_simple_statement(Script& script) {
  Parser& parser = script.parser;
  Lexer& lexer = parser.lexer;
  const Place place = lexer.token().place;
  const bool named = lexer.at(Token::Kind::name);
  const Lexer next = lexer.ahead();
  const bool javascript = lexer.in(Language::javascript);
  if (lexer.at(";") || (lexer.in(Language::matlab) && at_end_of_statement(script))) return;
  if ((script.in_python() || javascript) && lexer.accept("return")) {
    if (parser.scopes.size() > 1) throw Refusal(place, "this ends the scoring for some rows only");
    script.returned = read_values(script);
    script.has_returned = true;
  } else if (script.in_python() && script.is_list && (lexer.at("import") || lexer.at("from"))) {
    read_import(parser);
  } else if (script.in_python() && (lexer.at("pass") || lexer.at("import") || lexer.at("from"))) {
    while (!at_end_of_statement(script)) lexer.take();  // read_outer_code has judged the imports
  } else if (script.in_python() && lexer.at("print") && !next.at("(") && !next.at("=")) {
    lexer.take();
    parser.showing = true;
    read_values(script);
    parser.showing = false;
  } else if (javascript && (lexer.accept("var") || lexer.accept("let") || lexer.accept("const"))) {
    read_declarations(script);
  } else if (named &&
             (next.at("=") || next.at("+=") || next.at("-=") || next.at("*=") || next.at("/="))) {
    read_variable_assignment(script);
  } else if (named && next.at("[")) {
    read_element_assignment(script);
  } else {
    read_idle_value(script);
  }
}

}  // namespace

bool at_end_of_statement(const Script& script) {
  const Lexer& lexer = script.parser.lexer;
  return lexer.at(";") || lexer.at(Token::Kind::end) || lexer.at(Token::Kind::newline) ||
         (lexer.in(Language::matlab) && lexer.at(",")) ||
         (lexer.in(Language::javascript) && (lexer.at("}") || lexer.token().starts_line));
}

void read_statement(Script& script) {
  Lexer& lexer = script.parser.lexer;
  const Place place = lexer.token().place;
  const Nesting nesting(script.parser.nesting, place);
  const bool javascript = lexer.in(Language::javascript);
  const bool sas = lexer.in(Language::sas);
  // SAS reserves no word, and in JSL an If is a function.
  if (!lexer.in(Language::jsl) && !(sas && lexer.ahead().at("="))) {
    if (lexer.accept("if")) return read_if(script, place);
    if (javascript && lexer.accept("switch")) return read_switch(script, place);
    if (sas ? lexer.accept("select") : lexer.in(Language::matlab) && lexer.accept("switch")) {
      return read_select(script, place);
    }
    if (javascript ? lexer.accept("{") : sas && lexer.accept("do")) {
      if (sas) lexer.expect(";");
      while (!script.has_returned && !lexer.accept(sas ? "end" : "}")) read_statement(script);
      if (sas) lexer.expect(";");
      return;
    }
  }
  // In an inner block these hide a variable and do not set it.
  const bool inner = lexer.depth() > (script.is_list ? 0 : 1);
  if (javascript && inner && (lexer.at("let") || lexer.at("const"))) {
    throw Refusal(place, "a network declares its variables for the whole function");
  }
  if (!skip_setting(script)) read_simple_statement(script);
  if (sas) return lexer.expect(";");
  if (!at_end_of_statement(script)) lexer.refuse_token("the end of the statement");
  if (!lexer.accept(";") && lexer.in(Language::matlab) && !lexer.at(Token::Kind::end)) lexer.take();
}

}  // namespace neuralspec::importing
