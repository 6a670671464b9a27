#include "neuralspec/io/table/for_model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "neuralspec/formulas/design.hpp"
#include "neuralspec/io/table/evaluation_rows.hpp"
#include "neuralspec/io/table/splitter.hpp"

namespace neuralspec {
namespace {

// The table's name for each of the model's inputs and responses.
using TableNames = std::map<std::string, std::string>;

TableNames table_names(const Model& model, const TableReader& reader,
                       const std::vector<std::string>& renames) {
  TableNames names;
  const std::vector<std::string> known = columns_of(model);
  for (const std::string& name : known) names[name] = name;
  for (const std::string& item : renames) {
    const auto [name, column] =
        split_before_column(reader, item, Remedy{option::kColumn, "NAME=COLUMN"});
    if (!names.contains(name)) {
      throw Error(Fault::invalid_argument, say("{} names {}, but the model has {}", option::kColumn,
                                               shown(name), shown(known)));
    }
    names[name] = reader.header()[reader.position_of(column)];
  }
  return names;
}

ColumnRequest model_request(const auto& variable, TableReader& reader, const TableNames& names) {
  const std::string& wanted = names.at(variable.name);
  const std::string spelling = reader.spelling_of(wanted);
  // To a model that has both x and X, one is never the other.
  const std::string& column = names.contains(spelling) ? wanted : spelling;
  const Message advice = say(". If the table has it under another name, give {}",
                             Remedy{option::kColumn, shown(variable.name) + "=COLUMN"});
  return {variable.name, reader.position_of(column, advice), variable.type, variable.levels,
          ColumnUse::match};
}

// Has the requests look for the table's words in place of the model's levels.
void ask_for_labels(const std::string& item, std::vector<ColumnRequest>& inputs,
                    std::vector<ColumnRequest>& responses) {
  const auto [name, list] = split_assignment(item, Remedy{option::kLabels, "NAME=A,B,C"});
  const std::vector<std::string> labels = list_items(list);
  check_levels(name, labels);
  for (auto* requests : {&responses, &inputs}) {
    const auto request = std::ranges::find(*requests, name, &ColumnRequest::name);
    if (request == requests->end() || request->type != Type::categorical) continue;
    if (labels.size() != request->levels.size()) {
      throw Error(Fault::invalid_argument,
                  say("{} needs a word for each level of {}, in this order: {}", option::kLabels,
                      shown(name), shown(request->levels)));
    }
    request->levels = labels;
    return;
  }
  throw Error(Fault::invalid_argument,
              say("{} names {}, which is not a categorical column of the model", option::kLabels,
                  shown(name)));
}

// Undoes that. A column's labels start with those of its request.
void restore_levels(Column& column, const std::vector<std::string>& levels,
                    const TableReader& reader) {
  const auto others = column.labels.begin() + static_cast<long>(levels.size());
  for (auto other = others; other != column.labels.end(); ++other) {
    if (std::ranges::find(levels, *other) == levels.end()) continue;
    throw Error(Fault::unknown_level,
                say("{}: column {} holds {}, which {} has given another word", reader.name(),
                    shown(column.name), shown(*other), option::kLabels));
  }
  std::ranges::copy(levels, column.labels.begin());
}

void check_some_level_matches(const Column& column, const Response& response,
                              const TableReader& reader) {
  const std::size_t known = response.levels.size();
  if (column.labels.size() == known || arma::any(column.cells < static_cast<double>(known))) return;
  throw Error(
      Fault::unknown_level,
      say("{}: the response {} holds {}, but the model's levels are {}. Give the "
          "table's word for each, in that order, as in {}",
          reader.name(), shown(response.name),
          shown(std::vector(column.labels.begin() + static_cast<long>(known), column.labels.end())),
          shown(response.levels), Remedy{option::kLabels, shown(response.name) + "=A,B"}));
}

}  // namespace

std::string predicted_column(std::string_view response) {
  return fmt::format("Predicted {}", response);
}

std::string probability_column(std::string_view response, std::string_view level) {
  return fmt::format("Probability( {}={} )", response, level);
}

std::string most_likely_column(std::string_view response) {
  return fmt::format("Most Likely {}", response);
}

std::vector<std::string> columns_of(const Model& model) {
  std::vector<std::string> names;
  names.reserve(model.responses.size() + model.inputs.size());
  for (const Response& response : model.responses) names.push_back(response.name);
  for (const Input& input : model.inputs) names.push_back(input.name);
  return names;
}

OpenTable open_for_model(const Model& model, InputFile file, CsvOptions options,
                         const std::vector<std::string>& renames) {
  options.usual_marks = model.number_marks;
  for (const Input& input : model.inputs) {
    std::string column = input.name;
    for (const std::string& item : renames) {
      if (item.starts_with(input.name + "=")) column = item.substr(input.name.size() + 1);
    }
    if (input.range) options.training_ranges[loose_key(column)] = *input.range;
  }
  return open_table(std::move(file), options, columns_of(model));
}

std::vector<ColumnRequest> input_requests(const Model& model, TableReader& reader,
                                          const std::vector<std::string>& renames) {
  for (const std::string& code : model.missing_codes) reader.add_missing_code(code);
  const TableNames names = table_names(model, reader, renames);
  std::vector<ColumnRequest> requests;
  ColumnFaults faults;
  for (const Input& input : model.inputs) {
    faults.attempt([&] { requests.push_back(model_request(input, reader, names)); });
  }
  faults.raise();
  return requests;
}

EvaluationTable load_for_model(const Model& model, const EvaluationOptions& options) {
  TableReader reader(
      open_for_model(model, InputFile(options.path), options.csv, options.renames).source,
      options.csv);
  if (!options.responses.empty() && options.responses.size() != model.responses.size()) {
    throw Error(Fault::invalid_argument,
                say("the model has {} response(s); give {} once for each, in its order",
                    model.responses.size(), option::kY));
  }
  TableNames names = table_names(model, reader, options.renames);
  for (std::size_t index = 0; index < options.responses.size(); ++index) {
    names[model.responses[index].name] = options.responses[index];
  }
  std::vector<ColumnRequest> inputs = input_requests(model, reader, options.renames);
  std::vector<ColumnRequest> responses;
  responses.reserve(model.responses.size());
  for (const Response& response : model.responses) {
    responses.push_back(model_request(response, reader, names));
  }
  for (const std::string& item : options.labels) ask_for_labels(item, inputs, responses);

  EvaluationTable table = read_evaluation_rows(reader, options, std::move(inputs), responses);
  for (std::size_t index = 0; index < model.inputs.size(); ++index) {
    restore_levels(table.data.inputs.columns[index], model.inputs[index].levels, reader);
  }
  for (std::size_t index = 0; index < model.responses.size(); ++index) {
    Column& column = table.data.responses.columns[index];
    restore_levels(column, model.responses[index].levels, reader);
    check_some_level_matches(column, model.responses[index], reader);
  }
  return table;
}

}  // namespace neuralspec
