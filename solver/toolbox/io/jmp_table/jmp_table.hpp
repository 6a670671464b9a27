// What a JMP data table (.jmp) holds. docs/jmp-tables.md says what is known of the format.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "neuralspec/io/table/row_source.hpp"

namespace neuralspec {

// Of the file, and again of all that its compressed cells expand to.
inline constexpr std::size_t kMostJmpBytes = std::size_t{2} << 30U;
inline constexpr std::size_t kMostJmpCells = 250'000'000;

struct JmpColumn {
  std::string name;
  ColumnDeclaration declaration;
  // A column has either a number for each row, or the index of a text. "" is a missing text.
  // One that its declaration calls unreadable has neither.
  std::vector<double> numbers;
  std::vector<std::uint32_t> codes;
  std::vector<std::string> texts;
  // The JSL expression that computes the cells. It is empty if there is none.
  std::string formula;
  // The JSL that stands between the brackets of each other property, such as Notes or Predicting.
  std::map<std::string, std::string> properties;
};

struct JmpScript {
  std::string name;
  std::string text;
};

struct JmpTable {
  std::string name;     // of the file
  std::string release;  // of JMP, which saved it
  std::size_t rows = 0;
  std::vector<JmpColumn> columns;
  std::vector<bool> excluded;  // for each row
  std::vector<JmpScript> scripts;
};

bool starts_as_jmp_table(std::string_view head);

// Throws Error for a table that is damaged, past a limit, or of a kind that is not understood.
JmpTable jmp_table_in(const std::string& name, std::string_view bytes);

// Its rows. The excluded ones are there too, and the source says which they are.
std::unique_ptr<StoredSource> jmp_source(std::shared_ptr<const JmpTable> table, Notes notes = {});

}  // namespace neuralspec
