// Statements that assign nothing. Those that cannot change a value are passed over.
#include <algorithm>

#include "neuralspec/jmp/code/statements.hpp"

namespace neuralspec::importing {

bool skip_setting(Script& script) {
  Lexer& lexer = script.parser.lexer;
  const bool sas = lexer.in(Language::sas);
  if ((!sas && !lexer.in(Language::matlab)) || !lexer.at(Token::Kind::name)) return false;
  const auto among = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return lexer.at(word); });
  };
  const Lexer next = lexer.ahead();
  // These would wipe or replace what lines above them had set.
  const bool opening = script.is_list && script.parser.assigned.empty() &&
                       (sas ? among({"data", "set"}) : among({"clear", "clearvars"}));
  const bool closing = sas && lexer.at("run") && next.ahead().at(Token::Kind::end);
  const bool idle =
      sas ? among({"label", "format", "drop", "keep"}) : among({"clc", "close", "format"});
  if (next.at("=") || !(opening || closing || idle)) return false;
  // An option in brackets could rename a column or choose rows.
  while (!at_end_of_statement(script) && !lexer.at("(")) lexer.take();
  return true;
}

// A value that goes nowhere. Beside inputs that are variables it must be a variable, a string or a
// call: any other may be the rest of the line above, SAS's running sum, or R's "y <- 2".
void read_idle_value(Script& script) {
  Parser& parser = script.parser;
  const Token first = parser.lexer.token();
  const Lexer next = parser.lexer.ahead();
  const bool named = first.kind == Token::Kind::name;
  const bool shown = named && !next.in(Language::sas) &&
                     find_variable(parser, plain_name(next.language(), first.text)) != nullptr;
  const bool idle =
      first.kind == Token::Kind::text || (named && (next.at("(") || next.at("."))) ||
      (shown && (next.at(";") || next.at(Token::Kind::newline) || next.at(Token::Kind::end)));
  if (script.by_name && !idle) parser.lexer.refuse_token("an assignment");
  parser.showing = true;
  const Value value = parse_expression(parser);
  parser.showing = false;
  if (value.kind == Value::Kind::name) {
    throw Refusal(first.place, "a network has no " + cited(value.text) + " statement");
  }
  if (script.by_name && !shown && value.is_number()) {
    throw Refusal(first.place, "this value is assigned to nothing");
  }
}

}  // namespace neuralspec::importing
