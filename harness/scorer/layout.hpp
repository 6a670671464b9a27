// Probes as the text of a table, in each dress that the contract of spec/scorers.md allows.
#pragma once

#include "neuralspec/harness/scorer/probes.hpp"

namespace neuralspec::scoring {

struct Layout {
  // Of a file of probes:
  bool ids = false;
  bool guarded = false;  // text that a spreadsheet would run gets an apostrophe
  // Of the variations:
  bool reordered = false;
  bool other_columns = false;
  bool free_text = false;
  bool quoted = false;
  bool quoted_gaps = false;
  bool exponents = false;
  bool other_numerals = false;
  bool byte_order_mark = false;
  bool crlf = false;
  bool open_end = false;  // the last line has no line end
};

std::string probes_csv(const Subject& subject, const Probes& probes, const arma::uvec& rows,
                       const Layout& layout);

}  // namespace neuralspec::scoring
