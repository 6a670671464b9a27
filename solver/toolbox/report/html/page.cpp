#include "neuralspec/report/html/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "neuralspec/embedded/neuralref_page_css.hpp"
#include "neuralspec/embedded/neuralref_page_html.hpp"
#include "neuralspec/embedded/page_table_html.hpp"
#include "neuralspec/report/html/template.hpp"
#include "neuralspec/report/invocation.hpp"
#include "neuralspec/version.hpp"

namespace neuralspec::html {
namespace {

// Widths in digits, as the style sheet prints them on A4.
constexpr double kSheetWidth = 96;
constexpr double kCellPadding = 1.5;
constexpr double kLongText = 24;      // past this, a text may break anywhere
constexpr double kLongTextRoom = 15;  // and is given at least this

constexpr std::size_t kMostUnbrokenRows = 30;  // a longer table may run on to the next sheet

// The least width that a cell can take. Words wrap, and numbers do not.
double least_width(const std::string& cell, bool wraps) {
  if (!wraps) return text_width(cell);
  if (text_width(cell) > kLongText) return kLongTextRoom;
  double widest = 0;
  std::istringstream words(cell);
  for (std::string word; words >> word;) widest = std::max(widest, text_width(word));
  return widest;
}

struct TableLayout {
  const Cells& rows;
  std::size_t text_columns;
  bool headed;

  [[nodiscard]] bool wraps(std::size_t row, std::size_t column) const {
    return column < text_columns || (headed && row == 0);
  }

  // The columns of each part.
  [[nodiscard]] std::vector<std::vector<std::size_t>> parts() const {
    std::vector<double> widths;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      widths.resize(std::max(widths.size(), rows[row].size()));
      for (std::size_t column = 0; column < rows[row].size(); ++column) {
        widths[column] = std::max(
            widths[column], kCellPadding + least_width(rows[row][column], wraps(row, column)));
      }
    }
    std::vector<std::vector<std::size_t>> columns{{0}};
    double taken = 0;
    for (std::size_t column = 1; column < widths.size(); ++column) {
      if (taken > 0 && widths[0] + taken + widths[column] > kSheetWidth) {
        columns.push_back({0});
        taken = 0;
      }
      columns.back().push_back(column);
      taken += widths[column];
    }
    return columns;
  }

  [[nodiscard]] Json row_fields(std::size_t row, const std::vector<std::size_t>& columns) const {
    Json cells = Json::array();
    for (const std::size_t column : columns) {
      const std::string text = column < rows[row].size() ? rows[row][column] : "";
      Json kind = column < text_columns ? Json("text") : Json();
      if (wraps(row, column) && text_width(text) > kLongText) {
        kind = column < text_columns ? "text long" : "long";
      }
      cells.push_back({{"tag", column == 0 ? "th" : "td"}, {"kind", kind}, {"text", prose(text)}});
    }
    return {{"cells", std::move(cells)}};
  }

  [[nodiscard]] std::string markup(const std::string& caption) const {
    if (rows.empty()) return "";
    const std::vector<std::vector<std::size_t>> columns = parts();
    std::string tables;
    for (std::size_t part = 0; part < columns.size(); ++part) {
      const std::string title = columns.size() == 1 ? caption
                                                    : fmt::format("{} (part {} of {})", caption,
                                                                  part + 1, columns.size());
      Json body = Json::array();
      for (std::size_t row = headed ? 1 : 0; row < rows.size(); ++row) {
        body.push_back(row_fields(row, columns[part]));
      }
      tables += filled(embedded::page_table_html,
                       {{"caption", title.empty() ? Json() : Json(prose(title))},
                        {"short", rows.size() <= kMostUnbrokenRows},
                        {"head", headed ? row_fields(0, columns[part]) : Json()},
                        {"rows", std::move(body)}});
    }
    return tables;
  }
};

}  // namespace

std::string heading(int level, const std::string& text) {
  return fmt::format("<h{0}>{1}</h{0}>\n", level, prose(text));
}

std::string note(const std::string& text) { return "<p>" + prose(text) + "</p>\n"; }

std::string command_block(const std::vector<std::string>& words) {
  std::string markup;
  for (const std::string& word : words) {
    markup += fmt::format("{}<span>{}</span>", markup.empty() ? "" : " ", prose(shell_word(word)));
  }
  return "<pre>" + markup + "</pre>\n";
}

std::string side_by_side(const std::string& markup) {
  return "<div class=\"row\">" + markup + "</div>\n";
}

std::string table(const std::string& caption, const Cells& rows, std::size_t text_columns) {
  return TableLayout{rows, text_columns, /*headed=*/true}.markup(caption);
}

std::string listing(const std::string& caption, const Cells& rows, std::size_t text_columns) {
  return TableLayout{rows, text_columns, /*headed=*/false}.markup(caption);
}

std::string page(const std::string& title, const std::string& markup) {
  const std::string text =
      filled(embedded::neuralref_page_html, {{"title", title},
                                             {"style", embedded::neuralref_page_css},
                                             {"body", heading(1, title) + markup},
                                             {"version", kVersion}});
  // A file's name need not be UTF-8, and the page must be.
  return Json::parse(one_line(text)).get<std::string>();
}

}  // namespace neuralspec::html
