// The rows that a scorer is given: spec/scorers.md.
#pragma once

#include <cstdint>

#include "neuralspec/harness/scorer/subject.hpp"

namespace neuralspec::scoring {

struct Probes {
  std::uint64_t seed = 0;
  // The first is the base, from which many others differ in one cell. The user's rows come after
  // the `designed` ones, and the last row can be scored, since a spreadsheet drops a final empty
  // row.
  std::vector<Probe> rows;
  std::size_t designed = 0;
};

// They depend on the model, the data and the seed alone.
Probes probes_of(const Subject& subject, std::uint64_t seed);

// The items at those positions.
template <typename Item>
std::vector<Item> picked(const std::vector<Item>& items, const arma::uvec& positions) {
  std::vector<Item> chosen;
  chosen.reserve(positions.n_elem);
  for (const arma::uword position : positions) chosen.push_back(items[position]);
  return chosen;
}

// The column of a file of probes that names each row, and its cell, which also holds the seed.
std::string id_column(const Model& model);
std::string probe_id(std::uint64_t seed, std::size_t row);

}  // namespace neuralspec::scoring
