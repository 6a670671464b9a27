// Blocks and branches of scoring code. Every branch is read, and none is taken.
#include "neuralspec/jmp/code/statements.hpp"

namespace neuralspec::importing {
namespace {

// A test, and the variables that its block sets.
struct Branch {
  Value test;
  Variables variables;
};

bool accept_newline(Script& script) {
  if (!script.parser.lexer.at(Token::Kind::newline)) return false;
  script.indent = script.parser.lexer.take().indent;
  return true;
}

template <typename Read>
Variables variables_set_by(Script& script, Read read) {
  script.parser.scopes.emplace_back();
  read(script);
  Variables variables = std::move(script.parser.scopes.back());
  script.parser.scopes.pop_back();
  return variables;
}

// Each variable that a branch sets becomes a choice. Branches that set nothing leave no trace.
void merge(Parser& parser, const std::vector<Branch>& branches, const Variables& otherwise,
           Place place) {
  std::set<std::string> names;
  for (const auto& entry : otherwise) names.insert(entry.first);
  for (const Branch& branch : branches) {
    for (const auto& entry : branch.variables) names.insert(entry.first);
  }
  const Value unset = number_value({kNoValue}, place);
  for (const std::string& name : names) {
    const auto value_in = [&](const Variables& variables) {
      const auto own = variables.find(name);
      const Value* value = own != variables.end() ? &own->second : find_variable(parser, name);
      parser.algebra.spend(1, place);
      return value != nullptr ? read_variable(parser, *value, value->place) : unset;
    };
    std::vector<Arm> arms;
    arms.reserve(branches.size());
    for (const Branch& branch : branches) {
      arms.push_back(
          {read_variable(parser, branch.test, branch.test.place), value_in(branch.variables)});
    }
    set_variable(parser, name, choose(parser.algebra, std::move(arms), value_in(otherwise), place));
  }
}

void add_branch(std::vector<Branch>& branches, Value test, Variables variables) {
  check_count(branches.size() + 1, "branches", test.place);
  branches.push_back({std::move(test), std::move(variables)});
}

Value read_condition(Script& script) {
  if (!script.parser.lexer.in(Language::javascript)) return parse_expression(script.parser);
  script.parser.lexer.expect("(");
  Value value = parse_expression(script.parser);
  script.parser.lexer.expect(")");
  return value;
}

// The statements of one case, which must not run on into the next.
void read_case(Script& script) {
  Lexer& lexer = script.parser.lexer;
  lexer.expect(":");
  const bool braced = lexer.accept("{");
  while (!lexer.at("break") && !lexer.at("}") && !lexer.at("case") && !lexer.at("default")) {
    read_statement(script);
  }
  const auto accept_break = [&] {
    const bool found = lexer.accept("break");
    lexer.accept(";");
    return found;
  };
  bool ended = accept_break();
  if (braced) {
    lexer.expect("}");
    ended = accept_break() || ended;
  }
  if (!ended && !lexer.at("}")) lexer.refuse_token("\"break\"");
}

// Python: the statements of one indent, or if they are not `below` their colon, of one line.
void read_lines(Script& script, bool below, std::size_t least_indent) {
  Lexer& lexer = script.parser.lexer;
  const std::size_t inner = script.indent;
  while (!script.has_returned && !lexer.at(Token::Kind::end)) {
    const bool compound = lexer.at("if");
    read_statement(script);
    if (!compound && !accept_newline(script)) continue;
    if (!below || script.indent < least_indent || lexer.at(Token::Kind::end)) return;
    if (script.indent != inner) throw Refusal(lexer.token().place, "this line's indent is uneven");
  }
}

}  // namespace

void read_statements(Script& script) {
  Lexer& lexer = script.parser.lexer;
  if (script.in_python()) {
    script.indent = lexer.token().indent;
    accept_newline(script);
    return read_lines(script, /*below=*/true, 0);
  }
  while (!script.has_returned && !lexer.at(Token::Kind::end)) read_statement(script);
}

void read_block(Script& script) {
  Lexer& lexer = script.parser.lexer;
  if (lexer.in(Language::matlab)) {
    while (!lexer.at(Token::Kind::end) && !lexer.at("end") && !lexer.at("else") &&
           !lexer.at("elseif") && !lexer.at("case") && !lexer.at("otherwise")) {
      read_statement(script);
    }
    return;
  }
  if (!script.in_python()) return read_statement(script);
  lexer.expect(":");
  const std::size_t outer = script.indent;
  const bool below = accept_newline(script);
  if (below && script.indent <= outer) lexer.refuse_token("an indented line");
  read_lines(script, below, outer + 1);
}

void read_if(Script& script, Place place) {
  Lexer& lexer = script.parser.lexer;
  const std::size_t indent = script.indent;
  const bool matlab = lexer.in(Language::matlab);
  std::vector<Branch> branches;
  Variables otherwise;
  while (true) {
    script.parser.showing = true;
    Value test = read_condition(script);
    script.parser.showing = false;
    if (lexer.in(Language::sas)) lexer.expect("then");
    add_branch(branches, std::move(test), variables_set_by(script, read_block));
    if (script.indent != indent) break;
    if (script.in_python() ? lexer.accept("elif") : matlab && lexer.accept("elseif")) continue;
    if (!lexer.accept("else")) break;
    if (!script.in_python() && !matlab && lexer.accept("if")) continue;
    otherwise = variables_set_by(script, read_block);
    break;
  }
  if (matlab) lexer.expect("end");
  merge(script.parser, branches, otherwise, place);
}

void read_select(Script& script, Place place) {
  Parser& parser = script.parser;
  Lexer& lexer = parser.lexer;
  const bool sas = lexer.in(Language::sas);
  std::optional<Value> subject;  // without one, each WHEN has a test of its own
  if (!sas || !lexer.at(";")) subject = parse_expression(parser);
  while (lexer.at(";") || lexer.at(",") || lexer.at(Token::Kind::newline)) lexer.take();
  std::vector<Branch> branches;
  while (lexer.accept(sas ? "when" : "case")) {
    Value test = parse_expression(parser);
    if (subject) {
      Value left = read_variable(parser, *subject, subject->place);
      test =
          sas ? operate(parser.algebra, "==", std::move(left), std::move(test), place)
              : compare(parser.algebra, Language::matlab, std::move(left), std::move(test), place);
    }
    add_branch(branches, std::move(test), variables_set_by(script, read_block));
  }
  Variables otherwise;
  if (lexer.accept("otherwise")) otherwise = variables_set_by(script, read_block);
  lexer.expect("end");
  if (sas) lexer.expect(";");
  merge(parser, branches, otherwise, place);
}

void read_switch(Script& script, Place place) {
  Parser& parser = script.parser;
  const Value subject = read_condition(script);
  parser.lexer.expect("{");
  std::vector<Branch> branches;
  while (parser.lexer.accept("case")) {
    Value test = operate(parser.algebra, "==", read_variable(parser, subject, subject.place),
                         parse_expression(parser), place);
    add_branch(branches, std::move(test), variables_set_by(script, read_case));
  }
  Variables otherwise;
  if (parser.lexer.accept("default")) otherwise = variables_set_by(script, read_case);
  parser.lexer.expect("}");
  merge(parser, branches, otherwise, place);
}

}  // namespace neuralspec::importing
