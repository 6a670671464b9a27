// A file of predictions, as a spreadsheet or JMP would save it.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "neuralspec/harness/jmp/tasks/task.hpp"
#include "neuralspec/io/table/line_reader.hpp"
#include "neuralspec/io/table/table_reader.hpp"
#include "neuralspec/options/wording.hpp"

namespace neuralspec::tasking {
namespace {

// The experiments compare predictions near 1 to within 0.0001.
constexpr long kEnoughDigits = 5;

// Predictions of one digit would excuse any sum.
constexpr long kFewestExcusedDigits = 2;

long significant_digits(std::string_view cell) {
  cell = cell.substr(0, cell.find_first_of("eE"));
  cell.remove_prefix(std::min(cell.find_first_of("123456789"), cell.size()));
  return std::ranges::count_if(cell, [](char digit) { return digit >= '0' && digit <= '9'; });
}

// Under a lone heading a comma is a decimal mark. The first lines alone would make it a delimiter,
// and what stands before it the row's name.
CsvOptions layout_of(const std::filesystem::path& file, const Json& args) {
  const std::string heading = loose_key(answer_columns(args.at("responses").at(0)).at(0));
  LineReader lines(file.string(), CsvOptions().encoding);
  while (const std::optional<std::string_view> line = lines.next()) {
    std::string key = loose_key(*line);
    std::erase(key, '"');
    if (key == heading) return {.delimiter = ';'};
    if (key.find(heading) != std::string::npos) break;
  }
  return {};
}

class AnswerReader {
 public:
  AnswerReader(const std::filesystem::path& file, const Json& args)
      : reader_(file.string(), layout_of(file, args)),
        responses_(args.at("responses")),
        new_rows_(args.at("new_rows")),
        predictions_(args.at("new_rows").size(), Json()),
        lines_(predictions_.size()) {
    for (const Json& response : responses_) {
      std::vector<std::size_t>& positions = positions_.emplace_back();
      for (const std::string& name : answer_columns(response)) {
        positions.push_back(reader_.needed_column(name));
      }
    }
    numbers_ = reader_.optional_column(kRowColumn);
    for (std::size_t input = 0; !numbers_ && input < args.at("inputs").size(); ++input) {
      const auto position = reader_.optional_column(args["inputs"][input]["name"]);
      if (position) inputs_[input] = *position;
    }
  }

  Answer read() {
    while (reader_.next()) {
      const std::optional<std::size_t> row = new_row();
      if (!row) continue;
      check_inputs(*row);
      lines_[*row] = reader_.row().number;
      predictions_[*row] = row_predictions();
      ++rows_read_;
    }
    if (const auto absent = std::ranges::find(lines_, 0U); absent != lines_.end()) {
      throw std::runtime_error(
          fmt::format("{} has {} of the {} rows of new.csv, and lacks row {}; a row with no "
                      "prediction keeps its place, with empty cells",
                      reader_.name(), rows_read_, lines_.size(), absent - lines_.begin() + 1));
    }
    restore_sums();
    std::string remark;
    if (most_digits_ < kEnoughDigits) {
      remark = fmt::format("{} has at most {} significant digits, which can fail a right fit\n",
                           reader_.name(), most_digits_);
    }
    return {std::move(predictions_), remark};
  }

 private:
  // A table whose numbers all look like 1.234 does not show its decimal mark. Hardly a prediction
  // reaches 1,000, so such a comma is not taken to group digits.
  [[nodiscard]] std::optional<double> number_at(std::size_t position) const {
    if (const std::optional<double> number = reader_.number_at(position)) {
      return std::isnan(*number) ? std::nullopt : number;
    }
    const std::string cell = reader_.text_at(position);
    for (const NumberFormat format : {NumberFormat(), NumberFormat{.decimal = ','}}) {
      if (const std::optional<double> number = cell_number(cell, format)) return number;
    }
    reader_.refuse_cell(position, shown(cell) + " is not a plain, finite number");
  }

