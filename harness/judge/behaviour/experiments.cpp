#include "neuralspec/harness/judge/behaviour/experiments.hpp"

#include "neuralspec/harness/judge/fit_reply.hpp"
#include "neuralspec/harness/suite/values.hpp"

namespace neuralspec {

bool is_superseded(const Case& test) {
  static const std::set<Json> names{"boosting-goes-on", "classifier-frequencies", "fold-count",
                                    "frequencies",      "holdback-size",          "mixed-responses",
                                    "optima",           "two-responses"};
  return is_experiment(test) && names.contains(test.checks.value("experiment", Json()));
}

behaviour::Experiment experiment_of(const Case& test) {
  static const behaviour::Experiments experiments = [] {
    behaviour::Experiments all = behaviour::network_experiments();
    all.merge(behaviour::response_experiments());
    all.merge(behaviour::selection_experiments());
    all.merge(behaviour::option_experiments());
    all.merge(behaviour::classifier_experiments());
    all.merge(behaviour::teacher_experiments());
    all.merge(behaviour::guard_experiments());
    all.merge(behaviour::argument_experiments());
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
  const Field args(test.args, "args");
  const Field data(test.data, "data");
  const Field checks(test.checks, "checks");
  args.allow_only({"seed"});
  data.allow_only({"seed", "options", "rows", "repeats", "numbers", "levels", "tied", "gain",
                   "units", "responses", "frequencies", "folds", "slopes", "changes"});
  checks.allow_only({"experiment", "within", "tries", "needed", "sign"});
  seed_in(args["seed"]);
  seed_in(data["seed"]);
  if (!is_superseded(test)) experiment_of(test);
}

std::vector<Json> experiment_requests(const Case& test) {
  behaviour::ExperimentRun run(test, nullptr);
  experiment_of(test)(run);
  return std::move(run.requests);
}

Verdict judge_experiment(const Case& test, const behaviour::Fitter& fitter) {
  const behaviour::Experiment experiment = experiment_of(test);
  std::exception_ptr unasked;  // a request that cannot be put is no fault of the fitter
  behaviour::ExperimentRun run(test, [&](const Json& args) {
    try {
      return fitter(args);
    } catch (const std::exception&) {
      unasked = std::current_exception();
      throw;
    }
  });
  note_breach(run.verdict, [&] { experiment(run); });
  if (unasked) std::rethrow_exception(unasked);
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
