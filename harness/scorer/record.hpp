// The record of one verification, and its text and page.
#pragma once

#include <filesystem>

#include "neuralspec/harness/record/comparison.hpp"
#include "neuralspec/harness/scorer/judgement.hpp"

namespace neuralspec::scoring {

inline constexpr int kMostStatedDigits = 30;

// What the user asked for.
struct Call {
  std::string model;
  std::string data;
  std::string scorer;  // a command, or else
  std::string scores;  // a file
  std::optional<std::uint64_t> seed;
  Accuracy accuracy;
  bool waived = false;
  std::string other_words;  // the options that say how to read, each after a space
};

// `hashes` has those of the model, the data and the probes.
Json record_json(const Call& call, const Json& hashes, const Asking& asking, const Scores& scores,
                 const Judgement& judgement, const Explanation& explanation);

std::string record_text(const Json& record);

// One page that loads nothing.
std::string record_html(const Json& record);

// Reads a record, and gives the call its seed, tolerance and waiver. Its command is never used.
Json adopt_record(const std::filesystem::path& path, Call& call);

// Whether the new record bears out all that the earlier one states.
Comparison compare_record(const Json& earlier, const Json& record);

}  // namespace neuralspec::scoring
