// The search for rows in which a part of the network matters. It only chooses rows; what they
// should score is worked out afresh with the plain formulas.
#pragma once

#include <functional>
#include <map>

#include "neuralspec/harness/judge/draws.hpp"
#include "neuralspec/harness/scorer/subject.hpp"

namespace neuralspec::scoring {

using Cells = std::vector<double>;

// The network on one row. Each list has an entry for each hidden layer, and then for the outputs.
struct View {
  std::vector<arma::vec> sums;
  std::vector<arma::vec> nodes;  // none for the outputs
  // How much a change in each sum moves some prediction, from 0 to 1, the most that it could.
  std::vector<arma::vec> exposures;
};

struct Climb {
  std::function<double(const arma::vec& first_sums)> cost;
  double enough = 0;                // the search stops at this cost
  std::optional<std::size_t> held;  // an input that stays as it is
  bool beyond = false;              // whether it may leave the spans
};

class RowSearch {
 public:
  RowSearch(const Subject& subject, std::uint64_t seed);

  Draws& draws() { return draws_; }

  // A row within the spans. So large a share of the cells that may be missing are.
  Cells drawn(double missing_share);

  // The sums of the first layer.
  [[nodiscard]] arma::vec sums_of(const Cells& cells) const;
  [[nodiscard]] View view_of(const arma::vec& first_sums) const;

  // Whether no tanh node is so saturated that its exponential would overflow a float.
  [[nodiscard]] bool is_tame(const arma::vec& first_sums) const;

  // Changes one cell at a time while that lowers the cost. Gives the cost that it ends with.
  double climb(Cells& cells, const Climb& climb);

  // The arithmetic that the searches have done, in a unit that is the same on every machine.
  [[nodiscard]] double work() const { return work_; }

 private:
  [[nodiscard]] arma::vec pull(std::size_t index, double cell) const;
  double moved(std::size_t index, double cell, bool beyond);

  const Subject& subject_;
  Draws draws_;
  std::vector<arma::vec> last_pulls_;                    // of each input's last level
  std::vector<std::map<Activation, arma::uvec>> kinds_;  // the nodes of each layer, by activation
  arma::mat output_;                                     // scaled, without the intercepts
  std::vector<arma::vec> bounds_;                        // the most that each sum could matter
  double view_work_ = 0;
  mutable double work_ = 0;
};

}  // namespace neuralspec::scoring
