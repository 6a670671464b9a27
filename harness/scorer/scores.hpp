// What a scorer gave: from its command, or from a file.
#pragma once

#include <map>

#include "neuralspec/harness/scorer/layout.hpp"
#include "neuralspec/io/table/csv_options.hpp"

// What the probes are drawn from.
namespace neuralspec::option {
inline constexpr Option kProbeData{"data"};
inline constexpr Option kProbeSeed{"seed"};
}  // namespace neuralspec::option

namespace neuralspec::scoring {

// One row for each probe that was asked for.
struct Scores {
  arma::mat values;  // as Expected::value; NaN for an empty cell
  std::map<std::size_t, std::vector<std::string>> likeliest;  // by response, where it is given
  std::string altered;  // the first input cell that came back as another, if any
  Notes notes;
  // If there are no scores:
  std::string fault;
  std::string errors;  // the command's standard error
  bool exited_badly = false;
  std::optional<arma::uword> stopper;  // a probe that makes the command fail
};

struct Asking {
  const Subject& subject;
  Probes probes;
  arma::uvec rows;                             // the probes that are judged
  std::map<std::string, std::string> columns;  // the scorer's name for a column, where it differs
  bool waived = false;  // whether the rows that the model cannot score are left out
  Layout layout;
};

struct Scorer {
  std::string command;  // or else
  std::string file;
  double seconds = 60;
  CsvOptions csv;  // how its scores are read
};

// Throws if the shell cannot start the command.
Scores scores_from(const Asking& asking, const Scorer& scorer);

// The first probe that the command fails on, if it can score the base row.
std::optional<arma::uword> stopper_of(const Asking& asking, const Scorer& scorer);

// The seed in the file's column of ids, if it has kept that.
std::optional<std::uint64_t> seed_in_file(const Model& model, const std::string& path,
                                          const CsvOptions& options);

}  // namespace neuralspec::scoring