  // Which row of new.csv this line is, if any. A line with no number may be a row of fit.csv.
  [[nodiscard]] std::optional<std::size_t> new_row() const {
    if (!numbers_) {
      if (rows_read_ < lines_.size()) return rows_read_;
      if (reader_.row().blank) return {};
      reader_.refuse_cell(positions_[0][0], fmt::format("new.csv has only {} rows", lines_.size()));
    }
    const std::optional<double> number = number_at(*numbers_);
    if (!number) return {};
    if (*number < 1 || *number > static_cast<double>(lines_.size()) ||
        *number != std::floor(*number)) {
      reader_.refuse_cell(*numbers_, fmt::format("new.csv has rows 1 to {}, and no row {}",
                                                 lines_.size(), *number));
    }
    const std::size_t row = static_cast<std::size_t>(*number) - 1;
    if (lines_[row] == 0) return row;
    reader_.refuse_cell(*numbers_, fmt::format("row {} is also on line {}", *number, lines_[row]));
  }

  // With no row numbers, inputs that the file repeats show whether it was sorted. They may be
  // rounded.
  void check_inputs(std::size_t row) const {
    for (const auto& [input, position] : inputs_) {
      const Json& due = new_rows_[row][input];
      const auto found = due.is_number() ? number_at(position) : std::nullopt;
      if (!found || std::abs(*found - due.get<double>()) <= 0.05 * (1 + std::abs(*found))) continue;
      reader_.refuse_cell(position,
                          fmt::format("row {} of new.csv has {}; keep its order, or its column {}",
                                      row + 1, due.dump(), kRowColumn));
    }
  }

  Json row_predictions() {
    const bool predicted = number_at(positions_[0][0]).has_value();
    Json row = Json::array();
    for (std::size_t response = 0; response < positions_.size(); ++response) {
      const bool categorical = responses_[response].contains("levels");
      Json numbers = Json::array();
      for (const std::size_t position : positions_[response]) {
        const std::optional<double> number = number_at(position);
        if (number.has_value() != predicted) {
          reader_.refuse_cell(position,
                              "a row has all of its predictions or none, and this one has some");
        }
        numbers.push_back(number.value_or(0));
        const long digits = significant_digits(reader_.text_at(position));
        most_digits_ = std::max(most_digits_, digits);
        if (categorical && number.value_or(1) < 1) decimals_ = std::max(decimals_, digits);
      }
      row.push_back(categorical ? numbers : numbers[0]);
    }
    return predicted ? row : Json();
  }

  // Probabilities that miss a sum of 1 by no more than their rounding are scaled to it.
  void restore_sums() {
    const double rounding = 0.5 * std::pow(10.0, -std::max(decimals_, kFewestExcusedDigits));
    for (Json& row : predictions_) {
      for (Json& response : row) {
        if (!response.is_array()) continue;
        const std::vector<double> given = response;
        const double sum = std::reduce(given.begin(), given.end());
        if (sum <= 0 || std::abs(sum - 1) > rounding * static_cast<double>(given.size())) continue;
        for (Json& probability : response) probability = probability.get<double>() / sum;
      }
    }
  }

  TableReader reader_;
  Json responses_;
  Json new_rows_;
  std::vector<std::vector<std::size_t>> positions_;  // of each response's columns
  std::optional<std::size_t> numbers_;               // of the rows' numbers
  std::map<std::size_t, std::size_t> inputs_;        // of each input that it repeats
  Json predictions_;
  std::vector<std::size_t> lines_;  // of each new row; 0 until it is read
  std::size_t rows_read_ = 0;
  long most_digits_ = 0;
  long decimals_ = 0;  // that the probabilities are known to have
};

}  // namespace

Answer read_answer(const std::filesystem::path& file, const Json& args) {
  if (!std::filesystem::is_regular_file(file)) {
    throw std::runtime_error(file.string() + " is not a file");
  }
  try {
    return AnswerReader(file, args).read();
  } catch (const Error& error) {
    if (error.message.remedies().empty()) throw;
    throw std::runtime_error(
        fmt::format("{}. A task takes no option, so save it as plain CSV in UTF-8",
                    error.message.worded(in_command_line_words)));
  }
}

}  // namespace neuralspec::tasking
