#include "neuralspec/jmp/launch_messages.hpp"

#include <algorithm>
#include <array>

namespace neuralspec::importing {
namespace {

constexpr std::array<std::string_view, 6> kIdleStatements{
    "namesdefaulttohere", "clearlog", "wait", "show", "print", "write"};

// Any other argument of Open could choose the table's rows, its columns or their types.
bool only_names_a_table(const Piece& piece) {
  if (!piece.is("open") && !piece.is("datatable") && !piece.is("currentdatatable")) return false;
  for (std::size_t index = 1; index < piece.arguments.size(); ++index) {
    const Token& token = piece.arguments[index][0].token;
    if (jsl_name(token.text) == "invisible" || jsl_name(token.text) == "private") continue;
    throw Refusal(token.place, cited(token.text) + " cannot be honoured, since the table is read " +
                                   "as the command line says");
  }
  return true;
}

// The messages in "<< Go", "<< (Fit[1] << Diagram(1))" and "<< Fit[1] << (Diagram(1))".
void add_later(const std::vector<Phrase>& chain, std::size_t first, LaunchMessages& messages) {
  for (const Phrase link : std::span(chain).subspan(first)) {
    if (link.size() == 2 && link[0].is("fit") && link[1].is("[")) continue;
    if (link.size() == 1 && link[0].is("(") && link[0].arguments.size() == 1) {
      add_later(parted_at(link[0].arguments[0], "<<"), 0, messages);
    } else if (!link.empty()) {
      messages.later.push_back(&message_in(link));
    }
  }
}

class LaunchReader {
 public:
  LaunchMessages read(Phrase script) {
    for (const Phrase statement : parted_at(script, ";")) {
      if (!statement.empty()) read_statement(statement);
    }
    if (messages_.launch == nullptr) {
      throw Refusal(0, "the script has no launch such as Neural( Y( :y ), X( :x ), Go )");
    }
    return std::move(messages_);
  }

 private:
  void read_statement(Phrase statement) {
    const bool assigns = statement.size() > 2 && statement[1].is("=");
    const std::vector<Phrase> chain = parted_at(statement.subspan(assigns ? 2 : 0), "<<");
    const auto is_at = [&](std::size_t link, std::string_view word) {
      return link < chain.size() && chain[link].size() == 1 && chain[link][0].is(word);
    };
    const auto is_first = [&](std::string_view word) { return is_at(0, word); };
    const std::string column = column_named(chain[0]);
    if (is_first("neural") || is_at(1, "neural")) {
      const std::size_t link = is_first("neural") ? 0 : 1;
      if (link == 1) read_table(chain[0], statement);
      read_launch(chain[link][0]);
      if (assigns) platform_ = jsl_name(statement[0].token.text);
      add_later(chain, link + 1, messages_);
    } else if (!platform_.empty() && chain.size() > 1 && is_first(platform_)) {
      add_later(chain, 1, messages_);
    } else if (messages_.launch == nullptr && chain.size() == 2 && !column.empty() &&
               is_at(1, "setmodelingtype")) {
      messages_.to_columns.push_back({column, chain[1].data()});
    } else if (chain.size() == 1 && chain[0].size() == 1 &&
               (std::ranges::any_of(kIdleStatements, is_first) ||
                only_names_a_table(chain[0][0]))) {
      messages_.asides.push_back(chain[0].data());
    } else {
      refuse_statement(chain.back().empty() ? statement : chain.back());
    }
  }

  // What stands before "<< Neural": a variable, or a call that gives the table.
  void read_table(Phrase table, Phrase statement) {
    if (table.size() != 1) refuse_statement(statement);
    if (table[0].arguments.empty()) return;
    if (!only_names_a_table(table[0])) refuse_statement(table);
    messages_.asides.push_back(table.data());
  }

  void read_launch(const Piece& launch) {
    if (messages_.launch != nullptr) {
      throw Refusal(launch.token.place, "this is a second launch of Neural; keep one in the file");
    }
    messages_.launch = &launch;
    for (const Phrase argument : launch.arguments) {
      messages_.arguments.push_back(&message_in(argument));
    }
  }

  [[noreturn]] static void refuse_statement(Phrase phrase) {
    const Token& token = phrase[phrase.size() > 1 && phrase[0].is(":") ? 1 : 0].token;
    if (phrase[0].is("neuralnet")) {
      throw Refusal(token.place, cited(token.text) + " is the legacy platform; give its " +
                                     "settings to `neuralref legacy` as options");
    }
    throw Refusal(token.place, "the statement at " + cited(token.text) + " cannot be honoured, " +
                                   "since the script is never run; keep the launch of Neural, " +
                                   "and make any change to the table in the table's file");
  }

  LaunchMessages messages_;
  std::string platform_;  // the variable that holds it
};

}  // namespace

LaunchMessages launch_messages(Phrase script) { return LaunchReader().read(script); }

const Piece& message_in(Phrase phrase) {
  if (phrase.size() > 1 && phrase[0].is("<<")) phrase = phrase.subspan(1);
  if (phrase.size() == 1 && phrase[0].is(Token::Kind::name)) return phrase[0];
  const Token& stray = phrase[phrase[0].is(Token::Kind::name) ? 1 : 0].token;
  throw Refusal(
      stray.place,
      "expected one setting, such as NTanH( 3 ), between commas, and found " + cited(stray.text));
}

std::optional<Place> launch_in(std::string_view text) {
  // A formula can be long, so its tokens are only read twice if the word is in it.
  if (jsl_name(text).find("neural") == std::string::npos) return {};
  try {
    for (Lexer lexer(text, Language::jsl); !lexer.at(Token::Kind::end); lexer.take()) {
      if ((lexer.at("neural") || lexer.at("neuralnet")) && lexer.ahead().at("("))
        return lexer.token().place;
    }
  } catch (const Refusal&) {
    // The text is not JSL.
  }
  return {};
}

}  // namespace neuralspec::importing
