// From the cells of a table to typed columns, in one pass and without keeping their text.
#pragma once

#include <unordered_map>

#include "neuralspec/formulas/data.hpp"
#include "neuralspec/formulas/error.hpp"
#include "neuralspec/io/table/labels.hpp"

namespace neuralspec {

inline constexpr std::size_t kMostLevels = 10'000;

enum class ColumnUse {
  learn,       // the labels become levels, so doubtful ones are noted; `levels` is their order
  match,       // `levels` are a model's, and other labels may occur
  validation,  // words or numbers, checked by the caller
  frequency,   // numbers of at least 0; a missing one is 0
};

struct ColumnRequest {
  std::string name;          // of the result
  std::size_t position = 0;  // in the header
  std::optional<Type> type;  // found from the cells if not given
  std::vector<std::string> levels;
  ColumnUse use = ColumnUse::learn;
};

// Whether the cell is a whole number with a leading zero, such as 007.
bool is_padded(std::string_view cell);

// Whether a cell that is not empty is a missing value, in a column that is known to have `levels`.
// The decimal mark of `options` must be settled.
bool means_missing(std::string_view cell, Type type, const std::vector<std::string>& levels,
                   const CsvOptions& options);

class ColumnBuilder {
 public:
  // The reader must outlive the builder.
  ColumnBuilder(ColumnRequest request, CsvReader& reader);

  // Adds its cell of the reader's row. Throws Error, adding nothing, if that cannot be read.
  void add_cell();
  void add_missing() { cells_.push_back(kMissing); }

  // The column of the cells added since the last call.
  Column take();

 private:
  void add_number(std::string_view cell);
  void add_label(std::string_view cell);
  [[nodiscard]] bool means_missing(std::string_view cell, Type type) const;
  [[nodiscard]] std::vector<SeenLabel> present_labels(Type type) const;
  [[nodiscard]] Type found_type() const;
  void labels_to_numbers();
  void labels_to_levels(Column& column);

  ColumnRequest request_;
  CsvReader* reader_;
  // Until a column is known to be numeric, a cell is an index into `labels_`.
  bool numeric_ = false;
  bool has_word_ = false;
  std::optional<SeenLabel> padded_;  // the first cell like 007, if the type is to be found
  std::deque<double> cells_;         // grows without a second copy
  std::vector<SeenLabel> labels_;
  std::unordered_map<std::string, std::size_t> index_of_label_;
};

// Gathers the errors of several columns, so that one run reports them all.
class ColumnFaults {
 public:
  // Whether the step ran without an Error.
  bool attempt(const auto& step) {
    try {
      step();
    } catch (const Error& error) {
      errors_.push_back(error);
      return false;
    }
    return true;
  }

  // Throws one Error with a line for each, if there is any.
  void raise() const;

 private:
  std::vector<Error> errors_;
};

// Reads the remaining rows, passing over empty ones. Throws Error if there is none, or if one adds
// up others.
Table read_columns(CsvReader& reader, const std::vector<ColumnRequest>& requests);

}  // namespace neuralspec
