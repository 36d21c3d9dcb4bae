#include "marking/gradebook/csv.h"

#include <csv.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "core/printing/glyph.h"
#include "core/reading/byte_order_mark.h"
#include "support/text/ascii.h"
#include "support/text/decode.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

std::string trimmed(std::string_view text) {
  for (std::size_t size = 0; size != text.size();) {
    size = text.size();
    for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00a0"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return std::string(text);
}

std::size_t filled(const Row& row) {
  return std::count_if(row.begin(), row.end(), [](const std::string& cell) { return !trimmed(cell).empty(); });
}

bool is_utf8(std::string_view rest) {
  for (std::size_t bytes = 0; !rest.empty(); rest.remove_prefix(bytes)) {
    bytes = first_glyph(rest).bytes;
    if (bytes == 1 && static_cast<unsigned char>(rest[0]) >= 0x80) return false;
  }
  return true;
}

}  // namespace

Rows parse_csv(std::string_view bytes, char separator) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  struct Progress {
    std::vector<Row> rows;
    Row open;
    int last_end = 0;
  } progress;
  const auto end_cell = [](void* text, std::size_t size, void* context) {
    static_cast<Progress*>(context)->open.emplace_back(size > 0 ? static_cast<const char*>(text) : "", size);
  };
  const auto end_row = [](int end, void* context) {
    Progress& so_far = *static_cast<Progress*>(context);
    const bool ends_crlf = std::exchange(so_far.last_end, end) == '\r' && end == '\n' && so_far.open.empty();
    if (!ends_crlf) so_far.rows.push_back(std::exchange(so_far.open, {}));
  };
  const bool is_whole = csv_parse(&parser, bytes.data(), bytes.size(), end_cell, end_row, &progress) == bytes.size() &&
                        csv_fini(&parser, end_cell, end_row, &progress) == 0;
  return {std::move(progress.rows), is_whole};
}

