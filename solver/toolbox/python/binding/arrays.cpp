#include "arrays.hpp"

#include <fmt/format.h>

#include <cmath>
#include <span>
#include <unordered_set>

#include "neuralspec/io/table/load.hpp"

namespace neuralspec::python {
namespace {

// A frame is taken as it is, since its owner has chosen the columns and given them their dtypes.
constexpr Guards kFrameGuards = Guards::off;

std::string place_in_frame(const std::string& column, std::size_t row) {
  return fmt::format("column {}, at position {}", shown(column), row);
}

// Each label as the text of a cell. A level keeps the blanks around it.
std::vector<std::string_view> cell_texts(const GivenColumn& given) {
  std::vector<std::string_view> texts;
  if (!given.labels) return texts;
  const std::vector<std::string>& listed = given.declared.levels;
  const std::unordered_set<std::string_view> levels(listed.begin(), listed.end());
  for (const std::string& label : *given.labels) {
    texts.push_back(levels.contains(label) ? std::string_view{label} : without_blanks(label));
  }
  return texts;
}

// Reads the arrays where they lie. They must outlive it.
class FrameSource final : public StoredSource {
 public:
  FrameSource() : StoredSource(0) {}

  void add(const GivenColumn& given) {
    const auto rows = static_cast<std::size_t>(given.cells.size());
    if (columns_.empty()) rows_ = rows;
    require(rows == rows_, Fault::shape_mismatch, "the columns differ in length");
    heading_.columns.push_back(given.name);
    heading_.declarations.push_back(given.declared);
    if (!given.labels) heading_.declarations.back().type = Type::continuous;
    columns_.push_back({given.cells.unchecked<1>(), cell_texts(given)});
  }

  [[nodiscard]] const SourceHeading& heading() const override { return heading_; }
  [[nodiscard]] std::size_t rows() const override { return rows_; }

  [[nodiscard]] SourceCell cell_at(std::size_t index, std::size_t position) const override {
    const Stored& column = columns_[position];
    const double value = column.values(index);
    if (column.texts.empty() || std::isnan(value)) return {.number = value};
    const auto code = static_cast<std::size_t>(value);
    return {.text = column.texts.at(code), .code = code};
  }

  [[nodiscard]] std::optional<arma::vec> numbers_at(std::size_t position) const override {
    const Stored& column = columns_[position];
    if (!column.texts.empty()) return {};
    arma::vec numbers(rows_, arma::fill::none);
    for (std::size_t index = 0; index < rows_; ++index) numbers[index] = column.values(index);
    return numbers;
  }

  [[nodiscard]] std::string place(std::size_t row, std::size_t position) const override {
    return place_in_frame(heading_.columns[position], row);
  }

 private:
  struct Stored {
    decltype(std::declval<const Numbers&>().unchecked<1>()) values;
    std::vector<std::string_view> texts;
  };

  SourceHeading heading_{.name = "the data frame", .row_word = "position"};
  std::vector<Stored> columns_;
  std::size_t rows_ = 0;
};

// Of these columns, side by side.
TableReader reader_of(std::initializer_list<std::span<const GivenColumn>> parts,
                      const CsvOptions& rules, Guards guards) {
  auto source = std::make_unique<FrameSource>();
  for (const std::span<const GivenColumn> part : parts) {
    for (const GivenColumn& given : part) source->add(given);
  }
  return TableReader(std::move(source), rules, guards);
}

Table read_every_column(TableReader& reader, Notes& notes) {
  Table table = read_columns(reader, requests_for_all(reader));
  notes.insert(notes.end(), reader.notes().begin(), reader.notes().end());
  return table;
}

}  // namespace

Data frame_data(const std::vector<GivenColumn>& inputs, const std::vector<GivenColumn>& responses,
                const CsvOptions& rules, Notes& notes) {
  require(inputs.at(0).cells.size() == responses.at(0).cells.size(), Fault::shape_mismatch,
          "X and y differ in length");
  TableReader reader = reader_of({inputs, responses}, rules, kFrameGuards);
  Data data = data_of(read_every_column(reader, notes), responses.size(),
                      /*has_frequencies=*/false);
  data.missing_codes = reader.missing_codes();
  return data;
}

Table table_of(const std::vector<GivenColumn>& given, const CsvOptions& rules, Notes& notes) {
  TableReader reader = reader_of({given}, rules, Guards::off);
  return read_every_column(reader, notes);
}

Column column_of(const GivenColumn& given, const CsvOptions& rules, Notes& notes) {
  return std::move(table_of({given}, rules, notes).columns[0]);
}

void refuse_cell(const std::string& column, arma::uword row, std::string_view why) {
  throw Error(Fault::invalid_argument, say("{}: {}", place_in_frame(column, row), why));
}

}  // namespace neuralspec::python
