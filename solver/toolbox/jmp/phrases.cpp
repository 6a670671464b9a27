#include "neuralspec/jmp/phrases.hpp"

namespace neuralspec::importing {
namespace {

std::string_view closer_at(const Lexer& lexer) {
  return lexer.at("(") ? ")" : lexer.at("[") ? "]" : lexer.at("{") ? "}" : "";
}

std::vector<Piece> read_pieces(Lexer& lexer);

void read_bracket(Lexer& lexer, Piece& owner) {
  if (lexer.depth() >= kMostNesting) {
    throw Refusal(lexer.token().place,
                  "brackets nest past the limit of " + std::to_string(kMostNesting));
  }
  const std::string_view closer = closer_at(lexer);
  lexer.take();
  while (!lexer.at(closer)) {
    std::vector<Piece> argument = read_pieces(lexer);
    if (!argument.empty()) owner.arguments.push_back(std::move(argument));
    if (!lexer.accept(",")) break;
  }
  lexer.expect(closer);
}

std::vector<Piece> read_pieces(Lexer& lexer) {
  std::vector<Piece> pieces;
  while (!lexer.at(Token::Kind::end) && !lexer.at(",") && !lexer.at(")") && !lexer.at("]") &&
         !lexer.at("}")) {
    Piece piece{lexer.token()};
    if (closer_at(lexer).empty()) {
      lexer.take();
      if (piece.is(Token::Kind::name) && lexer.at("(")) read_bracket(lexer, piece);
    } else {
      read_bracket(lexer, piece);
    }
    pieces.push_back(std::move(piece));
  }
  return pieces;
}

}  // namespace

bool Piece::is(std::string_view word) const {
  if (is(Token::Kind::name)) return jsl_name(token.text) == word;
  return is(Token::Kind::symbol) && token.text == word;
}

std::vector<Piece> pieces_of(std::string_view text) {
  Lexer lexer(text, Language::jsl);
  std::vector<Piece> pieces = read_pieces(lexer);
  if (!lexer.at(Token::Kind::end)) lexer.refuse_token("\";\" or the end of the script");
  return pieces;
}

std::vector<Phrase> parted_at(Phrase phrase, std::string_view symbol) {
  std::vector<Phrase> parts;
  std::size_t first = 0;
  for (std::size_t index = 0; index <= phrase.size(); ++index) {
    if (index < phrase.size() && !phrase[index].is(symbol)) continue;
    parts.push_back(phrase.subspan(first, index - first));
    first = index + 1;
  }
  return parts;
}

std::string column_named(Phrase phrase) {
  const std::vector<Phrase> parts = parted_at(phrase, ":");
  if (parts.size() > 2 || (parts.size() == 2 && parts[0].size() > 1)) return "";
  phrase = parts.back();
  if (phrase.size() == 2 && phrase[0].is(Token::Kind::text) && phrase[1].is("n")) {
    return phrase[0].token.text;
  }
  if (phrase.size() != 1) return "";
  const Piece& piece = phrase[0];
  if (piece.arguments.empty()) {
    return piece.is(Token::Kind::name) || piece.is(Token::Kind::text) ? piece.token.text : "";
  }
  const std::vector<Piece>& last = piece.arguments.back();
  const bool is_quoted = last.size() == 1 && last[0].is(Token::Kind::text);
  return (piece.is("name") || piece.is("column")) && is_quoted ? last[0].token.text : "";
}

}  // namespace neuralspec::importing