std::string csv_line(const Row& row, char separator) {
  return joined(row, {&separator, 1}, [separator](const std::string& cell) {
    if (cell == trimmed(cell) && cell.find_first_of(std::string("\"\r\n") + separator) == std::string::npos)
      return cell;
    std::string quoted(2 * cell.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
    return quoted;
  });
}

std::string read_table_file(const std::string& path) {
  constexpr std::size_t kMostBytes = 16 << 20;
  FileStream file(path);
  const std::string text = decoded_text(file, kMostBytes);
  if (text.size() > kMostBytes) throw Failure(visible(path) + " is longer than 16 MiB, so it is no table of a class");
  // Without a mark, Excel would read the text in a legacy encoding once it is written back.
  const std::string start = first_bytes(path);
  const bool had_mark = start.starts_with(kUtf8Bom) || start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
  return had_mark && !text.starts_with(kUtf8Bom) ? std::string(kUtf8Bom) + text : text;
}

std::optional<double> number_in_cell(std::string_view text) {
  constexpr std::string_view kMinusSign = "\u2212";
  std::string plain =
      text.starts_with(kMinusSign) ? '-' + std::string(text.substr(kMinusSign.size())) : std::string(text);
  std::replace(plain.begin(), plain.end(), ',', '.');
  if (plain.empty() || plain.find_first_not_of("+-.0123456789eE") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  // Adding 0 turns -0 into 0.
  const double number = std::strtod(plain.c_str(), &end) + 0.0;
  return *end == '\0' ? std::optional(number) : std::nullopt;
}

std::string normalised_cell(std::string_view text) {
  std::string cell = trimmed(text);
  std::erase_if(cell, [](char byte) { return byte == '\'' || byte == ' '; });
  while (cell.size() > 1 && cell.starts_with('0')) cell.erase(0, 1);
  const std::size_t point = cell.find_last_not_of('0');
  // 5,000 may be five thousand.
  const bool has_decimals = point != std::string::npos && point == cell.find_first_of(".,") && cell.size() - point != 4;
  return has_decimals ? cell.substr(0, point) : cell;
}

Table::Table(std::string name, std::string_view text)
    : name_(std::move(name)), line_end_(text.find("\r\n") == std::string::npos ? "\n" : "\r\n") {
  if (text.starts_with(kUtf8Bom)) byte_order_mark_ = kUtf8Bom;
  text.remove_prefix(byte_order_mark_.size());
  // A title may stand above the headings, and a comment may be full of commas. The right separator is the one under
  // which the most rows are as wide as the headings, and then the one that finds them first.
  std::ptrdiff_t most = 0;
  bool is_whole = false;
  for (const char separator : {',', ';', '\t'}) {
    Rows records = parse_csv(text, separator);
    const auto found =
        std::find_if(records.rows.begin(), records.rows.end(), [](const Row& row) { return filled(row) >= 3; });
    if (found == records.rows.end()) continue;
    const std::size_t heading_row = found - records.rows.begin();
    const auto alike = std::count_if(records.rows.begin(), records.rows.end(),
                                     [&](const Row& row) { return row.size() == found->size(); });
    if (alike < most || (alike == most && heading_row >= heading_row_)) continue;
    most = alike;
    heading_row_ = heading_row;
    separator_ = separator;
    is_whole = records.is_whole;
    rows_ = std::move(records.rows);
  }
  if (most == 0 || text.starts_with("PK\x03\x04"))
    throw Failure(visible(name_) + " has no row of headings; it must be saved as CSV");
  if (!is_whole) throw failure(rows_.size(), "a quotation mark is not closed, or stands in a cell that is not quoted");
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    const Row& fields = rows_[row];
    if (!std::all_of(fields.begin(), fields.end(), is_utf8))
      throw failure(row, "the text is not UTF-8; save the file as \"CSV UTF-8\"");
    if (row > heading_row_ && fields.size() > width() && filled(rows_[row]) > 0) {
      throw failure(row, formatted("there are more cells than headings; put quotes around a cell that holds '{}'",
                                   visible({&separator_, 1})));
    }
  }
}

std::vector<std::size_t> Table::rows() const {
  std::vector<std::size_t> rows;
  for (std::size_t row = heading_row_ + 1; row < rows_.size(); ++row) {
    if (filled(rows_[row]) > 0) rows.push_back(row);
  }
  return rows;
}

std::optional<std::size_t> Table::column(std::string_view heading) const {
  std::optional<std::size_t> found;
  for (std::size_t column = 0; column < width(); ++column) {
    if (in_lower_case(at(heading_row_, column)) != in_lower_case(heading)) continue;
    if (found) throw failure(heading_row_, formatted("two columns are headed '{}'", visible(heading)));
    found = column;
  }
  return found;
}

std::string Table::at(std::size_t row, std::size_t column) const {
  return column < rows_[row].size() ? trimmed(rows_[row][column]) : "";
}

void Table::set(std::size_t row, std::size_t column, const std::string& text) {
  rows_[row].resize(std::max(rows_[row].size(), column + 1));
  rows_[row][column] = text;
}

std::size_t Table::add_row() {
  rows_.emplace_back(width());
  return rows_.size() - 1;
}

void Table::insert_column(std::size_t column, const std::string& heading) {
  const auto insert = [&](Row& row, const std::string& text) {
    row.resize(std::max(row.size(), column));
    row.insert(row.begin() + static_cast<std::ptrdiff_t>(column), text);
  };
  for (const std::size_t row : rows()) insert(rows_[row], "");
  insert(rows_[heading_row_], heading);
}

void Table::keep_only(std::vector<std::size_t> rows, const std::set<std::size_t>& columns) {
  rows.insert(rows.begin(), std::exchange(heading_row_, 0));
  std::vector<Row> kept(rows.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    for (const std::size_t column : columns) kept[index].push_back(at(rows[index], column));
  }
  rows_ = std::move(kept);
}

std::string Table::text() const {
  return byte_order_mark_ + joined(rows_, "", [this](const Row& row) { return csv_line(row, separator_) + line_end_; });
}

Failure Table::failure(std::size_t row, const std::string& message) const {
  return Failure(formatted("{}, row {}: {}", visible(name_), row + 1, message));
}

}  // namespace reversi::marking::gradebook
