// Names and labels as a reader sees them, whatever their case or style. The folding is Unicode's.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace neuralspec {

// In one case, and with one form for each letter: "GRÖSSE" and "Größe" both give "grösse".
std::string folded(std::string_view text);

// One spelling for texts that Unicode holds to be the same, as "é" in one character or in two.
std::string composed(std::string_view text);
// The other spelling, with each accent apart from its letter.
std::string decomposed(std::string_view text);

std::string without_accents(std::string_view text);

// Folded and without accents. "PatientID", "patient_id" and "Patient-Id." give "patient" and "id".
std::vector<std::string> words_of(std::string_view text);

// Those words as one text.
std::string phrase_of(std::string_view text, std::string_view between = " ");

// What each word means, from lists of words with spaces between them. It is keyed as by words_of().
template <typename Meaning>
std::unordered_map<std::string, Meaning> vocabulary(
    std::initializer_list<std::pair<Meaning, std::string_view>> lists) {
  std::unordered_map<std::string, Meaning> meanings;
  for (const auto& [meaning, list] : lists) {
    for (const std::string& word : words_of(list)) meanings.emplace(word, meaning);
  }
  return meanings;
}

}  // namespace neuralspec
