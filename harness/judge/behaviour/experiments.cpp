#include "neuralspec/harness/judge/behaviour/experiments.hpp"

#include "neuralspec/harness/judge/fit_reply.hpp"
#include "neuralspec/harness/suite/values.hpp"

namespace neuralspec {

behaviour::Experiment experiment_of(const Case& test) {
  static const behaviour::Experiments experiments = [] {
    behaviour::Experiments all = behaviour::network_experiments();
    all.merge(behaviour::response_experiments());
    all.merge(behaviour::selection_experiments());
    all.merge(behaviour::option_experiments());
    all.merge(behaviour::classifier_experiments());
    return all;
  }();
  const Field name = Field(test.checks, "checks")["experiment"];
  if (!experiments.contains(name.text())) name.refuse("is no experiment");
  return experiments.at(name.text());
}

bool is_experiment(const Case& test) {
  return test.op == "fit.predict" || test.checks.contains("experiment");
}

void check_experiment(const Case& test) {
  for (const Field& seeded : {Field(test.args, "args"), Field(test.data, "data")}) {
    seeded.allow_only({"seed"});
    seed_in(seeded["seed"]);
  }
  Field(test.checks, "checks").allow_only({"experiment"});
  experiment_of(test);
}

std::vector<Json> experiment_requests(const Case& test) {
  behaviour::ExperimentRun run(test, nullptr);
  experiment_of(test)(run);
  return std::move(run.requests);
}

Verdict judge_experiment(const Case& test, const std::vector<Json>& replies) {
  behaviour::ExperimentRun run(test, &replies);
  note_breach(run.verdict, [&] { experiment_of(test)(run); });
  return std::move(run.verdict);
}

std::optional<Case> through_the_model(const Case& experiment) {
  if (experiment.op != "fit.predict" || experiment.checks["experiment"] == "measures") return {};
  Case twin = experiment;
  twin.id = "fit." + experiment.id;
  twin.op = "fit.network";
  twin.level = experiment.level == Level::behaviour ? Level::core : Level::pro;
  return twin;
}

}  // namespace neuralspec
