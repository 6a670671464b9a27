// Which dialect a text is in, and what to tell the user if it is refused.
#include "neuralspec/jmp/dialects.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "neuralspec/jmp/estimates/estimates.hpp"
#include "neuralspec/jmp/language_marks.hpp"
#include "neuralspec/jmp/launch_messages.hpp"
#include "neuralspec/jmp/network/recognise.hpp"
#include "neuralspec/jmp/twin_names.hpp"
#include "neuralspec/protocol/json/model_json.hpp"

namespace neuralspec {
namespace importing {
namespace {

constexpr std::string_view kAnyList = "a list of assignments";
constexpr std::string_view kListAdvice =
    "keep only the assignments that lead from the inputs to the predictions, on plain names";

struct Dialect {
  Language language;
  std::string_view word;  // for --dialect
  std::string_view name;
  std::string_view advice;
};

constexpr std::array<Dialect, 5> kDialects{{
    {Language::jsl, "jsl", "JSL",
     "copy the whole prediction formula as JMP saved it, or the New Column statements of all its "
     "columns"},
    {Language::python, "python", "Python",
     "keep the network's lines as JMP wrote them, and move any others into the code that calls it"},
    {Language::javascript, "javascript", "JavaScript",
     "keep the network's lines as JMP wrote them, and move any others into the code that calls it"},
    {Language::sas, "sas", "SAS",
     "keep the DATA step as JMP wrote it, or import the model's formula or Python"},
    {Language::matlab, "matlab", "MATLAB", kListAdvice},
}};

const Dialect& dialect_of(Language language) {
  return *std::ranges::find(kDialects, language, &Dialect::language);
}

Refusal advised(const Refusal& refusal, std::string_view dialect, std::string_view advice) {
  return {refusal.place,
          fmt::format("{}. The text was read as {}; {}", refusal.what(), dialect, advice)};
}

// One reading of the text.
struct Attempt {
  Language language;
  std::optional<Model> model;
  std::optional<Refusal> refusal;
  bool parsed = false;  // to its end, as statements of this language

