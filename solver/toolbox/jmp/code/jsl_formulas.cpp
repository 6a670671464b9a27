// The statements of JSL: assignments, Local and New Column.
#include <algorithm>
#include <array>

#include "neuralspec/jmp/code/expression.hpp"
#include "neuralspec/jmp/code/readers.hpp"
#include "neuralspec/jmp/twin_names.hpp"

namespace neuralspec::importing {
namespace {

// Arguments of New Column that leave the formula's values as they are.
constexpr std::array<std::string_view, 13> kColumnSettings{
    "numeric", "character", "continuous", "nominal",     "ordinal",         "format",     "width",
    "hide",    "hidden",    "lock",       "setproperty", "setdisplaywidth", "setselected"};

Value read_sequence(Parser& parser);

void read_jsl_assignment(Parser& parser) {
  Lexer& lexer = parser.lexer;
  if (!lexer.at(Token::Kind::name)) lexer.refuse_token("a name");
  const Token name = lexer.take();
  set_variable(parser, jsl_name(name.text),
               lexer.accept("=") ? parse_expression(parser) : number_value({kNoValue}, name.place));
}

// Local({names}, statements), as the last statement of a formula: no name is read after its end.
Value read_local(Parser& parser) {
  Lexer& lexer = parser.lexer;
  lexer.expect("(");
  lexer.expect("{");
  while (!lexer.at("}")) {
    read_jsl_assignment(parser);
    if (!lexer.accept(",")) break;
  }
  lexer.expect("}");
  lexer.expect(",");
  Value value = read_sequence(parser);
  lexer.expect(")");
  return value;
}

// Assignments, and then the value.
Value read_sequence(Parser& parser) {
  Lexer& lexer = parser.lexer;
  const Nesting nesting(parser.nesting, lexer.token().place);
  while (lexer.at(Token::Kind::name) && lexer.ahead().at("=")) {
    read_jsl_assignment(parser);
    lexer.expect(";");
  }
  Value value = lexer.accept("local") ? read_local(parser) : parse_expression(parser);
  lexer.accept(";");
  return value;
}

void skip_column_setting(Lexer& lexer) {
  const bool known = std::ranges::any_of(
      kColumnSettings, [&](std::string_view setting) { return lexer.at(setting); });
  if (!known && !lexer.at(Token::Kind::text)) lexer.refuse_token("Formula, a type or a format");
  lexer.take();
  const int depth = lexer.depth();
  if (!lexer.accept("(")) return;
  if (jsl_name(lexer.token().text) == "missingvaluecodes") {
    throw Refusal(lexer.token().place, "a network has no missing value codes");
  }
  while (lexer.depth() > depth) {
    if (lexer.at(Token::Kind::end)) lexer.refuse_token("\")\"");
    lexer.take();
  }
}

Output read_new_column(Parser& parser) {
  Lexer& lexer = parser.lexer;
  lexer.expect("(");
  if (!lexer.at(Token::Kind::text)) lexer.refuse_token("the column's name in quotes");
  const Token name = lexer.take();
  std::optional<Value> formula;
  while (lexer.accept(",")) {
    if (!formula && lexer.accept("formula")) {
      lexer.expect("(");
      parser.scopes.emplace_back();
      formula = read_sequence(parser);
      parser.scopes.pop_back();
      lexer.expect(")");
    } else {
      skip_column_setting(lexer);
    }
  }
  lexer.expect(")");
  if (!formula) throw Refusal(name.place, "this column has no formula");
  if (!parser.column_read.emplace(jsl_name(name.text), false).second) {
    throw Refusal(name.place, cited(name.text) + " is made twice, or read before it is made");
  }
  set_variable(parser, output_variable(jsl_name(name.text)), *formula);
  return {name.text, std::move(*formula)};
}

// Passes "New Column", which may be sent to a table: dt << New Column.
bool accept_new_column(Lexer& lexer) {
  if (lexer.at(Token::Kind::name) && lexer.ahead().at("<<")) {
    lexer = lexer.ahead().ahead();
    if (!lexer.at("newcolumn")) lexer.refuse_token("New Column");
  }
  return lexer.accept("newcolumn");
}

}  // namespace

Export read_jsl(std::string_view text, Algebra& algebra) {
  Parser parser{Lexer(text, Language::jsl), algebra};
  parser.missing_codes.emplace();
  Lexer& lexer = parser.lexer;
  std::vector<Output> columns;
  while (accept_new_column(lexer)) {
    columns.push_back(read_new_column(parser));
    if (!lexer.accept(";")) break;
  }
  const bool bare = columns.empty();
  if (bare) columns.push_back({"", read_sequence(parser)});
  if (!lexer.at(Token::Kind::end)) {
    lexer.refuse_token(bare ? "an operator or the end of the formula" : "\"; New Column\"");
  }
  // Columns of hidden nodes are steps towards the others.
  std::erase_if(columns, [&](const Output& column) {
    return !bare && parser.column_read[jsl_name(column.name)] &&
           !column.name.starts_with("Predicted ") &&
           (!column.value.is_number() ||
            algebra.only(column.value.sum, Atom::Op::ratio) == nullptr) &&
           !column.name.starts_with("Probability(");
  });
  for (Output& column : columns) column.name = without_twin_mark(column.name);
  return {.outputs = std::move(columns), .missing_codes = parser.missing_codes->of_model()};
}

}  // namespace neuralspec::importing
