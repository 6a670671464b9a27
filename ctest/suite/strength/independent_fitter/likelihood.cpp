#include "likelihood.hpp"

#include <map>

namespace independent {
namespace {

double gaussian_likelihood(double sse, double n) {
  return n / 2 * (std::log(sse) + 1 + std::log(2 * std::numbers::pi / n));
}

double laplacian_likelihood(double sad, double n) {
  return n * (std::log(sad) + 1 - std::log(n / 2));
}

}  // namespace

size_t first_output(const std::vector<Response>& responses, size_t r) {
  size_t count = 0;
  for (size_t before = 0; before < r; ++before) count += responses[before].outputs();
  return count;
}

double find_probabilities(const Matrix& outputs, size_t i, size_t first, Vector& probabilities) {
  const size_t last = probabilities.size() - 1;
  for (size_t j = 0; j < last; ++j) probabilities[j] = outputs(i, first + j);
  probabilities[last] = 0;
  const double largest = std::ranges::max(probabilities);
  for (double& p : probabilities) p = std::exp(p - largest);
  const double total = sum(probabilities);
  for (double& p : probabilities) p /= total;
  return largest + std::log(total);
}

double null_likelihood(Family family, const Observations& data) {
  const double n = total_frequency(data);
  if (family == Family::gaussian) {
    const double deviation = root_mean_square(data, mean(data));
    return gaussian_likelihood(n * deviation * deviation, n);
  }
  double total = 0;
  if (family == Family::laplacian) {
    const double center = median(data);
    for (const auto& [value, frequency] : data) total += frequency * std::abs(value - center);
    return laplacian_likelihood(total, n);
  }
  std::map<double, double> counts;
  for (const auto& [level, frequency] : data) counts[level] += frequency;
  for (const auto& [level, count] : counts) total -= count * std::log(count / n);
  return total;
}

Likelihood::Likelihood(const std::vector<Response>& responses, const Sample& sample)
    : responses_(responses),
      sample_(sample),
      slopes_(sample.actual.rows(), first_output(responses, responses.size())) {}

double Likelihood::total(const Matrix& outputs) {
  double likelihood = 0;
  for (size_t r = 0; r < responses_.size(); ++r) likelihood += of_response(r, outputs);
  return likelihood;
}

double Likelihood::of_response(size_t r, const Matrix& outputs) {
  return responses_[r].categorical() ? multinomial(r, outputs) : continuous(r, outputs);
}

double Likelihood::continuous(size_t r, const Matrix& outputs) {
  const bool robust = responses_[r].family == Family::laplacian;
  const size_t output = first_output(responses_, r);
  const auto actual = sample_.actual.column(r);
  const auto predicted = outputs.column(output);
  const auto slopes = slopes_.column(output);
  double n = 0;
  double errors = 0;  // The SAD of a robust response, and otherwise the SSE.
  for (size_t i = 0; i < actual.size(); ++i) {
    if (std::isnan(actual[i])) continue;
    const double frequency = sample_.frequencies[i];
    const double residual = actual[i] - predicted[i];
    const double pull = robust ? (residual > 0) - (residual < 0) : residual;
    n += frequency;
    errors += frequency * pull * residual;
    slopes[i] = -frequency * pull;
  }
  if (n == 0) return 0;
  const double factor = errors > 0 ? n / errors : 0;
  for (size_t i = 0; i < actual.size(); ++i) slopes[i] *= factor;
  return robust ? laplacian_likelihood(errors, n) : gaussian_likelihood(errors, n);
}

double Likelihood::multinomial(size_t r, const Matrix& outputs) {
  const size_t first = first_output(responses_, r);
  const size_t last = responses_[r].outputs();
  const auto actual = sample_.actual.column(r);
  probabilities_.resize(last + 1);
  double likelihood = 0;
  for (size_t i = 0; i < actual.size(); ++i) {
    if (std::isnan(actual[i])) continue;
    const double frequency = sample_.frequencies[i];
    const auto level = static_cast<size_t>(actual[i]);
    const double log_total = find_probabilities(outputs, i, first, probabilities_);
    likelihood += frequency * (log_total - (level == last ? 0 : outputs(i, first + level)));
    for (size_t j = 0; j < last; ++j) {
      slopes_(i, first + j) = frequency * (probabilities_[j] - (level == j ? 1 : 0));
    }
  }
  return likelihood;
}

}  // namespace independent
