#pragma once

// This file reads and writes CSV as spreadsheets and platforms save it.

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "support/io/failure.h"

namespace reversi::marking::gradebook {

using Row = std::vector<std::string>;  ///< An empty line has no cells.

struct Rows {
  std::vector<Row> rows;
  bool is_whole = false;  ///< If it is false, the next row has a stray or unclosed quote.
};

[[nodiscard]] Rows parse_csv(std::string_view bytes, char separator);
/// The result has no line end.
[[nodiscard]] std::string csv_line(const Row& row, char separator);

/// Returns the text of a file for a Table, with UTF-16 decoded. Throws Failure.
[[nodiscard]] std::string read_table_file(const std::string& path);

/// Reads a number such as "2", "+1.5" or "-0,25". Returns nothing for any other text.
[[nodiscard]] std::optional<double> number_in_cell(std::string_view text);

/// Reduces a name or id to the part that survives a spreadsheet. Spreadsheets drop apostrophes, spaces and leading
/// zeros, and add decimals.
[[nodiscard]] std::string normalised_cell(std::string_view text);

/// A table has a row of headings, and commas, semicolons or tabs between its cells. Rows are counted from 0 at the top
/// of the file.
class Table {
 public:
  /// Throws Failure, with `name` and the row, unless `text` is such a table in UTF-8.
  Table(std::string name, std::string_view text);

  [[nodiscard]] std::size_t heading_row() const { return heading_row_; }
  [[nodiscard]] std::size_t width() const { return rows_[heading_row_].size(); }
  [[nodiscard]] std::string heading(std::size_t column) const { return at(heading_row_, column); }

  /// Returns the numbers of the rows below the headings that are not blank.
  [[nodiscard]] std::vector<std::size_t> rows() const;

  /// Finds a column by its heading, in any letter case. Throws Failure if two columns have the heading.
  [[nodiscard]] std::optional<std::size_t> column(std::string_view heading) const;

  /// Returns the cell without the spaces around it. A cell past the end of a short row is empty.
  [[nodiscard]] std::string at(std::size_t row, std::size_t column) const;

  void set(std::size_t row, std::size_t column, const std::string& text);
  std::size_t add_row();
  void insert_column(std::size_t column, const std::string& heading);
  /// The row of headings is always kept.
  void keep_only(std::vector<std::size_t> rows, const std::set<std::size_t>& columns);

  [[nodiscard]] char separator() const { return separator_; }
  void set_separator(char separator) { separator_ = separator; }

  /// Writes the table with the line ends and the byte-order mark that it came with.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] Failure failure(std::size_t row, const std::string& message) const;

 private:
  std::string name_;
  std::string byte_order_mark_;
  char separator_ = ',';
  std::string line_end_;
  std::vector<Row> rows_;
  std::size_t heading_row_ = 0;
};

}  // namespace reversi::marking::gradebook
