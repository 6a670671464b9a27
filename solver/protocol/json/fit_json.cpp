#include "neuralspec/protocol/json/fit_json.hpp"

#include "neuralspec/protocol/json/matrix_json.hpp"
#include "neuralspec/protocol/json/model_json.hpp"

namespace neuralspec {
namespace {

Json likelihoods_json(const std::vector<double>& values) {
  Json list = Json::array();
  for (const double value : values) list.push_back(likelihood_json(value));
  return list;
}

Json run_json(const Run& run) {
  Json json{{"training", likelihoods_json(run.training)},
            {"validation", likelihoods_json(run.validation)},
            {"penalty", likelihoods_json(run.penalty)}};
  if (!run.weighted.empty()) json["weighted"] = likelihoods_json(run.weighted);
  json.update({{"patience", run.patience},
               {"kept", run.kept ? Json(*run.kept) : Json()},
               {"stop", name_of(run.stop)},
               {"evaluations", run.evaluations}});
  return json;
}

// Raises `longest` to the patience of each run.
Json trials_json(const std::vector<Trial>& trials, long& longest) {
  Json list = Json::array();
  for (const Trial& trial : trials) {
    Json start{{"from", name_of(trial.origin.kind)}};
    if (trial.origin.index) start["index"] = *trial.origin.index;
    Json runs = Json::array();
    for (const Run& run : trial.runs) {
      runs.push_back(run_json(run));
      longest = std::max(longest, run.patience);
    }
    list.push_back({{"lambda", trial.lambda}, {"start", start}, {"runs", runs}});
  }
  return list;
}

Json boosting_json(const Trace& trace) {
  Json stages = Json::array();
  for (const Stage& stage : trace.stages) {
    stages.push_back({{"training", likelihood_json(stage.likelihoods.training)},
                      {"validation", likelihood_json(stage.likelihoods.validation)}});
    stages.back().update(network_json(stage.network));
  }
  return {{"start", vector_json(trace.start)}, {"stages", stages}};
}

}  // namespace

Json measures_json(const Measures& measures) {
  Json json{{"n", measures.n},
            {"nll", number_json(measures.nll)},
            {"null_nll", number_json(measures.null_nll)},
            {"generalized_r2", number_json(measures.generalized_r2)},
            {"entropy_r2", number_json(measures.entropy_r2)},
            {"rmse", number_json(measures.rmse)},
            {"mad", number_json(measures.mad)}};
  if (measures.sse) json["sse"] = number_json(measures.sse);
  if (measures.misclassification) {
    json["misclassification"] = *measures.misclassification;
    json["confusion"] = matrix_json(measures.confusion);
    json["confusion_rates"] = matrix_json(confusion_rates(measures.confusion));
  }
  return json;
}

Json sets_json(const MeasuresBySet& measures) {
  Json json = Json::object();
  for (const Set set : kSets) {
    if (const auto& found = measures.at(static_cast<std::size_t>(set))) {
      json[std::string(name_of(set))] = measures_json(*found);
    }
  }
  return json;
}

Json trace_json(const Trace& trace) {
  long longest = 0;
  Json searches = Json::array();
  for (const Stage& stage : trace.stages) {
    for (const Search& search : stage.tours) {
      searches.push_back({{"trials", trials_json(search.trials, longest)},
                          {"scouts", trials_json(search.scouts, longest)}});
    }
  }
  Json json{{"patience", longest}, {"searches", std::move(searches)}};
  if (!trace.complete.empty()) json["complete"] = likelihoods_json(trace.complete);
  if (!trace.start.empty()) json["boosting"] = boosting_json(trace);
  return json;
}

}  // namespace neuralspec
