#include "neuralspec/report/text_model.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "neuralspec/report/document/numbers.hpp"
#include "neuralspec/report/document/text.hpp"

namespace neuralspec {
namespace {

// "3 tanh, 1 linear (A1 to A4)"
std::string layer_summary(const Network& network, std::size_t layer) {
  const std::vector<Activation>& nodes = network.hidden[layer].activations;
  return fmt::format("{} ({})", node_counts(nodes), node_range(layer, 0, nodes.size()));
}

std::string validation_summary(const FitRecord& record) {
  const Trace& trace = record.fit.trace;
  if (const auto* holdback = std::get_if<Holdback>(&record.options.validation)) {
    return fmt::format("random holdback of {}", holdback->proportion);
  }
  if (trace.complete.empty()) return "sets from a column";
  return fmt::format(
      "{} folds{}; fold {} is kept, as the best on all rows", trace.complete.size(),
      std::holds_alternative<KFold>(record.options.validation) ? "" : " from a column",
      trace.fold + 1);
}

std::string penalty_summary(const FitRecord& record) {
  const Trace& trace = record.fit.trace;
  if (record.options.penalty == Penalty::none) return "none";
  if (!record.options.boosting) {
    return fmt::format("{}; lambda {}, the best of {} tried", name_of(record.options.penalty),
                       figure(trace.stages[0].trial().lambda),
                       trace.stages[0].search().trials.size());
  }
  const arma::vec lambdas(kept_lambdas(trace));
  return fmt::format("{}; lambda from {} to {}, chosen for each stage",
                     name_of(record.options.penalty), figure(lambdas.min()), figure(lambdas.max()));
}

void add_fit_lines(const FitRecord& record, TextRows& rows) {
  const FitOptions& options = record.options;
  const Trace& trace = record.fit.trace;
  std::size_t node = 0;
  for (std::size_t index = 0; index < options.groups.size(); ++index) {
    const Group& group = options.groups[index];
    rows.push_back({"Group " + group_name(record, index),
                    fmt::format("{} feed {}", fmt::join(group.inputs, ", "),
                                node_range(0, node, group.nodes))});
    node += group.nodes;
  }
  if (!record.fit.excluded.empty()) {
    rows.push_back({"Fixed weights", fmt::to_string(record.fit.excluded.size())});
  }
  if (options.boosting) {
    rows.push_back({"Boosting",
                    fmt::format("{} of at most {} stages kept; learning rate {}", trace.stages_kept,
                                options.boosting->limit, options.boosting->rate)});
  }
  rows.push_back({"Validation", validation_summary(record)});
  if (const auto& outer = record.cross_validation) {
    rows.push_back({kCrossValidatedTitle,
                    fmt::format("{} outer folds, each scored by a whole fit that never saw it",
                                outer->folds)});
    if (outer->unscored > 0) {
      rows.push_back({"", fmt::format("{} row(s) have a level that their fit never saw, and are "
                                      "not counted",
                                      outer->unscored)});
    }
  }
  rows.push_back({"Penalty", penalty_summary(record)});
  if (options.tours > 1) {
    rows.push_back({"Tours", options.boosting ? fmt::format("{} for each stage", options.tours)
                                              : fmt::format("{}; tour {} is kept", options.tours,
                                                            trace.stages[0].chosen + 1)});
  }
  rows.push_back({"Seed", fmt::to_string(options.seed)});
}

}  // namespace

std::string node_counts(const std::vector<Activation>& nodes) {
  std::vector<std::string> parts;
  for (const Activation kind : every<Activation>()) {
    const auto count = std::ranges::count(nodes, kind);
    if (count > 0) parts.push_back(fmt::format("{} {}", count, name_of(kind)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string node_range(std::size_t layer, std::size_t first, std::size_t count) {
  const std::string name = node_name(layer, first);
  return count == 1 ? name : name + " to " + node_name(layer, first + count - 1);
}

TextRows row_counts(const Report& report, bool whole_names) {
  constexpr std::size_t kMostUnscoredListed = 20;  // the JSON report has them all
  TextRows rows;
  const auto add = [&](const std::string& title, std::size_t count) {
    if (count > 0) rows.push_back({title, fmt::to_string(count)});
  };
  add("Read", report.sets.size());
  for (const Set set : kSets) add(set_title(report, set), std::ranges::count(report.sets, set));
  const LeftOut& left_out = report.left_out;
  add("Left out: in no set", left_out.no_set);
  add("Left out: frequency 0 or missing", left_out.zero_frequency);
  add("Left out: no response", left_out.no_response);
  add("Left out: an input is missing", left_out.missing_input);
  for (std::size_t index = 0; index < left_out.missing_by_input.size(); ++index) {
    add("  " + report.data.inputs.columns[index].name, left_out.missing_by_input[index]);
  }
  std::size_t unlisted = 0;
  for (std::size_t index = 0; index < report.unscored.size(); ++index) {
    const Unscored& entry = report.unscored[index];
    if (index < kMostUnscoredListed) {
      add(fmt::format("Not scored: {} (first in row {})", why_unscored(entry, whole_names),
                      entry.first_row + 1),
          entry.rows);
    } else {
      unlisted += entry.rows;
    }
  }
  add("Not scored: for further such reasons", unlisted);
  return rows;
}

TextRows model_rows(const Report& report) {
  const Model& model = report.model;
  TextRows rows;
  if (model.components) {
    rows.push_back({"Inputs", fmt::format("{} principal component(s) of {} design elements",
                                          model.components->variances.n_elem,
                                          model.components->centers.n_elem)});
  }
  rows.push_back({"Hidden layer", layer_summary(model.network, 0)});
  if (model.network.hidden.size() == 2) rows.push_back({"Then", layer_summary(model.network, 1)});
  if (report.fit) add_fit_lines(*report.fit, rows);
  return rows;
}

std::string model_section(const Report& report) {
  return "\nModel\n" + text_table(model_rows(report), 2);
}

TextRows freedom_rows(const ModelCriteria& criteria) {
  TextRows freedom{{"Free parameters", fmt::to_string(criteria.df.parameters)},
                   {"Rank", fmt::to_string(criteria.df.rank)},
                   {"Trace", figure(criteria.df.trace)}};
  if (criteria.sse) freedom.push_back({"Residual variance", figure(criteria.variance)});
  return freedom;
}

TextRows criteria_rows(const ModelCriteria& criteria) {
  TextRows rows{{"", "AIC", "BIC", "GIC"},
                {criteria.sse ? "SSE + c * trace * variance" : "2 * -LogLikelihood + c * trace"}};
  for (const auto member : {&Criteria::aic, &Criteria::bic, &Criteria::gic}) {
    rows[1].push_back(figure(criteria.criteria ? (*criteria.criteria).*member : kMissing));
  }
  if (criteria.coarse) {
    rows.push_back({"SSE + c * weights (neuralnet's)", figure(criteria.coarse->aic),
                    figure(criteria.coarse->bic)});
  }
  rows.push_back({"c", "2", figure(std::log(criteria.n)), figure(criteria.gic_weight)});
  return rows;
}

std::string criteria_section(const ModelCriteria& criteria) {
  return fmt::format("\n{}\n{}\nInformation criteria\n{}", kFreedomTitle,
                     text_table(freedom_rows(criteria)), text_table(criteria_rows(criteria)));
}

TextRows estimate_rows(const Report& report) {
  TextRows rows{{"Parameter", "Estimate"}};
  for (const Estimate& estimate : estimates_of(report)) {
    rows.push_back({estimate.parameter, figure(estimate.value), estimate.fixed ? "fixed" : ""});
  }
  return rows;
}

std::string estimates_section(const Report& report) {
  return fmt::format("\n{}\n{}", kEstimatesTitle, text_table(estimate_rows(report)));
}

}  // namespace neuralspec
