// The container: a heading, the table's own fields, and an index of the columns.
#include "neuralspec/io/jmp_table/jmp_table.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>

#include "neuralspec/formulas/error.hpp"
#include "neuralspec/io/jmp_table/column_record.hpp"
#include "neuralspec/io/table/cells.hpp"
#include "neuralspec/io/tokens/refusal.hpp"

namespace neuralspec {
namespace jmp_file {

std::string utf8_text(std::string_view bytes) {
  const auto* start = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
  if (utf8proc_decompose(start, std::ssize(bytes), nullptr, 0, {}) < 0) {
    throw NotUnderstood("has text that is not UTF-8");
  }
  return std::string(bytes);
}

namespace {

constexpr std::string_view kSignature("\xFF\xFF\0\0", 4);
constexpr std::string_view kBigEndianSignature("\0\0\xFF\xFF", 4);  // as old Macs wrote it
constexpr std::uint64_t kOldestContainer = 7;
constexpr std::uint64_t kNewestContainer = 8;

// The tags of the table's short fields, and of its long ones.
constexpr std::uint64_t kEncodingField = 6;
constexpr std::uint64_t kFrequencyField = 14;
constexpr std::uint64_t kReleaseField = 18;
constexpr std::uint64_t kValidationField = 25;
constexpr std::uint64_t kScriptsField = 3;
constexpr std::uint64_t kRowStatesField = 16;

void check_container(std::uint64_t version) {
  if (version >= kOldestContainer && version <= kNewestContainer) return;
  throw NotUnderstood(
      version < kOldestContainer
          ? "is in an older container of JMP's, which cannot be read. Save it again "
            "in a recent JMP, or as CSV"
          : "is in a newer container of JMP's, which cannot be read. Save it as CSV");
}

// Before the real table stand small ones, which an older JMP opens in its place. They hold a
// warning. The first has a fixed size, and each other says how far to skip. The real table has a
// flag in that place.
std::size_t read_shape(Bytes& bytes, JmpTable& table) {
  constexpr std::size_t kFirstWarning = 356;
  const bool is_big_endian = bytes.take(kSignature.size()) == kBigEndianSignature;
  check_container(is_big_endian ? 0 : bytes.whole(4));
  bytes.take(kFirstWarning);
  while (true) {
    check_container(bytes.whole(4));
    table.rows = bytes.whole(8);
    const std::size_t columns = bytes.whole(4);
    const std::uint64_t warning = bytes.whole(2);
    if (warning <= 1) return columns;
    bytes.take(warning - 2);
  }
}

void check_shape(std::size_t rows, std::size_t columns) {
  if (columns == 0) throw NotUnderstood("has no column");
  if (columns > kMostColumns || rows > kMostJmpCells / columns) {
    throw NotUnderstood(
        fmt::format("has {} rows and {} columns; the limits are {} cells and {} columns", rows,
                    columns, kMostJmpCells, kMostColumns));
  }
}

// The table's variables are stored among its scripts.
std::vector<JmpScript> scripts_in(Bytes bytes) {
  enum Entry : std::uint8_t { number_variable = 1, text_variable = 2, script = 3 };
  constexpr std::uint64_t kLongText = 255;
  std::vector<JmpScript> scripts;
  for (std::uint64_t count = bytes.whole(2); count > 0; --count) {
    const std::uint64_t entry = bytes.whole(1);
    if (entry == script) {
      scripts.push_back(named_text(bytes.counted(4)));
    } else if (entry == number_variable || entry == text_variable) {
      bytes.counted(1);
      const std::uint64_t size = entry == number_variable ? 8 : bytes.whole(1);
      bytes.take(size == kLongText ? bytes.whole(4) : size);
    } else {
      throw NotUnderstood(fmt::format("has a table property of the unknown kind {}", entry));
    }
  }
  bytes.expect_end();
  return scripts;
}

// A row's state is four bytes of colour, and then flags and a marker.
std::vector<bool> excluded_in(Bytes bytes, std::size_t rows) {
  constexpr std::uint64_t kExcluded = std::uint64_t{2} << 32U;
  std::vector<bool> excluded;
  while (excluded.size() < rows) excluded.push_back((bytes.whole(8) & kExcluded) != 0);
  bytes.expect_end();
  return excluded;
}

// A column that is not understood keeps its name alone, and the others can still be used.
JmpColumn column_in(Bytes bytes, std::size_t rows, std::uint64_t& allowance) {
  const std::string name = utf8_text(bytes.counted(2));
  try {
    const ColumnRecord record = column_record(bytes);
    JmpColumn column{name};
    read_cells(record, rows, allowance, column);
    read_properties(record, column);
    return column;
  } catch (const NotUnderstood& reason) {
    return {name, {.unreadable = reason.what()}};
  } catch (const importing::Refusal& refusal) {
    return {name, {.unreadable = std::string("has a property that is not JSL: ") + refusal.what()}};
  }
}

// Each column runs from its offset to the next one's.
void read_columns_of(std::string_view file, Bytes& bytes, std::size_t count, JmpTable& table) {
  if (bytes.whole(4) != count) throw Damaged();
  Bytes offsets(bytes.take(8 * count));
  if (offsets.whole(8) != file.size() - bytes.rest().size()) throw Damaged();
  std::uint64_t allowance = kMostJmpBytes;
  while (table.columns.size() < count) {
    const std::uint64_t start = file.size() - bytes.rest().size();
    const std::uint64_t end = offsets.rest().empty() ? file.size() : offsets.whole(8);
    table.columns.push_back(column_in(Bytes(bytes.take(end - start)), table.rows, allowance));
  }
}

// The table names the column that has the role by its position. No other column keeps it.
void assign_role(Bytes bytes, ColumnRole role, std::vector<JmpColumn>& columns) {
  if (bytes.rest().empty()) return;
  const std::uint64_t position = bytes.whole(4);
  if (position >= columns.size()) throw Damaged();
  for (JmpColumn& column : columns) {
    if (column.declaration.role == role) column.declaration.role = ColumnRole::none;
  }
  columns[position].declaration.role = role;
}

void read_table(std::string_view file, JmpTable& table) {
  Bytes bytes(file);
  const std::size_t columns = read_shape(bytes, table);
  check_shape(table.rows, columns);
  Fields short_fields = bytes.fields(4);
  const Fields long_fields = bytes.fields(8);
  if (const std::string_view encoding = Bytes(short_fields[kEncodingField]).terminated();
      encoding != "utf-8") {
    throw NotUnderstood(fmt::format("has the encoding {}, and not UTF-8", shown(encoding)));
  }
  const std::string release = utf8_text(short_fields[kReleaseField]);
  table.release = release.substr(release.rfind(' ') + 1);
  if (long_fields.contains(kScriptsField)) {
    table.scripts = scripts_in(Bytes(long_fields.at(kScriptsField)));
  }
  read_columns_of(file, bytes, columns, table);
  trace_formulas(table.columns);
  assign_role(Bytes(short_fields[kFrequencyField]), ColumnRole::frequency, table.columns);
  assign_role(Bytes(short_fields[kValidationField]), ColumnRole::validation, table.columns);
  table.excluded = long_fields.contains(kRowStatesField)
                       ? excluded_in(Bytes(long_fields.at(kRowStatesField)), table.rows)
                       : std::vector<bool>(table.rows);
}

}  // namespace
}  // namespace jmp_file

JmpTable jmp_table_in(const std::string& name, std::string_view bytes) {
  JmpTable table{name};
  try {
    jmp_file::read_table(bytes, table);
  } catch (const jmp_file::Damaged&) {
    throw Error(
        Fault::invalid_argument,
        fmt::format("{}: the JMP table is cut short or damaged {}", name,
                    table.columns.empty() ? "near its start"
                                          : "after column " + shown(table.columns.back().name)));
  } catch (const jmp_file::NotUnderstood& reason) {
    throw Error(Fault::invalid_argument, fmt::format("{}: the JMP table {}", name, reason.what()));
  } catch (const importing::Refusal& refusal) {
    throw Error(Fault::invalid_argument,
                say("{}: the name of a script is not JSL: {}", name, refusal.message));
  } catch (const Error& error) {
    throw Error(error.fault, say("{}: {}", name, error.message));
  }
  return table;
}

bool starts_as_jmp_table(std::string_view head) {
  return head.starts_with(jmp_file::kSignature) || head.starts_with(jmp_file::kBigEndianSignature);
}

}  // namespace neuralspec
