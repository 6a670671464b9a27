// A table is refused with an Error, or it is read as columns that fit together.
#include <cstdint>
#include <cstdlib>

#include "neuralspec/io/table/load.hpp"
#include "neuralspec/io/table/text_source.hpp"

namespace {

using namespace neuralspec;

void check_columns(const Table& table, arma::uword rows) {
  for (const Column& column : table.columns) {
    if (table.rows != rows || column.cells.n_elem != rows || column.cells.has_inf()) std::abort();
    if (column.type != Type::categorical) continue;
    for (const double cell : column.cells) {
      if (cell < 0 || cell >= static_cast<double>(column.labels.size())) std::abort();
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(bytes), size);
  for (const char* encoding : {"UTF-8", "UTF-16", "WINDOWS-1252"}) {
    try {
      TableReader reader(text_source(LineReader("table", text, encoding), {}, {"y"}));
      const Data data = load_table(reader, {.responses = {"y"}}).data;
      check_columns(data.inputs, data.frequencies.n_elem);
      check_columns(data.responses, data.frequencies.n_elem);
      break;
    } catch (const Error&) {
      continue;
    }
  }
  return 0;
}
