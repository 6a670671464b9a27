// Negative log-likelihoods: spec/04-likelihood.md. Each is a function of a loss, which is a sum
// over the rows.
#pragma once

#include "neuralspec/formulas/data.hpp"

namespace neuralspec {

// BOOST-WORKING:  y - f. With the offsets as f, this is a stage's working response.
arma::vec residuals_of(const arma::vec& actual, const arma::vec& predicted);

// SSE = sum of w (y - f)^2
double squared_loss(const arma::vec& residuals, const arma::vec& frequencies);

// SAD = sum of w |y - f|
double absolute_loss(const arma::vec& residuals, const arma::vec& frequencies);

// LIK-MULTINOMIAL:  L = -sum of w log p, with the p of the observed level
double multinomial_loss(const arma::vec& levels, const arma::mat& log_odds,
                        const arma::vec& frequencies);

// LIK-GAUSSIAN:  L = n/2 (log SSE + 1 + log(2 pi / n))
double gaussian_likelihood(double sse, double n);

// LIK-LAPLACIAN:  L = n (log SAD + 1 - log(n / 2))
double laplacian_likelihood(double sad, double n);

struct Loss {
  double n = 0;
  double sum = 0;  // SSE, SAD, or the sum of -log p

  Loss& operator+=(const Loss& other);
};

// LIK-FREQUENCY: the loss that belongs to the response, over the rows that have a value and a
// positive frequency. `outputs` holds its prediction, or its log odds.
Loss loss_of(const Response& response, const arma::vec& actual, const arma::mat& outputs,
             const arma::vec& frequencies);

// OBJ-KINK: the derivative of that loss by each of the outputs. That of |r| is 0 at 0.
arma::mat loss_slopes(const Response& response, const arma::vec& actual, const arma::mat& outputs,
                      const arma::vec& frequencies);

// The likelihood that belongs to the response, from its loss.
double likelihood_of(const Response& response, double sum, double n);

// The derivative of that likelihood by the loss, and 0 for a perfect fit.
double likelihood_slope(const Response& response, double sum, double n);

// Throws shape_mismatch unless each row has a value of each response, and all their outputs.
void check_outputs_fit(const std::vector<Response>& responses, const arma::mat& actual,
                       const arma::mat& outputs);

// The loss of each response; `actual` has one column for each, and `outputs` all their outputs.
std::vector<Loss> losses_of(const std::vector<Response>& responses, const arma::mat& actual,
                            const arma::mat& outputs, const arma::vec& frequencies);

// LIK-TOTAL, LIK-MIXED: each response's likelihood, with its own n. Their sum is the total.
arma::vec likelihoods_of(const std::vector<Response>& responses, const std::vector<Loss>& losses);

// LEGACY-LOSS: the sum of weight times loss over the responses.
double weighted_loss(const arma::vec& weights, const std::vector<Loss>& losses);

}  // namespace neuralspec
