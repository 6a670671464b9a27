#include "neuralspec/harness/jmp/tasks/task.hpp"

#include <fmt/format.h>

#include "neuralspec/io/table/csv_writer.hpp"
#include "neuralspec/io/table/for_model.hpp"

namespace neuralspec::tasking {
namespace {

void write_cells(CsvWriter& table, const Json& cells) {
  for (const Json& cell : cells) {
    if (cell.is_string()) {
      table.text(cell.get<std::string>());
    } else {
      table.number(cell.is_null() ? kMissing : cell.get<double>());
    }
  }
}

void write_names(CsvWriter& table, const Json& columns) {
  for (const Json& column : columns) table.text(column.at("name").get<std::string>());
}

// JMP's codes: sets are 0, 1 and 2, and folds count from 1.
double set_code(const Json& validation, std::size_t row) {
  const Json& cell = validation.front().at(row);
  if (cell.is_null()) return kMissing;
  if (cell.is_number()) return cell.get<double>() + 1;
  return cell == "training" ? 0 : cell == "validation" ? 1 : 2;
}

}  // namespace

std::vector<Task> tasks_of(const Suite& suite, RunOptions options) {
  // An experiment is drawn afresh once, however many formula cases would be generated beside it.
  options.generated = std::min<std::size_t>(options.generated, 1);
  std::vector<Task> tasks;
  for (const Case& test : select_cases(suite, options)) {
    if (test.op != kTaskOp) {
      throw std::runtime_error(fmt::format(
          "the level {} has no tasks; only behaviour and behaviour-pro have", name_of(test.level)));
    }
    std::size_t place = 0;
    for (Request& request : requests_of(test)) {
      tasks.push_back({test.id, fmt::format("{}-{}", test.id, ++place), std::move(request.args)});
    }
  }
  return tasks;
}

std::vector<std::string> answer_columns(const Json& response) {
  const std::string name = response.at("name");
  if (!response.contains("levels")) return {predicted_column(name)};
  return Field(response)["levels"].list(
      [&](const Field& level) { return probability_column(name, level.text()); });
}

std::string fit_table(const Json& args) {
  const Json& validation = args.at("validation");
  const bool has_sets = validation.front().is_array();
  CsvWriter table;
  write_names(table, args.at("inputs"));
  write_names(table, args.at("responses"));
  if (args.contains("frequencies")) table.text(kFrequencyColumn);
  if (has_sets) table.text(kSetColumn);
  table.end_row();
  for (std::size_t row = 0; row < args.at("rows").size(); ++row) {
    write_cells(table, args.at("rows").at(row));
    write_cells(table, args.at("actual").at(row));
    if (args.contains("frequencies")) table.number(args.at("frequencies").at(row).get<double>());
    if (has_sets) table.number(set_code(validation, row));
    table.end_row();
  }
  return table.content();
}

std::string new_table(const Json& args) {
  CsvWriter table;
  table.text(kRowColumn);
  write_names(table, args.at("inputs"));
  table.end_row();
  std::size_t number = 0;
  for (const Json& row : args.at("new_rows")) {
    table.text(std::to_string(++number));
    write_cells(table, row);
    table.end_row();
  }
  return table.content();
}

}  // namespace neuralspec::tasking