  [[nodiscard]] Place reach() const { return parsed ? std::string_view::npos : refusal->place; }
};

template <typename Read>
Attempt attempt(std::string_view text, Language language, const ImportOptions& options, Read read) {
  Attempt result{language};
  Algebra algebra(text.size());
  try {
    Export columns = read(algebra);
    result.parsed = true;
    std::vector<std::string> codes = std::move(columns.missing_codes);
    result.model =
        recognise(algebra, named_responses(algebra, std::move(columns), options.response));
    result.model->missing_codes = std::move(codes);
    for (Input& input : result.model->inputs) {
      if (language == Language::jsl) input.name = without_twin_mark(input.name);
    }
  } catch (const Refusal& refusal) {
    result.refusal = refusal;
  }
  return result;
}

// The readings that get furthest. A list of assignments may be valid in several languages.
std::vector<Attempt> furthest_attempts(std::string_view text, std::optional<Language> known,
                                       const ImportOptions& options) {
  const std::optional<Language> declared = declared_language(text);
  if (!known) known = declared;
  if (known && known == declared) {
    return {attempt(text, *known, options, [&](Algebra& algebra) {
      return read_function(text, *known, options.function, algebra);
    })};
  }
  std::vector<Attempt> furthest;
  if (!known || known == Language::jsl) {
    furthest.push_back(attempt(text, Language::jsl, options,
                               [&](Algebra& algebra) { return read_jsl(text, algebra); }));
    if (furthest[0].model) return furthest;
    if (!known) known = marked_language(text);
    if (known && known != Language::jsl) furthest.clear();
    if (!furthest.empty() && text.find('=') == std::string_view::npos) return furthest;
  }
  for (const Dialect& dialect : kDialects) {
    const Language language = dialect.language;
    if (known ? language != known : language == Language::javascript) continue;
    Attempt next = attempt(text, language, options,
                           [&](Algebra& algebra) { return read_list(text, language, algebra); });
    // JSL is a list and no formula if it parses as one, or if it ends without a formula's value.
    const bool replaces =
        language == Language::jsl &&
        (next.parsed || (furthest[0].reach() == text.size() && next.reach() > text.find('=')));
    if (!furthest.empty() && (replaces || next.reach() > furthest[0].reach())) furthest.clear();
    if (furthest.empty() || next.reach() == furthest[0].reach())
      furthest.push_back(std::move(next));
  }
  return furthest;
}

[[noreturn]] void refuse_ambiguous(Language one, Language other) {
  const Dialect& first = dialect_of(one);
  const Dialect& second = dialect_of(other);
  throw Refusal(
      0, fmt::format(
             "this list of assignments means one thing in {} and another in {}, as "
             "where names differ only in case; say which it is, as in --dialect {} or --dialect {}",
             first.name, second.name, first.word, second.word));
}

// Whether MATLAB, as far as it can read the text, meets two names that `language` takes for one.
bool merges_names(std::string_view text, Language language, const ImportOptions& options) {
  const Place reach = attempt(text, Language::matlab, options, [&](Algebra& algebra) {
                        return read_list(text, Language::matlab, algebra);
                      }).reach();
  std::map<std::string, std::string> spellings;
  try {
    for (Lexer lexer(text, Language::matlab);
         !lexer.at(Token::Kind::end) && lexer.token().place <= reach; lexer.take()) {
      if (!lexer.at(Token::Kind::name)) continue;
      const std::string& name = lexer.token().text;
      if (spellings.emplace(plain_name(language, name), name).first->second != name) return true;
    }
  } catch (const Refusal&) {
    // That is as far as it reads.
  }
  return false;
}

// Languages that all parse the text must agree on what it means.
void check_agreement(const std::vector<Attempt>& attempts) {
  const auto read =
      std::ranges::find_if(attempts, [](const Attempt& one) { return one.model.has_value(); });
  if (read == attempts.end()) return;
  for (const Attempt& other : attempts) {
    if (&other == &*read || (other.model && model_json(*other.model) == model_json(*read->model)))
      continue;
    refuse_ambiguous(read->language, other.language);
  }
}

Imported import_estimates(std::string_view text, const ImportOptions& options) {
  Imported imported{.dialect = "Estimates table"};
  try {
    imported.model = read_estimates(text, options, imported.notes);
  } catch (const Refusal& refusal) {
    throw advised(refusal, "an Estimates table",
                  "the model's saved formula or scoring code can be imported in its place");
  }
  return imported;
}

}  // namespace

Imported import_dialect(std::string_view text, const ImportOptions& options) {
  if (text.size() > kMostBytes) {
    throw Refusal(kMostBytes,
                  fmt::format("the text passes the limit of {} MiB", kMostBytes >> 20U));
  }
  if (without_blanks(text).empty()) throw Refusal(0, "the text is empty");
  const auto* asked = std::ranges::find(kDialects, options.dialect, &Dialect::word);
  if (!options.dialect.empty() && asked == kDialects.end()) {
    throw Error(Fault::invalid_argument, cited(options.dialect) + " is not a dialect");
  }
  std::optional<Language> known;
  if (asked != kDialects.end()) known = asked->language;
  if (!known && !declared_language(text) && is_estimates_table(text)) {
    return import_estimates(text, options);
  }
  std::vector<Attempt> attempts = furthest_attempts(text, known, options);
  check_agreement(attempts);
  Attempt& first = attempts[0];
  const Dialect& dialect = dialect_of(first.language);
  // A text that every language refuses at its start is no more a list than a formula.
  const bool shared = attempts.back().language != first.language && text.find('=') < first.reach();
  const std::string_view name = shared ? kAnyList : dialect.name;
  if (first.model) {
    if (!known && !marked_language(text) && merges_names(text, first.language, options)) {
      refuse_ambiguous(first.language, Language::matlab);
    }
    return {std::move(*first.model), std::string(name)};
  }
  if (declared_language(text) && text.find("written by neuralref export") < text.size()) {
    throw Refusal(0, "of the exports of neuralref, only JSL is read; use that or the model file");
  }
  if (const std::optional<Place> launch = launch_in(text); launch && !declared_language(text)) {
    throw Refusal(*launch,
                  "this is a JSL launch script, which has settings but no weights; fit it with "
                  "`neuralref fit DATA.csv --script FILE.jsl`, or import the formulas that JMP "
                  "saves from it");
  }
  const std::string_view form = first.parsed ? "" : unread_form(text, first.reach());
  if (known || form.empty() || (declared_language(text) && form != "C")) {
    throw advised(*first.refusal, name, shared ? kListAdvice : dialect.advice);
  }
  throw Refusal(
      first.reach(),
      fmt::format("this looks like {}, which is not read; import the model's formula or its "
                  "Python from JMP, or cut the text down to assignments such as "
                  "\"H1 = tanh(0.5 * (1 + 2 * x));\"",
                  form));
}

}  // namespace importing

std::vector<std::string> dialect_words() {
  std::vector<std::string> words(importing::kDialects.size());
  std::ranges::transform(importing::kDialects, words.begin(), &importing::Dialect::word);
  return words;
}

}  // namespace neuralspec
