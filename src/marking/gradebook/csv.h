#pragma once

// CSV as spreadsheets and platforms save it.

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "support/io/failure.h"

namespace reversi::marking::gradebook {

using Row = std::vector<std::string>;  ///< Without cells for an empty line.

struct Rows {
  std::vector<Row> rows;
  bool is_whole = false;  ///< Otherwise the next row has a stray or unclosed quote.
};

[[nodiscard]] Rows parse_csv(std::string_view bytes, char separator);
/// Without the end of the line.
[[nodiscard]] std::string csv_line(const Row& row, char separator);

/// The text of a file for a Table, with UTF-16 decoded. Throws Failure.
[[nodiscard]] std::string read_table_file(const std::string& path);

/// Such as "2", "+1.5" or "-0,25", and nothing for any other text.
[[nodiscard]] std::optional<double> number_in_cell(std::string_view text);

/// What is left of a name or id after any spreadsheet: they drop apostrophes, spaces and leading zeros, and add
/// decimals.
[[nodiscard]] std::string normalised_cell(std::string_view text);

/// Cells under a row of headings, between commas, semicolons or tabs. Rows are counted from 0 at the top of the file.
class Table {
 public:
  /// Throws Failure, with `name` and the row, unless `text` is such a table in UTF-8.
  Table(std::string name, std::string_view text);

  [[nodiscard]] std::size_t heading_row() const { return heading_row_; }
  [[nodiscard]] std::size_t width() const { return rows_[heading_row_].size(); }
  [[nodiscard]] std::string heading(std::size_t column) const { return at(heading_row_, column); }

  /// Those below the headings that are not blank.
  [[nodiscard]] std::vector<std::size_t> rows() const;

  /// Letter case does not count. Throws Failure if two columns have the heading.
  [[nodiscard]] std::optional<std::size_t> column(std::string_view heading) const;

  /// Without the spaces around it. Empty past the end of a short row.
  [[nodiscard]] std::string at(std::size_t row, std::size_t column) const;

  void set(std::size_t row, std::size_t column, const std::string& text);
  std::size_t add_row();
  void add_column(const std::string& heading);
  /// And the headings.
  void keep_only(std::vector<std::size_t> rows, const std::set<std::size_t>& columns);

  /// With the separator, line ends and byte-order mark that it came with.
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
