// What a format of tables provides: a heading, and then rows of cells. A source says only what the
// table holds. The types of columns, missing codes and the guards are found above it, alike for
// every format. open_source.cpp chooses the format of a file.
#pragma once

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "neuralspec/formulas/data.hpp"
#include "neuralspec/formulas/message.hpp"

namespace neuralspec {

// A source refuses a table with more.
inline constexpr std::size_t kMostColumns = 100'000;

// The text of the error in a cell whose formula was saved without a value.
inline constexpr std::string_view kUncalculated = "#UNCALCULATED";

// Text, or a number that the source holds as one. With neither, the cell is empty.
struct SourceCell {
  static constexpr std::size_t kNoCode = std::numeric_limits<std::size_t>::max();

  std::string_view text;  // without blanks around it, and valid until the next row
  double number = kMissing;
  // A source that numbers a column's distinct texts from 0 may say which this is, to save a search.
  std::size_t code = kNoCode;
  bool is_error = false;  // the text names a failed formula, such as #REF!, and is no value
};

// The cell's text, or its number in the fewest digits that read back exactly.
std::string text_of(const SourceCell& cell);

struct SourceRow {
  std::vector<SourceCell> cells;  // one for each column
  std::size_t number = 0;         // by which a user finds it
  bool blank = false;             // a gap in the table, rather than a row of missing values
  bool excluded = false;          // by the table's owner: it is scored, but not fitted or measured
};

// What a column is for, where the table itself says so. A `computed` column holds a model's output.
enum class ColumnRole { none, frequency, validation, computed };

// What a source knows of a column. The user's options go before it.
struct ColumnDeclaration {
  std::optional<Type> type;
  std::vector<std::string> levels;  // labels that count as they are spelt, even NA
  bool ordered = false;             // these are all the levels, in order
  bool is_text = false;             // its numerals are stored as text, so they may be levels
  ColumnRole role = ColumnRole::none;
  std::vector<std::string> missing_codes;           // stored values that stand for a missing one
  std::map<std::string, std::string> value_labels;  // what is shown for a stored value
  std::vector<std::size_t> computed_from;  // the positions of the columns that its formula reads
  std::string
      unreadable;  // why its cells cannot be read, such as "holds row states"; they are empty
};

struct SourceHeading {
  std::string name;                             // of the table, for messages and reports
  std::vector<std::string> columns;             // a column of row names has the name ""
  std::vector<ColumnDeclaration> declarations;  // none, or one for each column
  std::string row_word = "row";                 // what stands before a row's number in a message
  std::size_t header_row = 0;  // the number of the row of names; 0 if there is none
  Notes notes;                 // on how the table was opened
  std::string format;          // "text", "workbook" or "jmp"
  std::vector<std::pair<std::string, std::string>> layout;  // such as its delimiter or its sheet
};

class RowSource {
 public:
  RowSource() = default;
  RowSource(const RowSource&) = delete;
  RowSource& operator=(const RowSource&) = delete;
  virtual ~RowSource() = default;

  [[nodiscard]] virtual const SourceHeading& heading() const = 0;

  // Overwrites `row` with the next one, if there is any. Throws Error for a malformed row.
  virtual bool next(SourceRow& row) = 0;

  // The texts that a column holds in some of the first rows, which next() still gives.
  [[nodiscard]] virtual std::vector<std::string_view> first_texts(std::size_t position) const = 0;

  // For messages: `data.csv, line 7, column "age"`.
  [[nodiscard]] virtual std::string place(std::size_t row, std::size_t position) const;

  // The rest is for a source whose text has a notation of its own.

  // The finite number that the text spells.
  [[nodiscard]] virtual std::optional<double> number_in(std::string_view text) const;
  [[nodiscard]] virtual Message why_not_a_number(std::string_view text) const;
  // Whether the text is no number only because the table's marks could not be settled.
  [[nodiscard]] virtual bool is_in_doubt(std::string_view /*text*/) const { return false; }
  // A numeral as C would write it. Any other text stays as it is.
  [[nodiscard]] virtual std::string respelt(std::string_view text) const;
  // The level that the text stands for.
  [[nodiscard]] virtual std::string label_in(std::string_view text) const;
};

// A source that has its whole table at hand. It only looks cells up, and can be read column by
// column, which is quicker. Its texts stay valid as long as it does.
class StoredSource : public RowSource {
 public:
  // What a user calls the first row: 0 or 1.
  explicit StoredSource(std::size_t first_number) : first_number_(first_number) {}

  [[nodiscard]] virtual std::size_t rows() const = 0;
  // `index` counts the rows from 0.
  [[nodiscard]] virtual SourceCell cell_at(std::size_t index, std::size_t position) const = 0;
  // A column that holds only numbers may be given all at once, which is quicker still.
  [[nodiscard]] virtual std::optional<arma::vec> numbers_at(std::size_t position) const;
  [[nodiscard]] virtual bool is_excluded(std::size_t index) const;

  [[nodiscard]] std::size_t number_of(std::size_t index) const { return first_number_ + index; }
  bool next(SourceRow& row) final;
  [[nodiscard]] std::vector<std::string_view> first_texts(std::size_t position) const final;

 private:
  std::size_t first_number_;
  std::size_t rows_read_ = 0;
};

}  // namespace neuralspec
