#include <fmt/format.h>

#include "neuralspec/harness/certify/reports.hpp"
#include "neuralspec/harness/record/report_file.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"

namespace neuralspec {
namespace {

std::string markdown_cell(std::string_view text) {
  std::string cell;
  for (const char letter : defused(text)) {
    if (std::string_view("\\`*_[]<>|&~$:@").find(letter) != std::string_view::npos) cell += '\\';
    cell += letter == '\n' ? ' ' : letter;
  }
  return cell;
}

std::string matrix_cell(const Field& counts) {
  const long cases = counts["cases"].integer();
  const long passed = counts["pass"].integer();
  const long wrong = cases - passed - counts["unsupported"].integer();
  if (cases == 0) return "";
  if (wrong > 0) return fmt::format("{}/{}, **{} wrong**", passed, cases, wrong);
  return passed == 0 ? "–" : fmt::format("{}/{}", passed, cases);
}

struct MatrixRow {
  std::string label;
  std::string cells;
};

// The rows that one report gives: its heading, the rule under it, each clause, and the sum.
std::vector<MatrixRow> matrix_column(const Field& report) {
  const Field implementation = report["implementation"];
  std::vector<MatrixRow> rows{
      {"Clause | Level",
       markdown_cell(fmt::format("{} {} ({})", implementation["name"].text(),
                                 implementation["version"].text(), report["precision"].text()))},
      {"--- | ---", "---"}};
  for (const Field& clause : report["clauses"].items()) {
    rows.push_back(
        {markdown_cell(clause["id"].text()) + " | " + markdown_cell(clause["level"].text()),
         matrix_cell(clause)});
  }
  rows.push_back({"All cases |", matrix_cell(report["summary"])});
  return rows;
}

}  // namespace

std::string matrix_markdown(const std::vector<std::filesystem::path>& reports) {
  std::vector<MatrixRow> rows;
  std::string hash;
  for (const std::filesystem::path& path : reports) {
    read_report(path, [&](const Field& report) {
      const std::vector<MatrixRow> column = matrix_column(report);
      if (rows.empty()) {
        rows = column;
        hash = report["suite_hash"].text();
        return;
      }
      if (report["suite_hash"].text() != hash || column.size() != rows.size()) {
        report.refuse(fmt::format("comes from another suite than {}; run both on the same one",
                                  reports.front().string()));
      }
      for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row].cells += " | " + column[row].cells;
    });
  }
  std::string text =
      "A cell gives the cases that passed, of those that test the clause. A wrong case failed, "
      "crashed, timed out or broke\nthe protocol. The rest are unsupported; a dash means that all "
      "are, and an empty cell that none was run.\n\n";
  for (const MatrixRow& row : rows) {
    if (row.cells.find_first_not_of(" |") == std::string::npos) continue;  // no run had the clause
    text += fmt::format("| {} | {} |\n", row.label, row.cells);
  }
  return text;
}

}  // namespace neuralspec
