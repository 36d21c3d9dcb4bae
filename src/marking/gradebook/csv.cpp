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

/// libcsv is fed a byte at a time, so that `at` tells where each field and row ends.
struct Cutter {
  static void end_field(void* text, std::size_t size, void* context) {
    Cutter& self = *static_cast<Cutter*>(context);
    const std::size_t first = self.start + (self.open.fields.empty() ? 0 : 1);
    self.open.fields.push_back({size > 0 ? std::string(static_cast<const char*>(text), size) : "",
                                std::string(self.bytes.substr(first, self.at - first))});
    self.start = self.at;
  }

  static void end_row(int /*terminator*/, void* context) {
    Cutter& self = *static_cast<Cutter*>(context);
    self.open.ending = self.bytes.substr(self.start, self.at + 1 - self.start);
    self.start = self.at + 1;
    const bool ends_crlf = self.open.fields.empty() && self.open.ending == "\n" && !self.rows.empty() &&
                           self.rows.back().ending.ends_with('\r');
    if (ends_crlf) self.rows.back().ending += '\n';
    if (!ends_crlf) self.rows.push_back(std::move(self.open));
    self.open = {};
  }

  std::string_view bytes;
  std::size_t start = 0;
  std::size_t at = 0;
  Record open{};
  std::vector<Record> rows{};
};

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

std::size_t filled(const Record& row) {
  return std::count_if(row.fields.begin(), row.fields.end(),
                       [](const Field& one) { return !trimmed(one.text).empty(); });
}

bool is_utf8(const Field& field) {
  for (std::string_view rest = field.text; !rest.empty();) {
    const std::size_t bytes = first_glyph(rest).bytes;
    if (bytes == 1 && static_cast<unsigned char>(rest[0]) >= 0x80) return false;
    rest.remove_prefix(bytes);
  }
  return true;
}

}  // namespace

Records parse_csv(std::string_view bytes, char separator) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  Cutter cutter{bytes};
  while (cutter.at < bytes.size() &&
         csv_parse(&parser, &bytes[cutter.at], 1, Cutter::end_field, Cutter::end_row, &cutter) == 1) {
    ++cutter.at;
  }
  const bool is_whole =
      cutter.at == bytes.size() && csv_fini(&parser, Cutter::end_field, Cutter::end_row, &cutter) == 0;
  return {std::move(cutter.rows), is_whole};
}

std::string in_csv_quotes(std::string_view text) {
  std::string quoted(2 * text.size() + 2, '\0');
  quoted.resize(csv_write(quoted.data(), quoted.size(), text.empty() ? "" : text.data(), text.size()));
  return quoted;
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

std::string essence(std::string_view text) {
  std::string cell = trimmed(text);
  std::erase_if(cell, [](char byte) { return byte == '\'' || byte == ' '; });
  while (cell.size() > 1 && cell.starts_with('0')) cell.erase(0, 1);
  const std::size_t point = cell.find_last_not_of('0');
  // 5,000 may be five thousand.
  const bool has_decimals = point != std::string::npos && point == cell.find_first_of(".,") && cell.size() - point != 4;
  return has_decimals ? cell.substr(0, point) : cell;
}

Table::Table(std::string name, std::string_view text) : name_(std::move(name)) {
  if (text.starts_with(kUtf8Bom)) byte_order_mark_ = kUtf8Bom;
  text.remove_prefix(byte_order_mark_.size());
  // A title may stand above the headings, and a comment may be full of commas. The right separator is the one under
  // which the most rows are as wide as the headings, and then the one that finds them first.
  std::ptrdiff_t most = 0;
  bool is_whole = false;
  for (const char separator : {',', ';', '\t'}) {
    Records records = parse_csv(text, separator);
    const auto found =
        std::find_if(records.rows.begin(), records.rows.end(), [](const Record& row) { return filled(row) >= 3; });
    if (found == records.rows.end()) continue;
    const std::size_t heading_row = found - records.rows.begin();
    const auto alike = std::count_if(records.rows.begin(), records.rows.end(),
                                     [&](const Record& row) { return row.fields.size() == found->fields.size(); });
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
    const std::vector<Field>& fields = rows_[row].fields;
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
  return column < rows_[row].fields.size() ? trimmed(rows_[row].fields[column].text) : "";
}

void Table::set(std::size_t row, std::size_t column, const std::string& text) {
  std::vector<Field>& fields = rows_[row].fields;
  fields.resize(std::max(fields.size(), column + 1));
  const bool is_plain = text.find_first_of(std::string("\"\r\n") + separator_) == std::string::npos;
  fields[column] = {text, is_plain ? text : in_csv_quotes(text)};
}

std::size_t Table::add_row() {
  const std::string ending = rows_[0].ending.ends_with("\r\n") ? "\r\n" : "\n";
  if (rows_.back().ending.empty()) rows_.back().ending = ending;
  rows_.push_back({std::vector<Field>(width()), ending});
  return rows_.size() - 1;
}

std::size_t Table::add_column(const std::string& heading) {
  const std::size_t column = width();
  for (const std::size_t row : rows()) set(row, column, "");
  set(heading_row_, column, heading);
  return column;
}

std::string Table::text() const {
  std::string text = byte_order_mark_;
  for (const Record& row : rows_)
    text += joined(row.fields, {&separator_, 1}, [](const Field& one) { return one.saved; }) + row.ending;
  return text;
}

Failure Table::failure(std::size_t row, const std::string& message) const {
  return Failure(formatted("{}, row {}: {}", visible(name_), row + 1, message));
}

}  // namespace reversi::marking::gradebook
