#include "model.hpp"

namespace independent {
namespace {

double response_number(const Response& response, const Cell& cell) {
  if (is_missing(cell)) return kMissing;
  if (!response.categorical()) return std::get<double>(cell);
  const size_t level = level_index(response.levels, std::get<std::string>(cell));
  return level < response.levels.size() ? static_cast<double>(level) : kMissing;
}

// Appends the outputs of a constant model: the mean, the median or the log odds of the levels.
void append_start(const Response& response, const Observations& data, Vector& start) {
  require(!data.empty(), "no_data", "a response has no training value");
  if (!response.categorical()) {
    require(root_mean_square(data, mean(data)) > 0, "no_data", "a response is constant");
    start.push_back(response.family == Family::laplacian ? median(data) : mean(data));
    return;
  }
  // A small prior count keeps the log odds finite for a level with no training row.
  constexpr double kPriorShare = 1e-3;
  Vector counts(response.levels.size(), kPriorShare * total_frequency(data));
  for (const auto& [level, frequency] : data) counts[static_cast<size_t>(level)] += frequency;
  for (size_t j = 0; j < response.outputs(); ++j) {
    start.push_back(std::log(counts[j] / counts.back()));
  }
}

Matrix combine_stages(const Model& model, const Matrix& design, double last_factor) {
  Matrix result(design.rows(), model.start.size());
  for (size_t o = 0; o < result.columns(); ++o) std::ranges::fill(result.column(o), model.start[o]);
  for (const Stage& stage : model.stages) {
    const double factor = &stage == &model.stages.back() ? last_factor : model.rate;
    result = model.add_stage(stage, factor, design, result);
  }
  return result;
}

}  // namespace

Sample Model::sample(const Request& request, Indices rows) const {
  std::erase_if(rows, [&](size_t i) { return !design.can_code(request.rows[i]); });
  Sample result{design.scaled(request.rows, rows), Matrix(rows.size(), responses.size()), {}};
  for (size_t i = 0; i < rows.size(); ++i) {
    result.frequencies.push_back(request.frequencies[rows[i]]);
    for (size_t r = 0; r < responses.size(); ++r) {
      result.actual(i, r) = response_number(responses[r], request.actual[rows[i]][r]);
    }
  }
  return result;
}

Matrix Model::offsets(const Matrix& scaled_design) const {
  return combine_stages(*this, scaled_design, rate);
}

Matrix Model::outputs(const Matrix& scaled_design) const {
  return combine_stages(*this, scaled_design, 1);
}

Matrix Model::add_stage(const Stage& stage, double factor, const Matrix& scaled_design,
                        const Matrix& offsets) const {
  Vector units = stage.units;
  for (double& unit : units) unit *= factor;
  return Network(layers, scaled_design).forward(stage.weights, units, offsets);
}

Fold make_fold(const Request& request, const Split& split) {
  std::vector<Response> responses = request.responses;
  for (size_t r = 0; r < responses.size(); ++r) {
    if (!responses[r].categorical()) continue;
    responses[r].levels = find_levels(request.actual, r, fitted_rows(split));
    require(!responses[r].levels.empty(), "no_data", "a response has no value");
    require(responses[r].levels.size() > 1, "invalid_argument", "a response has one level");
  }
  const Design design(request, split);
  const size_t outputs = first_output(responses, responses.size());
  const Layers layers = make_layers(design.width(), request.hidden, outputs);
  Model model{responses, design, layers, request.rate, {}, {}};
  const Sample training = model.sample(request, rows_in(split, Set::training));
  const Sample validation = model.sample(request, rows_in(split, Set::validation));
  for (size_t r = 0; r < responses.size(); ++r) {
    const Observations data = observe(training.actual.column(r), training.frequencies);
    append_start(responses[r], data, model.start);
  }
  return {split,
          model,
          training,
          validation,
          model.offsets(training.design),
          model.offsets(validation.design)};
}

}  // namespace independent
