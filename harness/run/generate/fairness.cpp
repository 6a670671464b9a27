// Keeping generated requests to those that every right implementation answers alike.
#include <algorithm>

#include "neuralspec/harness/judge/sizes.hpp"
#include "neuralspec/harness/run/generate/recipes.hpp"
#include "neuralspec/protocol/arguments.hpp"
#include "neuralspec/protocol/serve.hpp"

namespace neuralspec {
namespace {

// Single precision still gives three digits of a number whose size is this many times its value.
constexpr double kMostCondition = 2000;
constexpr double kLargestResult = 1e30;
// The distance kept from a kink or a tie, as a share of the size of what is compared.
constexpr double kClearance = 1e-3;

bool well_conditioned(const Json& result, const Json& sizes) {
  if (result.is_number()) {
    const double size = std::abs(result.get<double>());
    return size < kLargestResult &&
           !(sizes.is_number() && sizes.get<double>() > kMostCondition * (size + 1));
  }
  if (!result.is_structured()) return true;
  std::size_t index = 0;
  for (auto entry = result.begin(); entry != result.end(); ++entry, ++index) {
    const bool absent = sizes.is_object() ? !sizes.contains(entry.key())
                                          : sizes.is_array() && index >= sizes.size();
    const Json nothing;
    const Json& own = absent              ? nothing
                      : sizes.is_object() ? sizes[entry.key()]
                      : sizes.is_array()  ? sizes[index]
                                          : sizes;
    if (!well_conditioned(*entry, own)) return false;
  }
  return true;
}

// No residual is near 0, and with `ranked` no two levels are near the lead.
bool clear_of_kinks(const std::vector<Observed>& responses, bool ranked) {
  return std::ranges::all_of(responses, [&](const Observed& rows) {
    if (rows.response.type == Type::categorical)
      return !ranked || nearly_tied(rows, kClearance) == 0;
    return arma::all(arma::vec(arma::abs(rows.actual - rows.outputs.value)) >
                     kClearance * (1 + rows.outputs.size.col(0)));
  });
}

bool objective_is_clear(const Field& args) {
  const auto [objective, network, rows] = read_objective(args);
  Amounts outputs = pass_amounts(network, given(rows.design)).outputs;
  if (!rows.offsets.empty()) outputs.value += rows.offsets;
  return clear_of_kinks(observed(objective.responses, rows.actual, outputs, rows.frequencies),
                        false);
}

bool evaluation_is_clear(const Field& args) {
  const Model model = read_model(args["model"]);
  const Table inputs = read_table_of(args["rows"], model.inputs);
  const arma::mat actual = actual_values(
      model.responses, read_table_of(args["actual"], model.responses), row_range(0, inputs.rows));
  return clear_of_kinks(
      observed(model.responses, actual,
               pass_amounts(model.network, design_amounts(model.inputs, inputs)).outputs,
               arma::ones(inputs.rows)),
      true);
}

// DF-RANK. Single precision cannot tell a singular value of 0 from one at the threshold.
bool rank_is_clear(Case& test) {
  constexpr double kZero = 1e-12;
  for (const arma::vec& spectrum : linearised_spectra(test.args)) {
    for (const double singular : spectrum) {
      if (singular > kZero && singular < kClearance) return false;
      test.double_only |= singular <= kZero;
    }
  }
  return true;
}

// PCA-TIES, and PCA-LOADINGS, whose sign rule has its threshold at 0.999.
bool directions_are_clear(const Json& args) {
  arma::vec spreads = arma::sqrt(
      read_vector(Field(answer("pca.variances", args, Engine::plain))["result"]["variances"]));
  spreads.resize(spreads.n_elem + 1);
  if (!arma::all(-arma::diff(spreads) > kClearance * spreads[0])) return false;
  const arma::mat sizes = arma::abs(
      read_matrix(Field(answer("pca.decompose", args, Engine::plain))["result"]["loadings"]));
  const arma::mat shares = sizes.each_col() / arma::max(sizes, 1);
  return std::none_of(shares.begin(), shares.end(),
                      [](double share) { return share > 0.99 && share < 0.9999; });
}

}  // namespace

bool is_fair(Case& test) {
  const Json& args = test.args;
  const Json& reply = test.golden.value().reply;
  if (!reply.contains("result")) return false;
  // protocol.md, "What is never asked"
  for (const Json& row : args.value("design", Json::array())) {
    if (row.empty() || row.back() != 1) return false;
  }
  if (args.contains("design") && args.contains("responses") && !objective_is_clear(Field(args))) {
    return false;
  }
  if (test.op == "model.evaluate" && !evaluation_is_clear(Field(args))) return false;
  if (test.op == "criteria.df" && !rank_is_clear(test)) return false;
  if ((test.op == "pca.decompose" || test.op == "pca.reconstruct") && !directions_are_clear(args)) {
    return false;
  }
  return well_conditioned(reply["result"], carried_sizes(test.op, args));
}

}  // namespace neuralspec
