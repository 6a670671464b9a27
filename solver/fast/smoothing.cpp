#include "neuralspec/fast/smoothing.hpp"

#include "neuralspec/formulas/network.hpp"
#include "neuralspec/formulas/predict.hpp"

namespace neuralspec {

// The smoothed |r| is s = sqrt(r^2 + smoothing^2). Its slope, r / s, is that of |r| times |r| / s.
Evaluation smoothed_evaluation(const Objective& objective, const Network& network, const Rows& rows,
                               double smoothing) {
  const std::vector<Response>& responses = objective.responses;
  const arma::mat outputs = outputs_on(network, rows);
  const std::vector<Loss> losses = losses_of(responses, rows.actual, outputs, rows.frequencies);
  std::vector<Loss> smoothed = losses;
  arma::mat slopes(arma::size(outputs));
  for (std::size_t index = 0; index < responses.size(); ++index) {
    const arma::span own = output_span(responses, index);
    const arma::vec actual = rows.actual.col(index);
    arma::vec frequencies = rows.frequencies;
    if (responses[index].robust) {
      const arma::uvec counted = counted_rows(actual, frequencies);
      const arma::vec residuals = residuals_of(actual, outputs.col(own.a)).elem(counted);
      const arma::vec sizes = arma::sqrt(arma::square(residuals) + smoothing * smoothing);
      smoothed[index].sum = absolute_loss(sizes, frequencies(counted));
      frequencies(counted) %= arma::abs(residuals) / sizes;
      frequencies.replace(kMissing, 0);  // where the network has overflowed
    }
    slopes.cols(own) = misfit_slopes(objective, smoothed)[index] *
                       loss_slopes(responses[index], actual, outputs.cols(own), frequencies);
  }
  return {losses, smoothed,
          with_penalty_gradient(objective, network, backward(network, rows.design, slopes))};
}

}  // namespace neuralspec
