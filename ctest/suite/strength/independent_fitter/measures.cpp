#include "measures.hpp"

namespace independent {
namespace {

// The special cases are those of MEASURE-UNDEFINED.
void add_r_squares(bool categorical, double n, double nll, double null_nll, Measures& measures) {
  double generalized = kMissing, entropy = kMissing;
  if (std::isfinite(null_nll) && !(categorical && null_nll == 0)) {
    generalized = -std::expm1(2 / n * (nll - null_nll));
    if (categorical) generalized /= -std::expm1(-2 / n * null_nll);
    if (categorical || (std::isfinite(nll) && null_nll != 0)) entropy = 1 - nll / null_nll;
  }
  measures.numbers["generalized_r2"] = generalized;
  measures.numbers["entropy_r2"] = entropy;
}

void add_errors(const Model& model, const Sample& sample, const Matrix& outputs, size_t r, double n,
                Measures& measures) {
  const Response& response = model.responses[r];
  const size_t first = first_output(model.responses, r);
  Vector probabilities(response.levels.size());
  measures.confusion = Matrix(probabilities.size(), probabilities.size());
  double sse = 0, sad = 0, misclassified = 0;
  for (size_t i = 0; i < outputs.rows(); ++i) {
    const double actual = sample.actual(i, r);
    if (std::isnan(actual)) continue;
    const double frequency = sample.frequencies[i];
    double error = actual - outputs(i, first);
    if (response.categorical()) {
      find_probabilities(outputs, i, first, probabilities);
      const auto level = static_cast<size_t>(actual);
      const auto predicted =
          static_cast<size_t>(std::ranges::max_element(probabilities) - probabilities.begin());
      error = 1 - probabilities[level];
      measures.confusion(level, predicted) += frequency;
      if (predicted != level) misclassified += frequency;
    }
    sse += frequency * error * error;
    sad += frequency * std::abs(error);
  }
  measures.numbers["rmse"] = std::sqrt(sse / n);
  measures.numbers["mad"] = sad / n;
  if (response.categorical()) {
    measures.numbers["misclassification"] = misclassified / n;
  } else {
    measures.numbers["sse"] = sse;
  }
}

}  // namespace

std::optional<Measures> measure(const Model& model, const Sample& sample, size_t r) {
  const Observations data = observe(sample.actual.column(r), sample.frequencies);
  if (data.empty()) return std::nullopt;
  const Matrix outputs = model.outputs(sample.design);
  const double n = total_frequency(data);
  const double nll = Likelihood(model.responses, sample).of_response(r, outputs);
  const double null_nll = null_likelihood(model.responses[r].family, data);
  Measures measures{{{"n", n}, {"nll", nll}, {"null_nll", null_nll}}, {}};
  add_r_squares(model.responses[r].categorical(), n, nll, null_nll, measures);
  add_errors(model, sample, outputs, r, n, measures);
  return measures;
}

}  // namespace independent
