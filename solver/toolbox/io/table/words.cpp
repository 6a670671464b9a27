#include "neuralspec/io/table/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "neuralspec/io/table/cells.hpp"

namespace neuralspec {
namespace {

// Wide letters and ligatures become plain ones, and invisible characters go.
constexpr int kPlainForms = UTF8PROC_COMPAT | UTF8PROC_IGNORE;

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

// Text that is not UTF-8 stays as it is.
std::string normalised(std::string_view text, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
  return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

enum class LetterKind { gap, digit, capital, other };

LetterKind kind_of_byte(char byte) {
  if (is_capital(byte)) return LetterKind::capital;
  if (byte >= '0' && byte <= '9') return LetterKind::digit;
  const bool is_letter = (byte >= 'a' && byte <= 'z') || !is_ascii({&byte, 1});
  return is_letter ? LetterKind::other : LetterKind::gap;
}

}  // namespace

std::string folded(std::string_view text) {
  if (!is_ascii(text)) return normalised(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | kPlainForms);
  std::string lower(text);
  for (char& letter : lower) {
    if (is_capital(letter)) letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string composed(std::string_view text) {
  return is_ascii(text) ? std::string(text) : normalised(text, UTF8PROC_COMPOSE);
}

std::string decomposed(std::string_view text) { return normalised(text, UTF8PROC_DECOMPOSE); }

// The marks of other scripts, such as Devanagari's vowels, are no accents.
std::string without_accents(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  const std::string apart = normalised(text, UTF8PROC_DECOMPOSE | kPlainForms);
  std::string plain;
  for (std::string_view rest = apart; !rest.empty();) {
    const char* start = rest.data();
    const char32_t letter = take_character(rest);
    if (letter < U'\u0300' || letter > U'\u036f') plain += std::string_view(start, rest.data());
  }
  return plain;
}

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  LetterKind last = LetterKind::gap;
  for (const char byte : without_accents(text)) {
    const LetterKind kind = kind_of_byte(byte);
    const bool goes_on = kind == last || (last == LetterKind::capital && kind == LetterKind::other);
    last = kind;
    if (kind == LetterKind::gap) continue;
    if (!goes_on) words.emplace_back();
    words.back() += byte;
  }
  for (std::string& word : words) word = folded(word);
  return words;
}

std::string phrase_of(std::string_view text, std::string_view between) {
  return fmt::to_string(fmt::join(words_of(text), between));
}

}  // namespace neuralspec
