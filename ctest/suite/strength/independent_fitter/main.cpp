// Speaks the protocol, and answers hello and fit.predict. This folder was written from the spec
// alone, and shares no code with the reference solver. Only this file knows JSON.

#include <iostream>
#include <nlohmann/json.hpp>

#include "fit.hpp"
#include "measures.hpp"

namespace independent {
namespace {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

// Each list is in the order of its enumeration.
const Words kActivationWords{"tanh", "linear", "gaussian"};
const Words kPenaltyWords{"none", "squared", "absolute", "weight-decay"};
const Words kSetWords{"training", "validation", "test"};

template <typename Enum>
Enum read_word(const Json& word, const Words& words) {
  const size_t index = level_index(words, word.get<std::string>());
  require(index < words.size(), "invalid_argument", "a word is unknown");
  return static_cast<Enum>(index);
}

size_t read_count(const Json& number, double least) {
  require(number.get<double>() >= least, "invalid_argument", "a count is too small");
  return number.get<size_t>();
}

Table read_table(const Json& rows, size_t width) {
  Table table;
  for (const Json& cells : rows) {
    require(cells.size() == width, "shape_mismatch", "a row has the wrong length");
    Row& row = table.emplace_back(width);
    for (size_t j = 0; j < width; ++j) {
      if (cells[j].is_number()) row[j] = cells[j].get<double>();
      if (cells[j].is_string()) row[j] = cells[j].get<std::string>();
    }
  }
  return table;
}

Validation read_validation(const Json& form, size_t rows) {
  Validation validation;
  if (form.contains("sets")) {
    require(form["sets"].size() == rows, "shape_mismatch", "sets has the wrong length");
    auto& sets = validation.sets.emplace();
    for (const Json& set : form["sets"]) {
      sets.push_back(set.is_null() ? Set::none : read_word<Set>(set, kSetWords));
    }
  } else if (form.contains("folds")) {
    require(form["folds"].size() == rows, "shape_mismatch", "folds has the wrong length");
    auto& folds = validation.folds.emplace(rows);
    for (size_t i = 0; i < rows; ++i) {
      if (!form["folds"][i].is_null()) folds[i] = read_count(form["folds"][i], 0);
    }
  } else if (form.contains("holdback")) {
    validation.holdback = form["holdback"].get<double>();
  } else {
    validation.kfold = read_count(form.at("kfold"), 2);
  }
  return validation;
}

void read_data(const Json& args, Request& request) {
  for (const Json& input : args.at("inputs")) {
    request.categorical_inputs.push_back(input.at("type") == "categorical");
  }
  for (const Json& response : args.at("responses")) {
    if (response.at("type") == "categorical") {
      request.responses.push_back({Family::multinomial, response.at("levels").get<Words>()});
    } else {
      const bool robust = response.value("robust", false);
      request.responses.push_back({robust ? Family::laplacian : Family::gaussian, {}});
    }
  }
  request.rows = read_table(args.at("rows"), request.categorical_inputs.size());
  request.new_rows = read_table(args.at("new_rows"), request.categorical_inputs.size());
  request.actual = read_table(args.at("actual"), request.responses.size());
  const size_t rows = request.rows.size();
  request.frequencies = args.value("frequencies", Vector(rows, 1.0));
  require(request.actual.size() == rows && request.frequencies.size() == rows, "shape_mismatch",
          "the numbers of rows differ");
  for (const double w : request.frequencies) {
    require(w >= 0, "invalid_argument", "a frequency is negative");
  }
}

Request read_request(const Json& args) {
  Request request;
  read_data(args, request);
  request.validation = read_validation(args.at("validation"), request.rows.size());
  for (const Json& words : args.at("hidden")) {
    require(!words.empty(), "invalid_argument", "a layer has no node");
    auto& layer = request.hidden.emplace_back();
    for (const Json& word : words) layer.push_back(read_word<Activation>(word, kActivationWords));
  }
  const size_t layers = request.hidden.size();
  require(layers == 1 || layers == 2, "invalid_argument", "there must be one or two layers");
  request.penalty = read_word<Penalty>(args.at("penalty"), kPenaltyWords);
  request.seed = read_count(args.at("seed"), 0);
  if (args.contains("tours")) request.tours = read_count(args["tours"], 1);
  if (args.contains("boosting")) {
    request.stage_limit = read_count(args["boosting"].at("limit"), 1);
    request.rate = args["boosting"].at("rate").get<double>();
    require(request.rate > 0 && request.rate <= 1, "invalid_argument", "the rate is out of range");
    require(layers == 1, "invalid_argument", "boosting needs one layer");
  }
  request.informative_missing = args.value("informative_missing", false);
  request.transform_covariates = args.value("transform_covariates", false);
  return request;
}

Json write_number(double number) {
  if (std::isnan(number)) return nullptr;
  if (std::isinf(number)) return number > 0 ? "inf" : "-inf";
  return number;
}

// Puts one number for each fitted level in the order asked for. A level never fitted gets 0.
Vector reorder(const Vector& numbers, const Words& fitted, const Words& asked) {
  Vector result;
  for (const std::string& label : asked) {
    const size_t level = level_index(fitted, label);
    result.push_back(level < fitted.size() ? numbers[level] : 0);
  }
  return result;
}

Json write_predictions(const Request& request, const Model& model) {
  Indices rows;
  for (size_t i = 0; i < request.new_rows.size(); ++i) {
    if (model.design.can_code(request.new_rows[i])) rows.push_back(i);
  }
  const Matrix outputs = model.outputs(model.design.scaled(request.new_rows, rows));
  Json predictions = Json::array_t(request.new_rows.size());
  for (size_t r = 0; r < model.responses.size(); ++r) {
    const Response& response = model.responses[r];
    const size_t first = first_output(model.responses, r);
    Vector probabilities(response.levels.size());
    for (size_t i = 0; i < rows.size(); ++i) {
      Json& row = predictions[rows[i]];
      if (response.categorical()) {
        find_probabilities(outputs, i, first, probabilities);
        row.push_back(reorder(probabilities, response.levels, request.responses[r].levels));
      } else {
        row.push_back(write_number(outputs(i, first)));
      }
    }
  }
  return predictions;
}

Json write_set_measures(const Measures& measures, const Words& fitted, const Words& asked) {
  Json result;
  for (const auto& [name, number] : measures.numbers) result[name] = write_number(number);
  for (const std::string& label : asked) {
    const size_t actual = level_index(fitted, label);
    Vector counts(fitted.size());
    if (actual < fitted.size()) {
      for (size_t j = 0; j < counts.size(); ++j) counts[j] = measures.confusion(actual, j);
    }
    counts = reorder(counts, fitted, asked);
    Json rates;
    for (const double count : counts) rates.push_back(write_number(count / sum(counts)));
    result["confusion"].push_back(counts);
    result["confusion_rates"].push_back(rates);
  }
  return result;
}

Json write_measures(const Request& request, const Fold& fold) {
  const Model& model = fold.model;
  Json result = Json::array_t(model.responses.size(), Json::object());
  for (size_t s = 0; s < kSetWords.size(); ++s) {
    const Sample sample = model.sample(request, rows_in(fold.split, static_cast<Set>(s)));
    for (size_t r = 0; r < model.responses.size(); ++r) {
      if (const auto measures = measure(model, sample, r)) {
        result[r][kSetWords[s]] =
            write_set_measures(*measures, model.responses[r].levels, request.responses[r].levels);
      }
    }
  }
  return result;
}

Json fit_predict(const Json& args) {
  const Request request = read_request(args);
  const Fold fold = fit(request);
  Json result;
  result["predictions"] = write_predictions(request, fold.model);
  result["measures"] = write_measures(request, fold);
  for (const Set set : fold.split) {
    result["sets"].push_back(set == Set::none ? Json() : Json(kSetWords[static_cast<size_t>(set)]));
  }
  return result;
}

Json hello() {
  return {{"protocol", 1},
          {"name", "independent"},
          {"version", "1"},
          {"precision", "double"},
          {"ops", Words{"fit.predict"}},
          {"levels", Words{"behaviour", "behaviour-pro"}}};
}

Json answer(const std::string& line) {
  Json reply;
  try {
    const Json message = Json::parse(line);
    reply["id"] = message.at("id");
    if (message.at("op") == "hello") {
      reply["result"] = hello();
    } else if (message.at("op") != "fit.predict") {
      reply["unsupported"] = "only fit.predict is offered";
    } else if (message.at("args").contains("constraints")) {
      reply["unsupported"] = "no constraints";
    } else {
      reply["result"] = fit_predict(message.at("args"));
    }
  } catch (const Refusal& refusal) {
    reply["error"] = {{"code", refusal.code}, {"message", refusal.message}};
  } catch (const std::exception& error) {
    reply["error"] = {{"code", "invalid_argument"}, {"message", error.what()}};
  }
  return reply;
}

}  // namespace
}  // namespace independent

int main() {
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    std::cout << independent::answer(line).dump() << std::endl;
  }
  return 0;
}
