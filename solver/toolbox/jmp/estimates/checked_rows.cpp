#include "neuralspec/jmp/estimates/checked_rows.hpp"

#include <cfloat>
#include <numbers>

#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/predict.hpp"
#include "neuralspec/formulas/probability.hpp"

namespace neuralspec::importing {
namespace {

// More rows than this add time and little else.
constexpr double kMostCheckedRows = 20'000;

// The negative log likelihood of residuals, at their best scale. The fit may have been robust.
double residual_misfit(const arma::vec& residuals) {
  const auto count = static_cast<double>(residuals.n_elem);
  const double gaussian =
      (std::log(2 * std::numbers::pi * (arma::mean(arma::square(residuals)) + DBL_MIN)) + 1) / 2;
  const double laplacian = std::log(2 * (arma::mean(arma::abs(residuals)) + DBL_MIN)) + 1;
  return count * std::min(gaussian, laplacian);
}

}  // namespace

CheckedRows::CheckedRows(const Model& model, const Table& inputs, const Table& responses)
    : model_(model) {
  std::vector<arma::uword> kept;
  std::vector<double> sums;
  const arma::mat actual = actual_values(model.responses, responses, row_range(0, inputs.rows));
  // Multiples of the golden ratio spread a sample evenly, and follow no period of the table.
  const double share = kMostCheckedRows / static_cast<double>(inputs.rows);
  std::vector<arma::uword> drawn;
  for (arma::uword row = 0; row < inputs.rows; ++row) {
    const double draw = std::fmod(static_cast<double>(row) * std::numbers::phi, 1);
    if (draw < share && actual.row(row).is_finite()) drawn.push_back(row);
  }
  constexpr std::size_t kBlock = 512;
  for (std::size_t first = 0; first < drawn.size(); first += kBlock) {
    const arma::uvec block(&drawn[first], std::min(kBlock, drawn.size() - first));
    const Design design = design_rows(model.inputs, inputs, block);
    const arma::mat more = model.network.hidden[0].weights * design.rows.t();
    for (arma::uword index = 0; index < block.n_elem; ++index) {
      if (design.uncodable[index]) continue;
      kept.push_back(block[index]);
      sums.insert(sums.end(), more.begin_col(index), more.end_col(index));
    }
  }
  rows_ = arma::uvec(kept);
  sums_ = arma::reshape(arma::vec(sums), model.network.hidden[0].weights.n_rows, rows_.n_elem).t();
  actual_ = actual.rows(rows_);
}

double CheckedRows::misfit(arma::mat values) const {
  const std::vector<Layer>& hidden = model_.network.hidden;
  for (std::size_t layer = 0; layer < hidden.size(); ++layer) {
    for (arma::uword node = 0; node < values.n_cols; ++node) {
      values.col(node) = activate(hidden[layer].activations[node], values.col(node));
    }
    const bool last = layer + 1 == hidden.size();
    values = with_ones(values) * (last ? model_.network.output : hidden[layer + 1].weights).t();
  }
  double total = 0;
  for (std::size_t index = 0; index < model_.responses.size(); ++index) {
    const arma::mat outputs = outputs_for(model_.responses, index, values);
    if (model_.responses[index].type == Type::continuous) {
      total += residual_misfit(actual_.col(index) - outputs);
      continue;
    }
    const arma::mat logs = log_probabilities(outputs);
    for (arma::uword row = 0; row < logs.n_rows; ++row) {
      total -= logs(row, static_cast<arma::uword>(actual_(row, index)));
    }
  }
  return total;
}

double CheckedRows::null_misfit() const {
  double total = 0;
  for (std::size_t index = 0; index < model_.responses.size(); ++index) {
    const arma::vec actual = actual_.col(index);
    const Response& response = model_.responses[index];
    if (response.type == Type::continuous) {
      total += std::min(residual_misfit(actual - arma::mean(actual)),
                        residual_misfit(actual - arma::median(actual)));
    }
    std::vector<double> counts(response.levels.size());
    for (arma::uword row = 0; row < actual.n_elem && !counts.empty(); ++row) {
      ++counts[static_cast<std::size_t>(actual[row])];
    }
    for (const double count : counts) {
      if (count > 0) total -= count * std::log(count / static_cast<double>(actual.n_elem));
    }
  }
  return total;
}

}  // namespace neuralspec::importing
