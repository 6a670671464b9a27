// What a scorer gave: from its command, or from a file.
#pragma once

#include <map>

#include "neuralspec/harness/scorer/probes.hpp"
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
  std::string errors;                  // the command's standard error
  std::optional<arma::uword> stopper;  // a probe that makes the command fail
};

struct Asking {
  const Subject& subject;
  const Probes& probes;
  arma::uvec rows;                             // the probes that are judged
  std::map<std::string, std::string> columns;  // the scorer's name for a column, where it differs
};

// Throws if the shell cannot start the command.
Scores scores_from_command(const Asking& asking, const std::string& command, double seconds);

Scores scores_from_file(const Asking& asking, const std::string& path, const CsvOptions& options);

// The seed in the file's column of ids, if it has kept that.
std::optional<std::uint64_t> seed_in_file(const Model& model, const std::string& path,
                                          const CsvOptions& options);

}  // namespace neuralspec::scoring
