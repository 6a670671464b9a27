// A format of tables is one source of rows: all that reads a table must work on any.
#include "neuralspec/io/table/row_source.hpp"

#include <boost/test/unit_test.hpp>

#include "neuralspec/io/table/load.hpp"
#include "neuralspec/io/table/text_source.hpp"

namespace neuralspec {

BOOST_AUTO_TEST_SUITE(row_source_test)

namespace {

using CellRows = std::vector<std::vector<SourceCell>>;

SourceCell stored(double number) { return {.number = number}; }

// A whole format, with typed cells.
class Sheet final : public RowSource {
 public:
  Sheet(SourceHeading heading, CellRows rows)
      : heading_(std::move(heading)), rows_(std::move(rows)) {}

  [[nodiscard]] const SourceHeading& heading() const override { return heading_; }

  bool next(SourceRow& row) override {
    if (read_ == rows_.size()) return false;
    row = {rows_[read_], read_ + 1};
    ++read_;
    return true;
  }

  [[nodiscard]] std::vector<std::string_view> first_texts(std::size_t position) const override {
    std::vector<std::string_view> texts;
    texts.reserve(rows_.size());
    for (const auto& cells : rows_) texts.push_back(cells[position].text);
    return texts;
  }

 private:
  SourceHeading heading_;
  CellRows rows_;
  std::size_t read_ = 0;
};

LoadedTable load_sheet(const SourceHeading& heading, const CellRows& rows,
                       const TableOptions& options, Guards guards = Guards::on) {
  TableReader reader(std::make_unique<Sheet>(heading, rows), options.csv, guards);
  return load_table(reader, options);
}

LoadedTable load_text(std::string_view text, const TableOptions& options) {
  TableReader reader(text_source(LineReader("text", text, "UTF-8"), options.csv), options.csv);
  return load_table(reader, options);
}

std::string refusal_of(const auto& load) {
  try {
    load();
  } catch (const Error& error) {
    return error.what();
  }
  return "no refusal";
}

void check_same_columns(const Table& found, const Table& expected) {
  BOOST_TEST(found.rows == expected.rows);
  BOOST_REQUIRE_EQUAL(found.columns.size(), expected.columns.size());
  const auto comparable = [](arma::vec cells) {
    return arma::conv_to<std::vector<double>>::from(cells.replace(kMissing, kInfinity));
  };
  for (std::size_t index = 0; index < found.columns.size(); ++index) {
    const Column& column = found.columns[index];
    const Column& twin = expected.columns[index];
    BOOST_TEST(column.name == twin.name);
    BOOST_TEST(name_of(column.type) == name_of(twin.type));
    BOOST_TEST(column.labels == twin.labels, boost::test_tools::per_element());
    BOOST_TEST(column.ordered == twin.ordered);
    BOOST_TEST(comparable(column.cells) == comparable(twin.cells),
               boost::test_tools::per_element());
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(typed_cells_give_the_data_of_the_same_table_as_text) {
  const TableOptions options{
      .csv = {.missing = {"-999"}}, .responses = {"y"}, .frequency = "n", .categorical = {"grade"}};
  const LoadedTable text = load_text(
      "id;dose;arm;grade;part;n;y\n"
      "1;0,1;a;2,5;train;1;3,25\n"
      "2;-999;b;1;train;2;1e-7\n"
      "3;NA;NA;-999;valid;;4\n"
      "4;12;a;1;valid;3;\n",
      options);
  const CellRows rows{
      {stored(1), stored(0.1), {"a"}, stored(2.5), {"train"}, stored(1), stored(3.25)},
      {stored(2), stored(-999), {"b"}, stored(1), {"train"}, stored(2), stored(1e-7)},
      {stored(3), {"NA"}, {"NA"}, stored(-999), {"valid"}, {}, {"4"}},
      {stored(4), stored(12), {"a"}, stored(1), {"valid"}, stored(3), {}}};
  BOOST_REQUIRE_EQUAL(text.data.inputs.columns.size(), 3U);
  for (const std::size_t expected_rows : {0, 2, 4, 9}) {  // a wrong count must not lose a row
    const LoadedTable sheet =
        load_sheet({.name = "sheet",
                    .columns = {"id", "dose", "arm", "grade", "part", "n", "y"},
                    .expected_rows = expected_rows},
                   rows, options);
    check_same_columns(sheet.data.inputs, text.data.inputs);
    check_same_columns(sheet.data.responses, text.data.responses);
    BOOST_TEST(arma::all(sheet.data.frequencies == text.data.frequencies));
    BOOST_TEST(sheet.data.missing_codes == text.data.missing_codes);
    BOOST_TEST((std::get<GivenSets>(sheet.validation.value()).sets ==
                std::get<GivenSets>(text.validation.value()).sets));
    BOOST_TEST(sheet.notes.size() == text.notes.size());
  }
}

BOOST_AUTO_TEST_CASE(a_source_declares_types_and_orders_unless_an_option_does) {
  const SourceHeading heading{
      .name = "sheet",
      .columns = {"grade", "y"},
      .declarations = {{Type::categorical, {"3", "NA", "1"}, /*ordered=*/true}, {}}};
  const CellRows rows{{stored(1), stored(5)}, {{"NA"}, stored(6)}, {stored(3), stored(7)}};
  const auto grade = [&](const TableOptions& options) {
    return load_sheet(heading, rows, options).data.inputs;
  };
  check_same_columns(grade({.responses = {"y"}}),
                     {3, {{"grade", Type::categorical, {2, 1, 0}, {"3", "NA", "1"}, true}}});
  check_same_columns(grade({.responses = {"y"}, .levels = {"grade=1,3"}}),
                     {3, {{"grade", Type::categorical, {0, kMissing, 1}, {"1", "3"}, true}}});
  check_same_columns(grade({.responses = {"y"}, .continuous = {"grade"}}),
                     {3, {{"grade", Type::continuous, {1, kMissing, 3}}}});
}

BOOST_AUTO_TEST_CASE(the_guards_serve_any_source_unless_they_are_off) {
  const SourceHeading heading{.name = "sheet", .columns = {"x", "y"}};
  const TableOptions options{.responses = {"y"}};
  const auto check = [&](const CellRows& rows, const std::string& start) {
    const std::string refusal = refusal_of([&] { load_sheet(heading, rows, options); });
    BOOST_TEST(refusal.substr(0, start.size()) == start);
    BOOST_TEST(load_sheet(heading, rows, options, Guards::off).data.inputs.rows == rows.size());
  };
  check({{{"2024-01-05"}, stored(1)}, {{"2024-02-07"}, stored(2)}},
        R"(sheet, row 1, column "x": "2024-01-05")");
  check({{{"12"}, stored(1)}, {{"007"}, stored(2)}},
        R"(sheet, row 2, column "x": "007" has a leading zero)");
  check({{stored(11), stored(31)},
         {stored(12), stored(32)},
         {stored(14), stored(34)},
         {stored(37), stored(97)}},
        "sheet, row 4: the row is a total");
}

BOOST_AUTO_TEST_CASE(an_infinite_number_is_refused) {
  const auto load = [] {
    load_sheet({.name = "sheet", .columns = {"x", "y"}}, {{stored(1), stored(-kInfinity)}},
               {.responses = {"y"}});
  };
  BOOST_TEST(refusal_of(load) == R"(sheet, row 1, column "y": the value is infinite)");
}

BOOST_AUTO_TEST_CASE(text_in_memory_may_be_empty) {
  BOOST_TEST(refusal_of([] { load_text({}, {}); }) == "text is empty");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace neuralspec
